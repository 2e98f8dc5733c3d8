// Why one move is worse than another. Play-outs decide that it is; these only name a difference that is a fact.
import { NEW_TILES } from '../../game/history.ts';
import { type Board, type Cell, cellsOf, emptyCells, largestTile, withTile } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { transpose } from '../../rules/symmetry.ts';
import type { Choice, Corner } from './corner.ts';
import { type PlayOuts, SEARCH_ERROR } from './play-outs.ts';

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
  /** The chance that best play merges `tile` within so many `moves`, the first included, after each of the two. */
  | {
      readonly kind: 'misses-merge-chain';
      readonly tile: number;
      readonly moves: number;
      readonly chance: number;
      readonly otherChance: number;
    }
  /** `tile` is the largest that leaves the edge, or 0 if a merge opens the gap. */
  | { readonly kind: 'unlocks-row'; readonly edge: Edge; readonly tile: number }
  /** `tile` is 0 for a hole, which the new tile fills one time in `emptyCells`. `wall` is its least neighbour. */
  | {
      readonly kind: 'buries-tile';
      readonly tile: number;
      readonly wall: number;
      readonly emptyCells: number;
    }
  /** The two are neighbours only after the better move. */
  | { readonly kind: 'parts-tiles'; readonly tile: number; readonly other: number }
  /** The largest tile is in no corner. These are the chances that the next move can take it to one, after each of the two. */
  | {
      readonly kind: 'blocks-corner';
      readonly tile: number;
      readonly chance: number;
      readonly otherChance: number;
    }
  /** How many cells are empty after each of the two. */
  | { readonly kind: 'crowds-board'; readonly emptyCells: number; readonly otherEmptyCells: number };

/** Two legal moves. */
interface Comparison {
  readonly worse: Direction;
  readonly better: Direction;
  /** The share of the better move's value that the worse one gives up. */
  readonly lost: number;
  /** Whether the worse one ended the game, so that its risk is the reason. */
  readonly isFatal?: boolean;
}

interface Afterstates {
  readonly before: Board;
  readonly worse: Board;
  readonly better: Board;
}

const DEATH_HORIZONS = [1, 2, 3, 4, 6, 8];
/** Differences in a chance: one that outweighs any other reason, and one that is plain. */
const DIFFERENCE = { grave: 0.4, plain: 0.1 };
/** A smaller risk is a reason only if it explains this much of what the move gave up. */
const LEAST_EXPLAINED = 0.2;
const LEAST_SHOWN_RISK = 0.005;
/** Smaller tiles are the everyday traffic of a game. */
const LEAST_BIG_TILE = 32;
const LONGEST_CHAIN = 5;
/** A tile is buried when every neighbour is at least this many times as large. */
const BURYING_FACTOR = 8;

/** The plainest reason that holds on an upright board, if any does. */
export function findReason(
  playOuts: PlayOuts,
  { board, corner, keepsCorner }: Pick<Choice, 'board' | 'corner' | 'keepsCorner'>,
  { worse, better, lost, isFatal }: Comparison,
): Reason | undefined {
  const boards = {
    before: board,
    worse: applyMove(board, worse).board,
    better: applyMove(board, better).board,
  };
  const edge = edgeOf(corner);
  const known = new Map<string, number | undefined>();
  const chanceAfter = (move: Direction, tile: number, moves: number): number | undefined => {
    const question = `${move} ${tile} ${moves}`;
    if (!known.has(question)) {
      const isShort = tile === 0 && isFatal;
      known.set(
        question,
        isShort ? playOuts.survival(board, move, moves) : playOuts.quickChance(board, move, tile, moves),
      );
    }
    return known.get(question);
  };
  const risksDeadBoard = (least: number): Reason | undefined => {
    for (const moves of DEATH_HORIZONS) {
      const lasts = chanceAfter(worse, 0, moves);
      const otherLasts =
        lasts === undefined || lasts > 1 - SEARCH_ERROR ? lasts : chanceAfter(better, 0, moves);
      if (lasts === undefined || otherLasts === undefined) break;
      if (otherLasts - lasts >= Math.max(least - SEARCH_ERROR, LEAST_SHOWN_RISK))
        return { kind: 'risks-dead-board', moves, risk: 1 - lasts, otherRisk: 1 - otherLasts };
    }
    return undefined;
  };
  /** The largest merge that the worse move misses, even with so many moves to spare. */
  const missesMerge = (leastTile: number, spare: number, longest = LONGEST_CHAIN): Reason | undefined => {
    for (let tile = 2 * largestTile(board); tile >= leastTile; tile /= 2) {
      for (let more = 0; more <= longest; more++) {
        const chance = chanceAfter(worse, tile, more);
        const otherChance =
          chance === undefined || chance > 1 - DIFFERENCE.grave ? undefined : chanceAfter(better, tile, more);
        if (chance === undefined || otherChance === undefined) break;
        if (otherChance - chance < DIFFERENCE.grave) continue;
        const later = chanceAfter(worse, tile, more + spare) ?? 1;
        const kind = 'misses-merge-chain';
        if (otherChance - later >= DIFFERENCE.grave)
          return { kind, tile, moves: more + 1, chance, otherChance };
        // A merge that was certain is worth naming even if it is mostly just put off, with the figures that show that.
        if (otherChance === 1 && 1 - later >= DIFFERENCE.plain)
          return { kind, tile, moves: more + spare + 1, chance: later, otherChance };
      }
    }
    return undefined;
  };
  return (
    risksDeadBoard(DIFFERENCE.grave) ??
    (isFatal ? (risksDeadBoard(DIFFERENCE.plain) ?? risksDeadBoard(0)) : undefined) ??
    (keepsCorner
      ? (leavesCorner(boards) ?? missesRecovery(boards) ?? allowsForcedMove(boards))
      : undefined) ??
    pullsFromEdge(boards, edge) ??
    risksDeadBoard(Math.max(DIFFERENCE.plain, lost / 2)) ??
    missesMerge(2 * LEAST_BIG_TILE, 1) ??
    risksDeadBoard(DIFFERENCE.plain) ??
    blocksCorner(boards) ??
    buriesTile(boards) ??
    opensEdge(boards, edge) ??
    missesMerge(LEAST_BIG_TILE, 0) ??
    partsTiles(boards) ??
    missesMerge(LEAST_BIG_TILE / 2, 0, 1) ??
    risksDeadBoard(LEAST_EXPLAINED * lost) ??
    crowdsBoard(boards)
  );
}

