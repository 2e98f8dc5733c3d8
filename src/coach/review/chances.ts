// A player's chance of the next big tile. The coach recovers from nearly anything, and so sees no harm in what ruins a
// person's game. This chance comes from play-outs at their own level.
import { MEAN_NEW_TILE } from '../../game/history.ts';
import { type Board, cellsOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { rankMoves } from '../evaluator.ts';
import { meanOf } from '../intervals.ts';
import type { Choice } from './corner.ts';
import type { CurvePoint } from './findings.ts';
import type { Figures } from './grades.ts';
import { costOfMove, type PlayOuts } from './play-outs.ts';
import { BY_NETWORK, type Skill } from './player-model.ts';

/** A move has done its harm by then. A play-out that lasts so long gets the chance of any game that has come that far. */
const HORIZON = 128;
/** Where the goal is all but out of reach, moves are still told apart by how often they last. */
const LEAST_CHANCE = 0.001;
const STAGE_MOVES = 16;
const COHORT = { least: 48, most: 96 };
/** A multiple of the number of styles. */
const PLAY_OUTS_AT_ONCE = 12;
const CURVE = { points: 32, leastGap: 8, playOuts: 48 };

type Start = Pick<Choice, 'board' | 'goal'>;

/** The play-outs of one move, and what came of them so far. */
export class Tally {
  count = 0;
  #made = 0;
  #going = 0;
  readonly move: Direction;
  readonly #play: (first: number) => ReturnType<PlayOuts['play']>;
  readonly #chanceLater: number;

  /** Without `chanceLater`, which is what a play-out gets for lasting to the horizon, they go on to the end. */
  constructor(
    playOuts: PlayOuts,
    level: Skill,
    board: Board,
    move: Direction,
    first: number,
    chanceLater?: number,
  ) {
    const moves = chanceLater === undefined ? 2 ** 30 : HORIZON;
    this.move = move;
    this.#play = (done) =>
      playOuts.play(board, move, { level, moves, count: PLAY_OUTS_AT_ONCE, first: first + done });
    this.#chanceLater = chanceLater ?? 0;
  }

  get chance(): number {
    return (this.#made + this.#going * this.#chanceLater) / this.count;
  }

  /** Of `chance`. Play-outs that all end alike still leave some doubt. */
  get variance(): number {
    const meanSquare = (this.#made + this.#going * this.#chanceLater ** 2) / this.count;
    return (
      (Math.max(0, meanSquare - this.chance ** 2) +
        Math.max(this.chance, this.#chanceLater) ** 2 / this.count) /
      this.count
    );
  }

  /** Gives the work done. */
  playMore(): number {
    const { made, going, work } = this.#play(this.count);
    this.count += PLAY_OUTS_AT_ONCE;
    this.#made += made;
    this.#going += going;
    return work;
  }
}

/** The standard error of the difference between two chances. */
export function noiseOf(one: Tally, other: Tally): number {
  return Math.sqrt(one.variance + other.variance);
}

/** Plays the tallies on side by side, until `wanted` gives none or the work is done. Yields the share done. */
export function* playOn(wanted: () => readonly Tally[], work: number): Generator<number, void> {
  for (let done = 0, tallies = wanted(); done < work && tallies.length > 0; tallies = wanted()) {
    for (const tally of tallies) {
      done += tally.playMore();
      yield Math.min(1, done / work);
    }
  }
}

/** The runs of moves that have the same goal. */
export function stretchesOf(choices: readonly Choice[]): Choice[][] {
  const stretches: Choice[][] = [];
  for (const choice of choices) {
    if (stretches.at(-1)?.[0]?.goal !== choice.goal) stretches.push([]);
    stretches.at(-1)!.push(choice);
  }
  return stretches;
}

function carefulMove(playOuts: PlayOuts, board: Board, level: Skill): Direction {
  return rankMoves(playOuts.regrets(board, { ...level, depth: 3 })).at(-1)!;
}

function sumOf(board: Board): number {
  return cellsOf(board).reduce((sum, tile) => sum + tile);
}

/** The chance of the goal from a board, and then for a typical game that has lasted each further stage. */
export function chancesByStage(
  playOuts: PlayOuts,
  { board, goal }: Start,
  level: Skill,
  count: number,
): number[] {
  // A board cannot hold twice the goal without making it, unless its tiles are downgraded.
  const most = Math.min(goal, 2 ** 14) / STAGE_MOVES + 1;
  const move = carefulMove(playOuts, board, level);
  const stages = playOuts.stages(board, move, { level, count, moves: STAGE_MOVES }, most);
  const chances: number[] = [];
  for (const { made, going } of stages.toReversed())
    chances.push((made + going * (chances.at(-1) ?? 0)) / count);
  return chances.reverse();
}

/** The chances of one game's player. Those who play as well as the network have the coach's own. */
export class Chances {
  readonly level: Skill;
  readonly #playOuts: PlayOuts;
  readonly #stretches: Choice[][];
  readonly #coachChances: readonly number[];
  readonly #byStage = new Map<number, number[]>();
  readonly #cohort: number;

  /** `work` is for the chances of typical games. */
  constructor(
    playOuts: PlayOuts,
    choices: readonly Choice[],
    level: Skill,
    coachChances: readonly number[],
    work: number,
  ) {
    this.level = level;
    this.#playOuts = playOuts;
    this.#stretches = stretchesOf(choices);
    this.#coachChances = coachChances;
    const workOfGame = (costOfMove(level) * choices.at(-1)!.goal) / MEAN_NEW_TILE;
    this.#cohort = Math.round(Math.min(Math.max(work / workOfGame, COHORT.least), COHORT.most));
  }

  /** Tallies with the same `first` play on the same tiles. */
  tally(choice: Choice, move: Direction, first = 0): Tally {
    return new Tally(
      this.#playOuts,
      this.level,
      choice.board,
      move,
      first,
      Math.max(LEAST_CHANCE, this.#chanceLater(choice)),
    );
  }

  figures(choice: Choice, played: Tally, better: Tally): Figures {
    const scale = this.level.depth === BY_NETWORK ? this.ofCoach(choice) / (better.chance || 1) : 1;
    return { played: Math.min(1, scale * played.chance), better: scale * better.chance };
  }

  ofCoach({ number }: Choice): number {
    return Math.max(LEAST_CHANCE, this.#coachChances[number - 1]!);
  }

  /** A goal that can be forced is certain, whatever the model makes of it. */
  isSure({ board, played }: Choice): boolean {
    return this.#playOuts.isSure(board, played);
  }

  /** The chance before each of these moves. */
  *before(choices: readonly Choice[], work: number): Generator<number, CurvePoint[]> {
    const pointOf = ({ number, goal }: Choice, value: number): CurvePoint => ({
      position: number - 1,
      value,
      goal,
    });
    if (this.level.depth === BY_NETWORK)
      return choices.map((choice) => pointOf(choice, this.ofCoach(choice)));
    const tallies: Tally[] = [];
    for (const choice of choices) {
      tallies.push(this.tally(choice, carefulMove(this.#playOuts, choice.board, this.level)));
      yield 0;
    }
    yield* playOn(() => tallies.filter(({ count }) => count < CURVE.playOuts), work);
    // Neighbours that differ only by noise share their play-outs, or the graph would have drops that never happened.
    return choices.map((choice, index) => {
      const own = tallies[index]!;
      const alike = [index - 1, index, index + 1].flatMap((near) => {
        const other = choices[near]?.goal === choice.goal ? tallies[near] : undefined;
        return other && Math.abs(other.chance - own.chance) <= 2 * noiseOf(own, other) ? other.chance : [];
      });
      return pointOf(choice, meanOf(alike));
    });
  }

  /** Evenly spaced moves, with the first and the last of each stretch that is long enough to show. */
  get samples(): Choice[] {
    const gap = Math.max(CURVE.leastGap, this.#stretches.at(-1)!.at(-1)!.number / CURVE.points);
    return this.#stretches
      .filter((stretch) => stretch.length >= gap || stretch === this.#stretches.at(-1))
      .flatMap((stretch) => {
        const steps = Math.max(1, Math.round(stretch.length / gap));
        const places = Array.from({ length: steps + 1 }, (_, step) =>
          Math.round((step * (stretch.length - 1)) / steps),
        );
        return [...new Set(places)].map((place) => stretch[place]!);
      });
  }

  #chanceLater(choice: Choice): number {
    if (this.level.depth === BY_NETWORK) return this.ofCoach(choice);
    const { board, goal } = choice;
    const first = this.#stretches.find(([other]) => other!.goal === goal)![0]!;
    if (!this.#byStage.has(goal))
      this.#byStage.set(goal, chancesByStage(this.#playOuts, first, this.level, this.#cohort));
    const chances = this.#byStage.get(goal)!;
    const moves = (sumOf(board) - sumOf(first.board)) / MEAN_NEW_TILE + HORIZON;
    return chances[Math.min(Math.round(moves / STAGE_MOVES), chances.length - 1)]!;
  }
}
