import { type Control, inSlices } from '../../base/time-slices.ts';
import { type Board, largestTile, type Size, sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { legalMoves } from '../../rules/move.ts';
import { playOn, Tally } from './chances.ts';
import { realMove, upright } from './corner.ts';
import { type NetworkValue, PlayOuts } from './play-outs.ts';
import { BY_NETWORK, LARGEST_DRILL_TILE, type PlayerModel, type Skill } from './player-model.ts';
import { findReason, type Reason } from './reasons.ts';
import { isClearlyWorse, weightOf } from './turning-points.ts';

const ASSESSMENT = { work: 3_000_000, playOuts: 1500 };

export interface MoveAssessment {
  /** Of making the goal after this move. */
  readonly chance: number;
  /** Whether a review would call it a turning point. */
  readonly isMistake: boolean;
  /** What it does that the best move does not, if a reason holds. */
  readonly reason: Reason | undefined;
}

/** Every legal move on a board, by a player's chance of the next big tile. */
export interface Assessment {
  readonly goal: number;
  readonly best: Direction;
  readonly moves: Partial<Record<Direction, MoveAssessment>>;
}

/** What a coach keeps between reviews and drills: the model player, and the network that the strongest play by. */
export class Reviewer {
  readonly playOuts = new PlayOuts();
  readonly #loadNetwork: (size: Size) => Promise<NetworkValue>;

  constructor(loadNetwork: (size: Size) => Promise<NetworkValue>) {
    this.#loadNetwork = loadNetwork;
  }

  /** It must come before play-outs at this level. */
  async prepare({ depth }: Skill, size: Size): Promise<void> {
    if (depth === BY_NETWORK) this.playOuts.useNetwork(size, await this.#loadNetwork(size));
  }

  /** Gives undefined with no move, or with a tile that is too large for a drill. */
  async assess(
    realBoard: Board,
    { corner, level }: PlayerModel,
    control: Control = {},
  ): Promise<Assessment | undefined> {
    const { playOuts } = this;
    const board = upright(realBoard, corner);
    const tallies = legalMoves(board).map((move) => new Tally(playOuts, level, board, move, 0));
    if (tallies.length === 0 || largestTile(board) > LARGEST_DRILL_TILE) return undefined;
    await this.prepare(level, sizeOf(board));
    const wanted = (): Tally[] => tallies.filter(({ count }) => count < ASSESSMENT.playOuts);
    await inSlices(playOn(wanted, ASSESSMENT.work), control);

    const sure = tallies.filter(({ move }) => playOuts.isSure(board, move));
    const best = (sure.length > 0 ? sure : tallies).reduce((most, tally) =>
      tally.chance > most.chance ? tally : most,
    );
    const position = { board, corner, keepsCorner: true };
    const moves = tallies.map((tally): [Direction, MoveAssessment] => [
      realMove(tally.move, corner),
      {
        chance: sure.includes(tally) ? 1 : tally.chance,
        isMistake:
          !sure.includes(tally) && isClearlyWorse(tally, best, weightOf(position, tally.move, best.move)),
        reason:
          tally === best
            ? undefined
            : findReason(playOuts, position, {
                worse: tally.move,
                better: best.move,
                lost: 1 - tally.chance / (best.chance || 1),
              }),
      },
    ]);
    return {
      goal: 2 * largestTile(board),
      best: realMove(best.move, corner),
      moves: Object.fromEntries(moves),
    };
  }
}
