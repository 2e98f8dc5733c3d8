/**
 * The known mistakes, each as a solver with that mistake planted in it, to predict what a program would print.
 */
import { type Board, cellsOf, largestTile } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { applyMove, legalMoves, slideCells } from '../../rules/move.ts';
import { LARGEST_SIDE, sumOfTiles } from '../boards.ts';
import {
  type Diagnosis,
  type KnownMistake,
  type LineRule,
  PASS_RULES,
  slideByRule,
  WRONG_RULES,
} from '../mistakes.ts';
import { answerOf, type BoardTrial } from './statement.ts';

/** Past this, a prediction is given up, and with it any claim about the mistake. */
const MOST_MOVES_TRIED = 400_000;
/** What a move costs beside its cells. */
const MOVE_OVERHEAD_CELLS = 30;

/** A move that the search is about to follow. */
interface TriedMove {
  readonly merged: boolean;
  readonly topBefore: number;
  readonly top: number;
  /** The best tile seen so far, this position's included. */
  readonly best: number;
}

export interface Flaw {
  /** A wrong rule, and the directions that use it. */
  readonly slide?: { readonly rule: LineRule; readonly directions: readonly Direction[] };
  /** Whether `mayMake` holds in spite of the flaw, and so may cut the simulation short. */
  readonly isBounded?: boolean;
  /** The directions that are tried, in order. */
  readonly order?: readonly Direction[];
  /** Whether a direction is wrongly not tried after the move before. */
  readonly skips?: (direction: Direction, previous: Direction) => boolean;
  /** Whether the search wrongly goes no deeper after this move. */
  readonly cuts?: (move: TriedMove) => boolean;
  /** Skips any position seen before, whatever its depth. The positions of the last move may or may not count. */
  readonly visited?: 'all' | 'inner';
  /** Each move starts from the board as the whole of the previous branch left it, or as its own move did. */
  readonly leaks?: 'branch' | 'move';
}

function slide(cells: readonly number[], side: number, direction: Direction, flaw: Flaw): number[] {
  if (flaw.slide?.directions.includes(direction)) return slideByRule(cells, side, direction, flaw.slide.rule);
  const next = [...cells];
  slideCells(next, { rows: side, columns: side }, direction);
  return next;
}

/** A character for each tile, which is much quicker to make than its digits. */
function keyOf(cells: readonly number[]): string {
  return String.fromCharCode(...cells.map((tile) => Math.clz32(tile)));
}

function topOf(cells: readonly number[]): number {
  let top = 0;
  for (const tile of cells) top = Math.max(top, tile);
  return top;
}

/** A sound bound, where no tile merges twice in a move: only tiles that can double often enough count toward the target. */
export function mayMake(cells: readonly number[], target: number, movesLeft: number): boolean {
  const least = target >> movesLeft;
  let sum = 0;
  for (const tile of cells) if (tile >= least) sum += tile;
  return sum >= target;
}

/** The cells that some simulations may still move between them. */
export interface Allowance {
  cells: number;
}

/** The answer of a search with the flaw, or undefined if working it out would take too long. */
export function simulate(
  board: Board,
  moves: number,
  flaw: Flaw,
  allowance: Allowance = { cells: Number.POSITIVE_INFINITY },
): number | undefined {
  const start = cellsOf(board);
  const total = sumOfTiles(board);
  const tileCount = (cells: readonly number[]): number => cells.filter((tile) => tile > 0).length;
  const searched = new Map<string, { movesLeft: number; end: number[] }>();
  let best = topOf(start);
  let movesTried = 0;
  const cellsAMove = start.length + MOVE_OVERHEAD_CELLS;
  const mostMoves = Math.min(MOST_MOVES_TRIED, allowance.cells / cellsAMove);

  // Returns the board as the search leaves it, which matters only where it leaks.
  const search = (cells: number[], movesLeft: number, previous?: Direction): number[] => {
    if (2 * best > total || movesTried > mostMoves || (movesLeft === 0 && flaw.visited !== 'all'))
      return cells;
    if (flaw.isBounded && !mayMake(cells, 2 * best, movesLeft)) return cells;
    const key = `${keyOf(cells)}${flaw.skips ? previous : ''}${flaw.leaks ? movesLeft : ''}`;
    const known = searched.get(key);
    if (known && (flaw.visited || known.movesLeft >= movesLeft)) return known.end;
    const entry = { movesLeft, end: cells };
    searched.set(key, entry);

    for (const direction of movesLeft > 0 ? (flaw.order ?? DIRECTIONS) : []) {
      if (previous && flaw.skips?.(direction, previous)) continue;
      movesTried++;
      const before = entry.end;
      const next = slide(before, board.length, direction, flaw);
      const top = topOf(next);
      best = Math.max(best, top);
      const isCut = flaw.cuts?.({
        merged: tileCount(next) < tileCount(before),
        topBefore: topOf(before),
        top,
        best,
      });
      const end = isCut ? next : search(next, movesLeft - 1, direction);
      if (flaw.leaks) entry.end = flaw.leaks === 'branch' ? end : next;
    }
    return entry.end;
  };

  search(start, moves);
  allowance.cells -= movesTried * cellsAMove;
  return movesTried > mostMoves ? undefined : best;
}

/** One way of making a mistake. */
export interface SearchModel extends Diagnosis {
  /** What the program would print, or undefined if that is too costly to work out. */
  predict(board: Board, moves: number, allowance?: Allowance): number | undefined;
  /** A quick test: false if the program would surely not give this wrong answer, where the path gives the right one. */
  mayErr?(trial: BoardTrial, path: readonly Direction[]): boolean;
}

