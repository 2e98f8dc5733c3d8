import { type Control, inSlices } from '../../base/time-slices.ts';
import type { History } from '../../game/history.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { type Assessment, assess } from './assessment.ts';
import { type Choice, choicesOf, realMove, upright } from './corner.ts';
import { type NetworkValue, PlayOuts } from './play-outs.ts';
import { BY_NETWORK, type PlayerModel, type Skill } from './player-model.ts';
import { findSkill } from './skill.ts';
import { findTurningPoints, type PlayOutMistake } from './turning-points.ts';

const ASSESSMENT_WORK = 3_000_000;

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
    const choices = choicesOf(history);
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

  async #skillOf(choices: readonly Choice[]): Promise<Skill> {
    const level = findSkill(this.playOuts, choices);
    await this.#prepare(level);
    return level;
  }

  async #prepare({ depth }: Skill): Promise<void> {
    if (depth === BY_NETWORK) this.playOuts.networkValue ??= await this.#loadNetwork();
  }
}
