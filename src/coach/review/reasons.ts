// Why one move is worse than another. Play-outs decide that it is; these only name a difference that is a fact.
import { NEW_TILES } from '../../game/history.ts';
import { type Board, type Cell, emptyCells, largestTile, withTile } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { CORNERS, type Corner, uprightMove } from './corner.ts';
import type { PlayOuts } from './play-outs.ts';

export type Edge = 'top' | 'bottom' | 'left' | 'right';

export type Reason =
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
  /** The largest tile is out of its corner, and the better move brings it back. */
  | { readonly kind: 'misses-recovery'; readonly tile: number }
  /** `risk` is the chance that every move which is left takes the tile out of its corner. */
  | { readonly kind: 'allows-forced-move'; readonly tile: number; readonly risk: number }
  /** The better move starts so many merging moves in a row up to `tile`, or lines them up for the next move. */
  | {
      readonly kind: 'misses-merge-chain';
      readonly tile: number;
      readonly moves: number;
      readonly isLinedUp: boolean;
    }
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
interface MovePair {
  readonly board: Board;
  /** Without it, nothing is said of the player's edge. */
  readonly corner?: Corner;
  readonly worse: Direction;
  readonly better: Direction;
}

interface Afterstates {
  readonly before: Board;
  readonly worse: Board;
  readonly better: Board;
}

const DEATH_HORIZONS = [1, 2, 3, 4, 6, 8];
/** Differences in risk: one that outweighs any other reason, and the least that is a reason at all. */
const GRAVE_RISK = 0.4;
const LEAST_RISK = 0.1;
/** Smaller tiles are the everyday traffic of a game. */
const LEAST_BIG_TILE = 32;
/** A tile is buried when every neighbour is at least this many times as large. */
const BURYING_FACTOR = 8;

/** The plainest reason that holds, if any does. */
export function findReason(
  playOuts: PlayOuts,
  { board, corner, worse, better }: MovePair,
): Reason | undefined {
  const afterstates = {
    before: board,
    worse: applyMove(board, worse).board,
    better: applyMove(board, better).board,
  };
  const risksDeadBoard = (least: number): Reason | undefined => {
    for (const moves of DEATH_HORIZONS) {
      const [risk, otherRisk] = [worse, better].map((move) => 1 - playOuts.survival(board, move, moves)) as [
        number,
        number,
      ];
      if (risk - otherRisk >= least) return { kind: 'risks-dead-board', moves, risk, otherRisk };
    }
    return undefined;
  };
  const missesChain = (chain: Chain, isLinedUp: boolean): Reason | undefined => {
    // A chain that is only put off is not missed.
    const kept = Math.max(chainFrom(board, worse).tile, longestChain(afterstates.worse).tile);
    const isMissed = chain.tile >= 2 * LEAST_BIG_TILE && kept < chain.tile;
    return isMissed ? { kind: 'misses-merge-chain', ...chain, isLinedUp } : undefined;
  };
  return (
    risksDeadBoard(GRAVE_RISK) ??
    leavesCorner(afterstates) ??
    missesRecovery(afterstates) ??
    allowsForcedMove(afterstates) ??
    (corner && pullsFromEdge(afterstates, edgeOf(corner))) ??
    missesChain(chainFrom(board, better), false) ??
    risksDeadBoard(LEAST_RISK) ??
    buriesTile(afterstates) ??
    (corner && opensEdge(afterstates, edgeOf(corner))) ??
    missesChain(longestChain(afterstates.better), true)
  );
}

/** For a board of any size as it lies, and a player whose edge is not known. */
export function findPlainReason(
  playOuts: PlayOuts,
  board: Board,
  worse: Direction,
  better: Direction,
): Reason | undefined {
  const mirrored = ({ right, bottom }: Corner): Board =>
    (bottom ? board.toReversed() : board).map((row) => (right ? row.toReversed() : row));
  // The corners that only mirror a board come first.
  const corner = CORNERS.find((other) => holdsCorner(mirrored(other))) ?? CORNERS[0]!;
  return findReason(playOuts, {
    board: mirrored(corner),
    worse: uprightMove(worse, corner),
    better: uprightMove(better, corner),
  });
}

function edgeOf({ right, bottom, alongColumn }: Corner): Edge {
  if (alongColumn) return right ? 'right' : 'left';
  return bottom ? 'bottom' : 'top';
}

