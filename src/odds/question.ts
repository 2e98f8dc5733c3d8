import { InputError } from '../base/errors.ts';
import { type Board, cellsOf, isCellValue, largestTile, type Size, sizeOf, toRows } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { type MoveResult, NO_MOVE, slideCells } from '../rules/move.ts';
import {
  KEY_BITS,
  LEAST_TARGET,
  MOST_FORECAST_AFTERSTATES,
  MOST_MEGABYTES,
  MOST_TILE_VALUES,
  MOST_WHOLE_CELLS,
  OddsError,
} from './limits.ts';
import { estimateAfterstates, mayMake, mostGrowth, possibleExponents } from './state-space.ts';
import { type Address, locate, type Placement, place, type Variant } from './variant.ts';

/** A legal move. Its value is its reward, plus that of its afterstate unless the move settles the matter. */
export interface Move {
  readonly direction: Direction;
  readonly reward: number;
  readonly afterstate?: Address;
  /** Whether it makes the tile above the largest. */
  readonly makesGoal: boolean;
}

/** Afterstates to solve, with all that can follow them. */
export interface Subgame {
  readonly variant: Variant;
  /** At least one, and the least sum first. */
  readonly roots: readonly Address[];
  /** No afterstate that follows has a larger sum. */
  readonly lastSum: number;
}

/** A board and an aim, in the terms of a table. */
export interface Question {
  readonly moves: readonly Move[];
  /** Absent if every move is settled. */
  readonly subgame?: Subgame;
}

export function isSolvedWhole({ rows, columns }: Size): boolean {
  return rows * columns <= MOST_WHOLE_CELLS;
}

export function hasEndgames({ rows, columns }: Size): boolean {
  return Math.max(rows, columns) === 4 && Math.min(rows, columns) >= 3;
}

/** The largest tile that a move takes from its cell. */
export function largestShifted({ slides }: MoveResult): number {
  const shifted = slides.filter(({ from, to }) => from.row !== to.row || from.column !== to.column);
  return Math.max(0, ...shifted.map(({ tile }) => tile));
}

/** Whether a move shifts a tile that an endgame with this target keeps in place. */
export function shiftsKept(result: MoveResult, target: number): boolean {
  return largestShifted(result) >= target;
}

function isTarget(value: unknown): value is number {
  return typeof value === 'number' && value >= LEAST_TARGET && isCellValue(value);
}

/** Takes a valid board. Throws an `OddsError` for all that can be refused without work. */
export function pose(board: Board, target: number | undefined): Question {
  const size = sizeOf(board);
  checkAim(size, target);
  const goal = target ?? Number.POSITIVE_INFINITY;
  const leastKept = isSolvedWhole(size) ? Number.POSITIVE_INFINITY : goal;
  const free = cellsOf(board).filter((tile) => tile < leastKept);
  const isMade = isSolvedWhole(size) && largestTile(board) >= goal;
  const isHopeless = target !== undefined && !mayMake(free, target);

  const results = DIRECTIONS.flatMap((direction) => {
    const tiles = cellsOf(board);
    let fails = false;
    let wins = isMade;
    const score = slideCells(tiles, size, direction, (from, to, tile, merges) => {
      fails ||= tile >= leastKept && from !== to;
      wins ||= merges && 2 * tile === target;
    });
    if (score === NO_MOVE) return [];
    const reward = target === undefined ? score : Number(wins && !fails);
    const makesGoal = Math.max(...tiles) > largestTile(board);
    return [{ direction, reward, makesGoal, tiles: fails || wins || isHopeless ? undefined : tiles }];
  });
  if (results.every(({ tiles }) => !tiles)) return { moves: results };

  const placement = place(board, target, leastKept, exponentsFor(free, goal));
  const { variant } = placement;
  if ((free.length - 1) * variant.codeBits > KEY_BITS) throw tooLarge(variant);
  const moves = results.map(({ tiles, ...move }): Move => {
    return tiles ? { ...move, afterstate: locate(placement, tiles) } : move;
  });
  const roots = moves.flatMap(({ afterstate }) => afterstate ?? []);
  const subgame = { variant, roots, lastSum: lastSumOf(placement, roots[0]!.sum + mostGrowth(free)) };
  if (hasEndgames(size) && sizeOfSubgame(subgame) > MOST_FORECAST_AFTERSTATES) throw tooLarge(variant);
  return { moves, subgame };
}

