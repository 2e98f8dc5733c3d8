// Why one move is worse than another. Play-outs decide that it is; these only name a difference that is a fact.
import { NEW_TILES } from '../../game/spawn.ts';
import { type Board, type Cell, emptyCells, largestTile } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';
import type { Corner } from './corner.ts';
import type { PlayOuts } from './play-outs.ts';

export type Edge = 'top' | 'bottom' | 'left' | 'right';

export type Facts =
  /** The chance that the board is dead within so many moves after each of the two, under best play. */
  | {
      readonly kind: 'risks-dead-board';
      readonly moves: number;
      readonly risk: number;
      readonly otherRisk: number;
    }
  /** Either `blocker` takes the corner at once, or the new tile does one time in `emptyCells`. */
  | {
      readonly kind: 'leaves-corner';
      readonly tile: number;
      readonly blocker: number;
      readonly emptyCells: number;
    }
  /** `risk` is the chance that every move which is left takes the tile out of its corner. */
  | { readonly kind: 'allows-forced-move'; readonly tile: number; readonly risk: number }
  /** The better move starts so many merging moves in a row, up to `tile`. */
  | { readonly kind: 'misses-merge-chain'; readonly tile: number; readonly moves: number }
  /** `tile` is the largest that leaves the edge, or 0 if a merge opens the gap. */
  | { readonly kind: 'unlocks-row'; readonly edge: Edge; readonly tile: number }
  /** `tile` is 0 for a hole, which the new tile fills one time in `emptyCells`. `wall` is its least neighbour. */
  | {
      readonly kind: 'buries-tile';
      readonly tile: number;
      readonly wall: number;
      readonly emptyCells: number;
    };

/** Two legal moves on an upright board. */
export interface Dilemma {
  readonly board: Board;
  readonly corner: Corner;
  readonly worse: Direction;
  readonly better: Direction;
}

interface Outcomes {
  readonly before: Board;
  readonly worse: Board;
  readonly better: Board;
}

const DEATH_HORIZONS = [1, 2, 3, 4, 6, 8, 10];
/** Differences in risk: one that outweighs any other reason, and the least that is a reason at all. */
const GRAVE_RISK = 0.4;
const LEAST_RISK = 0.1;
const LONGEST_CHAIN = 6;
/** Smaller tiles are the everyday traffic of a game. */
const LEAST_BIG_TILE = 32;
/** A tile is buried when every neighbour is at least this many times as large. */
const BURYING_FACTOR = 8;

/** The plainest reason that holds, if any does. */
export function findReason(playOuts: PlayOuts, { board, corner, worse, better }: Dilemma): Facts | undefined {
  const outcomes = {
    before: board,
    worse: applyMove(board, worse).board,
    better: applyMove(board, better).board,
  };
  const risksDeadBoard = (least: number): Facts | undefined => {
    for (const moves of DEATH_HORIZONS) {
      const [risk, otherRisk] = [worse, better].map((move) => 1 - playOuts.survival(board, move, moves)) as [
        number,
        number,
      ];
      if (risk - otherRisk >= least) return { kind: 'risks-dead-board', moves, risk, otherRisk };
    }
    return undefined;
  };
  return (
    risksDeadBoard(GRAVE_RISK) ??
    leavesCorner(outcomes) ??
    allowsForcedMove(outcomes) ??
    pullsFromEdge(outcomes, edgeOf(corner)) ??
    missesMergeChain(board, worse, better) ??
    risksDeadBoard(LEAST_RISK) ??
    buriesTile(outcomes) ??
    opensEdge(outcomes, edgeOf(corner))
  );
}

function edgeOf({ right, bottom, alongColumn }: Corner): Edge {
  if (alongColumn) return right ? 'right' : 'left';
  return bottom ? 'bottom' : 'top';
}

export function holdsCorner(board: Board): boolean {
  return board[0]![0] === largestTile(board);
}

/** Whether the corner's tile is the largest, and the move takes it away. */
export function pullsCorner(board: Board, direction: Direction): boolean {
  return holdsCorner(board) && applyMove(board, direction).board[0]![0]! < board[0]![0]!;
}

function leavesCorner({ before, worse, better }: Outcomes): Facts | undefined {
  const tile = before[0]![0]!;
  const blocker = worse[0]![0]!;
  if (!holdsCorner(before) || blocker >= tile || better[0]![0]! < tile) return undefined;
  return { kind: 'leaves-corner', tile, blocker, emptyCells: emptyCells(worse).length };
}