function holdsCorner(board: Board): boolean {
  return board[0]![0] === largestTile(board);
}

/** Whether the corner's tile is the largest, and the move takes it away. */
function pullsCorner(board: Board, direction: Direction): boolean {
  return holdsCorner(board) && applyMove(board, direction).board[0]![0]! < board[0]![0]!;
}

export function isNeedlessPull(board: Board, direction: Direction, other: Direction): boolean {
  return pullsCorner(board, direction) && !pullsCorner(board, other);
}

function leavesCorner({ before, worse, better }: Afterstates): Reason | undefined {
  const tile = before[0]![0]!;
  const blocker = worse[0]![0]!;
  if (!holdsCorner(before) || blocker >= tile || better[0]![0]! < tile) return undefined;
  return { kind: 'leaves-corner', tile, blocker, emptyCells: emptyCells(worse).length };
}

function missesRecovery({ before, worse, better }: Afterstates): Reason | undefined {
  const tile = largestTile(before);
  const isMissed =
    !holdsCorner(before) && better[0]![0] === tile && holdsCorner(better) && worse[0]![0]! < tile;
  return isMissed ? { kind: 'misses-recovery', tile } : undefined;
}

/** The chance that after the new tile there are moves, and all of them pull the corner's tile away. */
function riskOfForcedMove(afterstate: Board): number {
  const cells = emptyCells(afterstate);
  let risk = 0;
  for (const cell of cells) {
    for (const { tile, chance } of NEW_TILES) {
      const board = withTile(afterstate, cell, tile);
      const legal = legalMoves(board);
      if (legal.length > 0 && legal.every((direction) => pullsCorner(board, direction)))
        risk += chance / cells.length;
    }
  }
  return risk;
}

function allowsForcedMove({ worse, better }: Afterstates): Reason | undefined {
  if (!holdsCorner(better)) return undefined;
  const risk = riskOfForcedMove(worse);
  return risk - riskOfForcedMove(better) >= LEAST_RISK
    ? { kind: 'allows-forced-move', tile: worse[0]![0]!, risk }
    : undefined;
}

function pullsFromEdge({ before, worse, better }: Afterstates, edge: Edge): Reason | undefined {
  // A tile may merge where it stands, or slide along the edge. Only one that leaves it lowers the sum.
  const sum = (board: Board): number => board[0]!.reduce((total, tile) => total + tile);
  if (!holdsCorner(before) || sum(worse) >= sum(before) || sum(better) < sum(before)) return undefined;
  const tile = Math.max(...before[0]!.filter((own, place) => worse[0]![place]! < own));
  return tile >= LEAST_BIG_TILE ? { kind: 'unlocks-row', edge, tile } : undefined;
}

function opensEdge({ before, worse, better }: Afterstates, edge: Edge): Reason | undefined {
  const isFull = (board: Board): boolean => !board[0]!.includes(0);
  const isLocked = (board: Board): boolean =>
    isFull(board) && board[0]!.every((tile, place) => tile !== board[0]![place + 1]);
  const opens = holdsCorner(before) && isFull(before) && !isFull(worse) && isLocked(better);
  return opens ? { kind: 'unlocks-row', edge, tile: 0 } : undefined;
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

function buriesTile({ before, worse, better }: Afterstates): Reason | undefined {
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

/** A run of moves, each of which merges a larger tile than the last. New tiles are left aside. */
interface Chain {
  /** What the last move makes, or 0 if there is no chain. */
  readonly tile: number;
  readonly moves: number;
}

/** The chain that gets furthest from this move on, which must make more than `least`. */
function chainFrom(board: Board, direction: Direction, least = 0): Chain {
  const { board: next, merges } = applyMove(board, direction);
  const tile = Math.max(0, ...merges.map((merge) => merge.tile));
  if (tile <= least) return { tile: 0, moves: 0 };
  const rest = longestChain(next, tile);
  return { tile: Math.max(tile, rest.tile), moves: rest.moves + 1 };
}

function longestChain(board: Board, least = 0): Chain {
  return DIRECTIONS.map((direction) => chainFrom(board, direction, least)).reduce((best, chain) =>
    chain.tile > best.tile ? chain : best,
  );
}