const wholeGames = new Map<string, Subgame | undefined>();

/** Every game of this size from the usual start, two new tiles on an empty board. Absent if there is nothing to solve. */
export function wholeGame({ rows, columns }: Size, target: number | undefined): Subgame | undefined {
  const name = `${rows} ${columns} ${target}`;
  if (!wholeGames.has(name)) wholeGames.set(name, fromEveryStart({ rows, columns }, target));
  return wholeGames.get(name);
}

function fromEveryStart({ rows, columns }: Size, target: number | undefined): Subgame | undefined {
  const subgames: Subgame[] = [];
  const empty = new Array<number>(rows * columns).fill(0);
  for (const [one, other] of [
    [2, 2],
    [2, 4],
    [4, 4],
  ] as const) {
    for (const first of empty.keys()) {
      for (const second of empty.keys()) {
        if (first === second) continue;
        const { subgame } = pose(toRows(empty.with(first, one).with(second, other), columns), target);
        if (subgame) subgames.push(subgame);
      }
    }
  }
  return subgames[0] && { ...subgames[0], roots: subgames.flatMap(({ roots }) => roots) };
}

/** Roughly how many afterstates a subgame has, if none is known yet. */
export function sizeOfSubgame({ variant, roots, lastSum }: Subgame, upToSum: number = lastSum): number {
  return estimateAfterstates(variant, roots[0]!.sum, upToSum);
}

export function tooLarge({ kept, target, ...size }: Variant): OddsError {
  const limit = `the limit of ${MOST_MEGABYTES} MB`;
  if (isSolvedWhole(size))
    return new OddsError('too-large', `the positions that can follow this board take more than ${limit}`);
  const count = kept.filter(Boolean).length;
  return new OddsError(
    'too-large',
    `with ${count === 1 ? '1 tile' : `${count || 'no'} tiles`} of ${target} or more kept in place and ` +
      `${kept.length - count} cells free, this endgame has too many positions for ${limit}; ` +
      'about nine free cells are the most, and a smaller target keeps more tiles',
  );
}

function checkAim(size: Size, target: number | undefined): void {
  if (target !== undefined && !isTarget(target))
    throw new InputError(`the target must be a power of two from ${LEAST_TARGET}, such as 256`);
  if (isSolvedWhole(size)) return;
  const shape = `${size.rows}×${size.columns}`;
  if (!hasEndgames(size)) {
    throw new OddsError(
      'size',
      `there are no exact odds on ${shape}: only on boards of up to ${MOST_WHOLE_CELLS} cells, ` +
        'such as 2×4 and 3×3, and in endgames on 3×4 and 4×4',
    );
  }
  if (target === undefined) {
    throw new OddsError(
      'needs-target',
      `${shape} is too large for an exact score; give a target, for the chance of making that tile ` +
        'while the tiles that large or larger stay where they are',
    );
  }
}

/** Each exponent is its own code where that fits, so that all usual boards of a variant share its table. */
function exponentsFor(free: readonly number[], goal: number): number[] {
  const isBelowGoal = (exponent: number): boolean => 2 ** exponent < goal;
  const possible = possibleExponents(free).filter(isBelowGoal);
  if (possible.at(-1)! <= MOST_TILE_VALUES)
    return Array.from({ length: MOST_TILE_VALUES + 1 }, (_, code) => code).filter(isBelowGoal);
  if (possible.length - 1 <= MOST_TILE_VALUES) return possible;
  throw new OddsError(
    'tile-values',
    `${possible.length - 1} different tiles could appear on this board, and exact odds allow ${MOST_TILE_VALUES}`,
  );
}

function lastSumOf({ variant, views }: Placement, bound: number): number {
  return Math.min(bound, (views[0]!.length - 1) * 2 ** (variant.exponents.length - 1));
}
