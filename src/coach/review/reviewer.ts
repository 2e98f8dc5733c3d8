import { type Control, inSlices } from '../../base/time-slices.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { type Board, largestTile } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';
import { type MoveValues, rankMoves, shortfall } from '../evaluator.ts';
import { type Assessment, assess } from './assessment.ts';
import { type Choice, choicesOf, realMove, upright } from './corner.ts';
import { type NetworkValue, PlayOuts } from './play-outs.ts';
import { BY_NETWORK, type PlayerModel, type Skill } from './player-model.ts';
import { findSkill } from './skill.ts';
import { findTurningPoints, type PlayOutMistake } from './turning-points.ts';

/** An assessment must be firm, and a warning must come at once. */
const ASSESSMENT_WORK = 3_000_000;
const WARNING_WORK = 500_000;
/** A warning judges the player by this many of their latest moves. */
const MOVES_FOR_WARNING = 400;
const LEAST_TILE_TO_WARN = 64;
const TEMPTING_SHORTFALL = 0.02;

/** A move that has not been played yet, and would be a turning point. */
export type Warning = Omit<PlayOutMistake, 'basis' | 'number' | 'player'>;

/**
 * Judges moves on 4×4 by play-outs of a model of the player, since the network recovers from nearly anything and so
 * sees no harm in what ruins a person's game. Only the strongest players' model needs the network.
 */
export class Reviewer {
  readonly playOuts = new PlayOuts();
  readonly #loadNetwork: () => Promise<NetworkValue>;

  constructor(loadNetwork: () => Promise<NetworkValue>) {
    this.#loadNetwork = loadNetwork;
  }

  /** The worst first. */
  async findMistakes(history: History, control: Control = {}): Promise<PlayOutMistake[]> {
    const { choices } = choicesOf(history);
    return inSlices(findTurningPoints(this.playOuts, choices, await this.#skillOf(choices)), control);
  }

  /** The move of such a player when they take care. It follows `findMistakes`, which loads what they need. */
  carefulMove(board: Board, { corner, level }: PlayerModel): Direction | undefined {
    const depth = level.depth === BY_NETWORK ? BY_NETWORK : 3;
    const move = this.playOuts.choose(upright(board, corner), level.formation, depth);
    return move && realMove(move, corner);
  }

  async assess(board: Board, player: PlayerModel, control: Control = {}): Promise<Assessment | undefined> {
    await this.#prepare(player.level);
    return inSlices(assess(this.playOuts, board, player, ASSESSMENT_WORK), control);
  }

  /** The warning to go with a hint, if a move that tempts is a real mistake for this game's player. */
  async warn(history: History, values: MoveValues): Promise<Warning | undefined> {
    const { board } = new Replay(history);
    const [hinted, ...others] = rankMoves(values);
    if (!hinted || others.length === 0 || largestTile(board) < LEAST_TILE_TO_WARN) return undefined;
    const { choices, corner } = choicesOf(history, MOVES_FOR_WARNING);
    const player = { corner, level: await this.#skillOf(choices) };
    const assessment = await inSlices(assess(this.playOuts, board, player, WARNING_WORK, hinted), {});
    if (!assessment) return undefined;
    const { goal, best, moves } = assessment;
    // A move tempts if it scores more at once, or if the hint's own figures make it look about as good.
    const tempts = (move: Direction): boolean =>
      applyMove(board, move).score > applyMove(board, best).score ||
      shortfall(values, move) < TEMPTING_SHORTFALL;
    const worse = [hinted, ...others].find((move) => moves[move]!.isMistake && tempts(move));
    if (!worse) return undefined;
    const chance = { played: moves[worse]!.chance, better: moves[best]!.chance };
    return { played: worse, better: best, goal, chance, reason: moves[worse]!.reason };
  }

  async #skillOf(choices: readonly Choice[]): Promise<Skill> {
    const level = findSkill(this.playOuts, choices);
    await this.#prepare(level);
    return level;
  }

  async #prepare({ depth }: Skill): Promise<void> {
    if (depth === BY_NETWORK) this.playOuts.networkValue ??= await this.#loadNetwork();
  }
}