/** The chance that after the new tile there are moves, and all of them pull the corner's tile away. */
function riskOfForcedMove(afterstate: Board): number {
  const cells = emptyCells(afterstate);
  let risk = 0;
  for (const { row, column } of cells) {
    for (const { tile, chance } of NEW_TILES) {
      const board = afterstate.with(row, afterstate[row]!.with(column, tile));
      const legal = DIRECTIONS.filter((direction) => applyMove(board, direction).moved);
      if (legal.length > 0 && legal.every((direction) => pullsCorner(board, direction)))
        risk += chance / cells.length;
    }
  }
  return risk;
}

function allowsForcedMove({ worse, better }: Outcomes): Facts | undefined {
  if (!holdsCorner(better)) return undefined;
  const risk = riskOfForcedMove(worse);
  return risk - riskOfForcedMove(better) >= LEAST_RISK
    ? { kind: 'allows-forced-move', tile: worse[0]![0]!, risk }
    : undefined;
}

function pullsFromEdge({ before, worse, better }: Outcomes, edge: Edge): Facts | undefined {
  // A tile may merge where it stands, or slide along the edge. Only one that leaves it lowers the sum.
  const sum = (board: Board): number => board[0]!.reduce((total, tile) => total + tile);
  if (!holdsCorner(before) || sum(worse) >= sum(before) || sum(better) < sum(before)) return undefined;
  const tile = Math.max(...before[0]!.filter((own, place) => worse[0]![place]! < own));
  return tile >= LEAST_BIG_TILE ? { kind: 'unlocks-row', edge, tile } : undefined;
}

function opensEdge({ before, worse, better }: Outcomes, edge: Edge): Facts | undefined {
  const isFull = (board: Board): boolean => !board[0]!.includes(0);
  const isLocked = (board: Board): boolean =>
    isFull(board) && board[0]!.every((tile, place) => tile !== board[0]![place + 1]);
  const opens = holdsCorner(before) && isFull(before) && !isFull(worse) && isLocked(better);
  return opens ? { kind: 'unlocks-row', edge, tile: 0 } : undefined;
}

/** The largest tile that a run of moves makes from this one on, each merging more than the last. New tiles aside. */
function chainFrom(
  board: Board,
  direction: Direction,
  least: number,
  movesLeft: number,
): { tile: number; moves: number } {
  const { board: next, merges } = applyMove(board, direction);
  const tile = Math.max(0, ...merges.map((merge) => merge.tile));
  if (tile <= least) return { tile: 0, moves: 0 };
  let best = { tile, moves: 1 };
  for (const following of movesLeft > 1 ? DIRECTIONS : []) {
    const rest = chainFrom(next, following, tile, movesLeft - 1);
    if (rest.tile > best.tile) best = { tile: rest.tile, moves: rest.moves + 1 };
  }
  return best;
}

function missesMergeChain(board: Board, worse: Direction, better: Direction): Facts | undefined {
  const chain = chainFrom(board, better, 0, LONGEST_CHAIN);
  const after = applyMove(board, worse);
  // A chain that is only put off is not missed.
  const kept = [...after.merges, ...DIRECTIONS.map((next) => chainFrom(after.board, next, 0, LONGEST_CHAIN))];
  const isMissed = chain.tile >= 2 * LEAST_BIG_TILE && kept.every(({ tile }) => tile < chain.tile);
  return isMissed ? { kind: 'misses-merge-chain', ...chain } : undefined;
}

/** The least neighbour of a cell whose small tile, or whose next new one, is walled in by far larger ones. */
function wallAround(board: Board, { row, column }: Cell): number | undefined {
  const neighbours = [
    board[row - 1]?.[column],
    board[row + 1]?.[column],
    board[row]![column - 1],
    board[row]![column + 1],
  ];
  const wall = Math.min(...neighbours.filter((tile) => tile !== undefined));
  return wall >= BURYING_FACTOR * Math.max(2, board[row]![column]!) ? wall : undefined;
}

function buriesTile({ before, worse, better }: Outcomes): Facts | undefined {
  const pits = (board: Board): { tile: number; wall: number }[] =>
    board.flatMap((tiles, row) =>
      tiles.flatMap((tile, column) => {
        const wall = wallAround(board, { row, column });
        return wall === undefined ? [] : [{ tile, wall }];
      }),
    );
  const earlier = pits(before);
  const isNew = ({ tile, wall }: { tile: number; wall: number }): boolean =>
    !earlier.some((old) => old.tile === tile && old.wall === wall);
  const pit = pits(worse).find(isNew);
  if (!pit || pits(worse).length <= Math.max(earlier.length, pits(better).length)) return undefined;
  return { kind: 'buries-tile', ...pit, emptyCells: emptyCells(worse).length };
}
