import { Random, seedOf } from '../base/random.ts';
import { type Board, toRows } from '../rules/board.ts';
import { solve } from '../solver/solve.ts';
import { LEVEL_RULES, type Level, type LevelRules } from './levels.ts';
import { countAxisChanges, findSolutions, isGreedy } from './measure.ts';
import { type Puzzle, shapeOf } from './puzzle.ts';

const DAILY_LEVEL: Level = 'hard';
/** Parts stay within this many halvings of the target, which keeps the numbers few and the sum easy to see. */
const MOST_HALVINGS = 4;
const TARGETS = [128, 256, 512];
/** Below every part, and unlike each other, so that they never merge. */
const BLOCKERS = [2, 4];

/** An endless, repeatable series of puzzles, no two of the same shape. */
export function* generatePuzzles(level: Level, seed: number): Generator<Puzzle, never> {
  const rules = LEVEL_RULES[level];
  const random = new Random(seedOf(`${level} ${seed}`));
  const shapes = new Set<string>();
  // Left to chance, most short puzzles would be "push everything into one line, then along it".
  let leastAxisChanges = random.between(...rules.axisChanges);
  for (;;) {
    const target = random.pick(TARGETS);
    const puzzle = qualify(deal(random, rules, target), target, rules, leastAxisChanges);
    if (!puzzle) continue;
    // Also after a repeat, since a long series runs out of the rarest kind.
    leastAxisChanges = random.between(...rules.axisChanges);
    if (shapes.has(shapeOf(puzzle.board))) continue;
    shapes.add(shapeOf(puzzle.board));
    yield puzzle;
  }
}

/** `day` is a calendar date such as 2026-12-25. */
export function dailyPuzzle(day: string): Puzzle {
  return generatePuzzles(DAILY_LEVEL, seedOf(day)).next().value;
}

/** Splits the target into tiles, so that every one of them is needed, and scatters them with the blockers. */
function deal(random: Random, rules: LevelRules, target: number): Board {
  const tiles = [target];
  for (const parts = random.between(...rules.parts); tiles.length < parts; ) {
    const index = random.between(0, tiles.length - 1);
    if (tiles[index]! <= target / 2 ** MOST_HALVINGS) continue;
    tiles[index]! /= 2;
    tiles.push(tiles[index]!);
  }
  tiles.push(...BLOCKERS.slice(0, random.between(...rules.blockers)));

  const [rows, columns] = random.pick(rules.sizes);
  const cells = new Array<number>(rows * columns).fill(0);
  const free = cells.map((_, index) => index);
  for (const tile of tiles) cells[free.splice(random.between(0, free.length - 1), 1)[0]!] = tile;
  return toRows(cells, columns);
}

/** The board as a puzzle, if it measures up to the level. The cheapest tests come first. */
function qualify(
  board: Board,
  target: number,
  rules: LevelRules,
  leastAxisChanges: number,
): Puzzle | undefined {
  const { reachable, path } = solve(board, { moves: rules.par[1], target, shortest: true });
  if (!reachable || path.length < rules.par[0]) return undefined;
  if (!rules.greedyWins && isGreedy(board, path)) return undefined;

  const puzzle = { board, target, moves: path.length };
  const [fewest, most] = rules.solutions;
  const solutions = findSolutions(puzzle, most + 1);
  if (solutions.length < fewest || solutions.length > most) return undefined;
  if (solutions.some((solution) => countAxisChanges(solution) < leastAxisChanges)) return undefined;
  if (solutions.some((solution) => isGreedy(board, solution)) !== rules.greedyWins) return undefined;
  return BLOCKERS.every((blocker) => !isIdle(puzzle, blocker, solutions)) ? puzzle : undefined;
}

/** A blocker plays no part if the puzzle has the same solutions without it. */
function isIdle(puzzle: Puzzle, blocker: number, solutions: readonly string[]): boolean {
  if (!puzzle.board.some((row) => row.includes(blocker))) return false;
  const board = puzzle.board.map((row) => row.map((tile) => (tile === blocker ? 0 : tile)));
  return findSolutions({ ...puzzle, board }, solutions.length + 1).join() === solutions.join();
}