function edgeOf({ right, bottom, alongColumn }: Corner): Edge {
  if (alongColumn) return right ? 'right' : 'left';
  return bottom ? 'bottom' : 'top';
}

function holdsCorner(board: Board): boolean {
  return board[0]![0] === largestTile(board);
}

function holdsEdge(board: Board): boolean {
  return board[0]!.includes(largestTile(board));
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

/** The chance that the new tile gives a board of which this holds. */
export function chanceThat(afterstate: Board, holds: (board: Board) => boolean): number {
  const cells = emptyCells(afterstate);
  let sum = 0;
  for (const cell of cells)
    for (const { tile, chance } of NEW_TILES) if (holds(withTile(afterstate, cell, tile))) sum += chance;
  return sum / cells.length;
}

/** That there are moves, and all of them pull the corner's tile away. */
function riskOfForcedMove(afterstate: Board): number {
  return chanceThat(afterstate, (board) => {
    const legal = legalMoves(board);
    return legal.length > 0 && legal.every((direction) => pullsCorner(board, direction));
  });
}

function blocksCorner({ before, worse, better }: Afterstates): Reason | undefined {
  const tile = largestTile(before);
  const isCornered = (board: Board): boolean =>
    [board[0]!, board.at(-1)!].some((row) => Math.max(row[0]!, row.at(-1)!) >= tile);
  if (isCornered(before) || isCornered(worse)) return undefined;
  const [chance, otherChance] = [worse, better].map((afterstate) =>
    chanceThat(afterstate, (board) =>
      legalMoves(board).some((move) => isCornered(applyMove(board, move).board)),
    ),
  ) as [number, number];
  return otherChance - chance >= DIFFERENCE.grave
    ? { kind: 'blocks-corner', tile, chance, otherChance }
    : undefined;
}

function allowsForcedMove({ worse, better }: Afterstates): Reason | undefined {
  if (!holdsCorner(better)) return undefined;
  const risk = riskOfForcedMove(worse);
  return risk - riskOfForcedMove(better) >= DIFFERENCE.plain
    ? { kind: 'allows-forced-move', tile: worse[0]![0]!, risk }
    : undefined;
}

function pullsFromEdge({ before, worse, better }: Afterstates, edge: Edge): Reason | undefined {
  // A tile may merge where it stands, or slide along the edge. Only one that leaves it lowers the sum.
  const sum = (board: Board): number => board[0]!.reduce((total, tile) => total + tile);
  if (!holdsEdge(before) || sum(worse) >= sum(before) || sum(better) < sum(before)) return undefined;
  const tile = Math.max(...before[0]!.filter((own, place) => worse[0]![place]! < own));
  return tile >= LEAST_BIG_TILE ? { kind: 'unlocks-row', edge, tile } : undefined;
}

function opensEdge({ before, worse, better }: Afterstates, edge: Edge): Reason | undefined {
  const isFull = (board: Board): boolean => !board[0]!.includes(0);
  const isLocked = (board: Board): boolean =>
    isFull(board) && board[0]!.every((tile, place) => tile !== board[0]![place + 1]);
  const opens = holdsEdge(before) && isFull(before) && !isFull(worse) && isLocked(better);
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

/** The neighbours that are equal or one merge apart, the largest first. */
function linksOf(board: Board): { tile: number; other: number }[] {
  const links = [...board, ...transpose(board)].flatMap((line) =>
    line.slice(1).flatMap((next, place) => {
      const [tile, other] = [Math.max(next, line[place]!), Math.min(next, line[place]!)];
      return other >= LEAST_BIG_TILE / 2 && tile <= 2 * other ? { tile, other } : [];
    }),
  );
  return links.sort((a, b) => b.other - a.other || a.tile - b.tile);
}

/** Only if the better move's links are the larger ones, where the two first differ. */
function partsTiles({ worse, better }: Afterstates): Reason | undefined {
  const [kept, links] = [linksOf(worse), linksOf(better)];
  const place = links.findIndex(
    ({ tile, other }, index) => kept[index]?.tile !== tile || kept[index].other !== other,
  );
  const link = links[place];
  if (!link || kept.some(({ tile, other }) => tile === link.tile && other === link.other)) return undefined;
  const isMerged = sumFrom(worse, 2 * link.other) > sumFrom(better, 2 * link.other);
  return isMerged || (kept[place]?.other ?? 0) >= link.other ? undefined : { kind: 'parts-tiles', ...link };
}

function sumFrom(board: Board, least: number): number {
  return cellsOf(board).reduce((sum, tile) => sum + (tile >= least ? tile : 0), 0);
}

function crowdsBoard({ worse, better }: Afterstates): Reason | undefined {
  const [room, otherRoom] = [emptyCells(worse).length, emptyCells(better).length];
  return room < otherRoom
    ? { kind: 'crowds-board', emptyCells: room, otherEmptyCells: otherRoom }
    : undefined;
}
