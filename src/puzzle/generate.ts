import { Random, seedOf } from '../base/random.ts';
import { type Board, cellsOf, sizeOf, toRows } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { applyMove, type MoveResult, NO_MOVE, slideCells } from '../rules/move.ts';
import { solve } from '../solver/solve.ts';
import { LEVEL_RULES, type Level, type LevelRules } from './levels.ts';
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

/** What a player who looks one move ahead might go for. */
const APPETITES: readonly ((result: MoveResult) => number)[] = [
  ({ score }) => score,
  ({ merges }) => merges.length,
  ({ merges }) => Math.max(0, ...merges.map(({ tile }) => tile)),
];

/**
 * The paths of exactly par moves that make the target, up to `most` of them. Both moves on an axis make the
 * same tiles, so the two ways to finish count as one.
 */
export function findSolutions({ board, target, moves }: Puzzle, most: number): string[] {
  const size = sizeOf(board);
  const solutions: string[] = [];
  const search = (cells: readonly number[], path: string): void => {
    const left = moves - path.length;
    const floor = target / 2 ** left;
    let useful = 0;
    for (const tile of cells) if (tile >= floor) useful += tile;
    if (useful < target || solutions.length >= most) return;
    if (left === 0) solutions.push(path);
    for (const direction of left > 1 ? DIRECTIONS : left === 1 ? (['L', 'U'] as const) : []) {
      const next = [...cells];
      if (slideCells(next, size, direction) !== NO_MOVE) search(next, path + direction);
    }
  };
  search(cellsOf(board), '');
  return solutions;
}

/** Whether a greedy player could follow the path: one who has any of the appetites, and luck in every tie. */
function isGreedy(board: Board, path: string): boolean {
  let appetites = APPETITES;
  let position = board;
  for (const letter of path) {
    const before = position;
    const results = DIRECTIONS.map((direction) => applyMove(before, direction));
    const taken = results[DIRECTIONS.indexOf(letter as Direction)]!;
    appetites = appetites.filter((appetite) => results.every((other) => appetite(other) <= appetite(taken)));
    position = taken.board;
  }
  return appetites.length > 0;
}

/** How often a path changes between the rows and the columns. */
function countAxisChanges(path: string): number {
  return path.match(/[LR]+|[UD]+/g)!.length - 1;
}