const OPPOSITE = { L: 'R', R: 'L', U: 'D', D: 'U' } as const;

function orderings(items: readonly Direction[]): Direction[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

const ORDERS = orderings(DIRECTIONS);
/** Every choice of one to four directions. */
const SUBSETS = Array.from({ length: 15 }, (_, index) =>
  DIRECTIONS.filter((_direction, bit) => (index + 1) & (1 << bit)),
);

function flawed(mistake: KnownMistake, flaw: Flaw, directions?: readonly Direction[]): SearchModel {
  return {
    mistake,
    ...(directions && directions.length < 4 && { directions }),
    predict: (board, moves, allowance) => simulate(board, moves, flaw, allowance),
    ...(flaw.slide && {
      mayErr: ({ testCase, actual }, path) =>
        topOf(
          path.reduce(
            (cells, direction) => slide(cells, testCase.length, direction, flaw),
            cellsOf(testCase),
          ),
        ) <= actual!,
    }),
  };
}

function inEveryOrder(mistake: KnownMistake, ...flaws: Flaw[]): SearchModel[] {
  return flaws.flatMap((flaw) => ORDERS.map((order) => flawed(mistake, { ...flaw, order })));
}

/** A move limit that is off by so many. The other problem's limit is no mistake of depth, and gets a clue instead. */
function offBy(error: number): SearchModel {
  return {
    mistake: error < 0 ? 'too-few-moves' : 'too-many-moves',
    predict: (board, moves) => answerOf(board, Math.max(0, moves + error)),
  };
}

/** Prints what its best-so-far variable started as, on the boards where it never sets it. */
function unsetOn(mistake: KnownMistake, isAffected: (board: Board) => boolean): SearchModel[] {
  return [0, -1].map((initial) => ({
    mistake,
    predict: (board, moves) => (isAffected(board) ? initial : answerOf(board, moves)),
  }));
}

function cannotMove(board: Board): boolean {
  return legalMoves(board).length === 0;
}

/** The largest tile that any merge makes. */
function largestMerged(board: Board, moves: number): number | undefined {
  const answer = answerOf(board, moves);
  if (answer > largestTile(board)) return answer;
  let layer = [board];
  let largest = 0;
  for (let depth = 0; depth < moves; depth++) {
    const results = layer.flatMap((position) =>
      DIRECTIONS.map((direction) => applyMove(position, direction)),
    );
    for (const { merges } of results) largest = Math.max(largest, ...merges.map(({ tile }) => tile));
    layer = [...new Map(results.map((result) => [result.board.join('/'), result.board])).values()];
    if (layer.length > 5000) return undefined;
  }
  return largest;
}

function withoutLastLines(rows: number, columns: number): SearchModel {
  const trim = (board: Board): Board =>
    board.slice(0, LARGEST_SIDE - rows).map((tiles) => tiles.slice(0, LARGEST_SIDE - columns));
  return { mistake: 'last-line-ignored', predict: (board, moves) => answerOf(trim(board), moves) };
}

export const MODELS: readonly SearchModel[] = [
  ...WRONG_RULES.flatMap(([mistake, rule]) =>
    SUBSETS.map((directions) => flawed(mistake, { slide: { rule, directions } }, directions)),
  ),
  ...[-1, -2, -3, -4, -6, 1, 2, 3, 4, 6].map(offBy),
  ...SUBSETS.slice(0, -1).map((missing) =>
    flawed(
      'direction-never-tried',
      { order: DIRECTIONS.filter((direction) => !missing.includes(direction)) },
      missing,
    ),
  ),
  ...inEveryOrder('board-not-restored', { leaks: 'branch' }, { leaks: 'move' }),
  ...inEveryOrder('visited-ignores-depth', { visited: 'all' }, { visited: 'inner' }),
  flawed('prunes-without-gain', { cuts: ({ merged }) => !merged }),
  flawed('prunes-without-gain', { cuts: ({ top, topBefore }) => top === topBefore }),
  ...inEveryOrder('prunes-behind-best', {
    cuts: ({ top, best }) => top < best,
  }),
  flawed('skips-repeated-axis', { skips: (direction, previous) => direction === previous }),
  flawed('skips-repeated-axis', { skips: (direction, previous) => direction === OPPOSITE[previous] }),
  flawed('skips-repeated-axis', {
    skips: (direction, previous) => direction === previous || direction === OPPOSITE[previous],
  }),
  ...unsetOn('no-answer-without-a-move', cannotMove),
  ...unsetOn('no-answer-without-a-move', (board) => board.length === 1),
  { mistake: 'counts-only-merged-tiles', predict: largestMerged },
  ...[1024, 2048].map(
    (cap): SearchModel => ({
      mistake: 'result-capped',
      predict: (board, moves) => Math.min(cap, answerOf(board, moves)),
    }),
  ),
  withoutLastLines(1, 1),
  withoutLastLines(1, 0),
  withoutLastLines(0, 1),
];

/** In one direction, in two that were written alike, or in all. They stand apart because some of them are right. */
export const PASS_MODELS: readonly SearchModel[] = SUBSETS.filter(({ length }) => length !== 3).flatMap(
  (directions) =>
    PASS_RULES.map(({ rule, isEnoughFor }): SearchModel => {
      const model = flawed('too-few-passes', { slide: { rule, directions }, isBounded: true }, directions);
      return {
        ...model,
        predict: (board, moves, allowance) =>
          isEnoughFor(board.length) ? answerOf(board, moves) : model.predict(board, moves, allowance),
      };
    }),
);
