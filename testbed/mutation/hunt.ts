/** The search for a board that exposes a mutant. A mutant that has none may well be right. */
import type { Random } from '../../src/base/random.ts';
import { bySimplicity, countTiles, scatter } from '../../src/judge/boards.ts';
import { criticalBoards, vary } from '../../src/judge/largest-tile/critical.ts';
import {
  evenBoard,
  isTight,
  LARGEST_SMALL_SIDE,
  partsBoard,
  tightBoard,
  tightEvenBoard,
} from '../../src/judge/largest-tile/families.ts';
import { EDGE_CASES } from '../../src/judge/largest-tile/fixed-boards.ts';
import { MODELS } from '../../src/judge/largest-tile/models.ts';
import { answerOf } from '../../src/judge/largest-tile/statement.ts';
import type { Board } from '../../src/rules/board.ts';
import { type Mutant, meter, Question } from './mutants.ts';

/** Whether the mutant fails. It is spared where finding out would be too costly, so this errs toward no. */
export function exposes(question: Question, mutant: Mutant): boolean {
  if (!mutant.scope) return question.isSearchable && mutant.failsOn(question);
  const side = question.board.length;
  if (mutant.scope.needsRoom && side <= LARGEST_SMALL_SIDE) return false;
  return (side <= 4 || mutant.mayFailOn(question)) && mutant.failsOn(question);
}

/** Small boards for ever: with one best path, tight, one move short of more, nearly even, and doubling late. */
export function* smallBoards(random: Random, moves: number): Generator<Board, never> {
  for (;;) {
    const critical = criticalBoards(random, moves, 20_000, 50);
    for (let round = 0; round < 100; round++) {
      if (round % 5 === 0) yield lateDoublingBoard(random, moves);
      yield random.pick(critical);
      yield tightBoard(random, random.between(4, LARGEST_SMALL_SIDE), moves);
      yield random.pick(critical);
      yield tightBoard(random, random.between(3, 4), moves + 1);
      yield doublingBoard(random, moves);
      yield tightEvenBoard(random, random.between(4, LARGEST_SMALL_SIDE), moves);
    }
  }
}

/** Of some even boards, one that gains most in its last moves. */
function doublingBoard(random: Random, moves: number): Board {
  const boards = Array.from({ length: 12 }, () => evenBoard(random, random.between(4, moves <= 5 ? 7 : 9)));
  const back = random.between(2, 5);
  const gains = boards.map((board) => answerOf(board, moves) / answerOf(board, moves - back));
  return boards[gains.indexOf(Math.max(...gains))]!;
}

/** Boards for ever on which the largest tile doubles move after move, for the faults of a bound. */
export function* doublingBoards(random: Random, moves: number): Generator<Board, never> {
  for (;;) {
    yield lateDoublingBoard(random, moves);
    for (let round = 0; round < 20; round++) yield doublingBoard(random, moves);
  }
}

/** For how many of their last moves the best paths double the largest tile each time, on average. */
function lateDoublingsOf(board: Board, moves: number): number {
  const { bestPaths, positions, answer } = new Question(board, moves);
  let doublings = 0;
  for (const path of bestPaths) {
    let position = positions.start;
    for (const [depth, dir] of path.entries()) {
      if (position.largest << (moves - depth) === answer) doublings++;
      position = positions.move(position, dir);
    }
  }
  return doublings / bestPaths.length;
}

/**
 * Equal tiles that small ones keep apart until the last moves, which a bound must allow for at every depth. Chance
 * hardly ever gives such a board, so this climbs toward one.
 */
function lateDoublingBoard(random: Random, moves: number): Board {
  const [side, count] = random.pick([
    [4, 8],
    [5, 16],
  ] as const);
  const drawn = (): Board => {
    const blockers = Array.from({ length: random.between(1, 7) }, (_, index) => 2 << (index % 5));
    return scatter(random, side, [...new Array<number>(count).fill(512), ...blockers]);
  };
  let best = { board: drawn(), doublings: 0 };
  for (let tries = 0; tries < 150 * moves; tries++) {
    const board = best.doublings > 0 && random.fraction() < 0.6 ? vary(random, best.board) : drawn();
    if (answerOf(board, moves) < 512 * count || !isTight(board, moves)) continue;
    const doublings = lateDoublingsOf(board, moves);
    if (doublings >= best.doublings) best = { board, doublings };
  }
  return best.board;
}

/** With more, a fault seldom spoils them all. */
const MOST_BEST_PATHS = 8;

/** With more, a whole search by every mutant takes too long. */
const MOST_SHARP_POSITIONS = 2500;

/** Whether the board has few best paths, which all need every move and are quickly found. */
export function isSharp(board: Board, moves: number): boolean {
  if (!isTight(board, moves)) return false;
  const { positions, answer } = new Question(board, moves);
  const paths = positions.pathsTo(answer, moves, MOST_BEST_PATHS + 1, MOST_SHARP_POSITIONS);
  return paths.length <= MOST_BEST_PATHS && positions.size <= MOST_SHARP_POSITIONS;
}

/** Sharp boards for ever, for the faults that need room. */
export function* roomyBoards(random: Random, moves: number, side: number): Generator<Board, never> {
  for (;;) {
    const board = tightBoard(random, side, moves);
    if (isSharp(board, moves)) yield board;
  }
}

const PLAIN_CANDIDATES = 10_000;

/** Boards of few tiles for the named mistakes that `boards` show only with many. Shrinking alone does not get there. */
export function plainWitnesses(random: Random, moves: number, boards: readonly Board[]): Board[] {
  // A student can follow so many by hand.
  const isPlain = (board: Board): boolean => countTiles(board) <= (moves <= 5 ? 8 : 9);
  const candidates = Array.from({ length: PLAIN_CANDIDATES }, () =>
    partsBoard(random, random.between(3, 4), 2),
  ).sort(bySimplicity);
  const known = [...EDGE_CASES, ...boards].filter(isPlain);
  const added: Board[] = [];
  for (const { predict } of MODELS) {
    const shows = (board: Board): boolean =>
      ![undefined, answerOf(board, moves)].includes(predict(board, moves));
    const witness = [...known, ...added].some(shows) ? undefined : candidates.filter(isPlain).find(shows);
    if (witness) added.push(witness);
  }
  return added;
}

/**
 * Puts the boards to the mutants, until each has failed or its origin has used so many steps. Returns the board that
 * exposed each.
 */
export function hunt(
  mutants: readonly Mutant[],
  boards: Iterable<Board>,
  moves: number,
  limits: { readonly boards: number; readonly steps: number },
): Map<Mutant, Board> {
  const witnesses = new Map<Mutant, Board>();
  const spent = new Map<object, number>();
  let tried = 0;
  for (const board of boards) {
    const open = mutants.filter(
      (mutant) => !witnesses.has(mutant) && (spent.get(mutant.origin) ?? 0) < limits.steps,
    );
    if (open.length === 0 || tried++ === limits.boards) break;
    const question = new Question(board, moves);
    for (const mutant of open) {
      const before = meter.steps;
      const isExposed = exposes(question, mutant);
      if (isExposed) witnesses.set(mutant, board);
      // Once one order has failed, the others are worth the steps again.
      spent.set(mutant.origin, isExposed ? 0 : (spent.get(mutant.origin) ?? 0) + meter.steps - before);
    }
  }
  return witnesses;
}
