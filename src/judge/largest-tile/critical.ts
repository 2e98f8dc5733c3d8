/**
 * Boards with one best path that needs every move. A program that skips that path for any reason, whether or
 * not anyone has thought of it, gets such a board wrong.
 */

import { pickPlaces, type Random } from '../../base/random.ts';
import { type Board, cellsOf, largestTile, toRows } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { applyPath, parsePath } from '../../rules/path.ts';
import { symmetriesOf, transpose } from '../../rules/symmetry.ts';
import { solve } from '../../solver/solve.ts';
import { countTiles } from '../boards.ts';
import { partsBoard, randomBoard } from './families.ts';
import { answerOf } from './statement.ts';

/** A board with more tiles must bring this much more that is new, for each tile, to be preferred. */
const NOVELTY_PER_TILE = 0.25;

interface CriticalBoard {
  readonly board: Board;
  readonly traits: readonly string[];
}

/** The only path of `moves` moves to `target`, if there is just one. Its last move may go either way. */
function findOnlyPath(board: Board, target: number, moves: number): string | undefined {
  const works = (direction: Direction): boolean => {
    const next = applyMove(board, direction);
    return next.moved && solve(next.board, { moves: moves - 1, target }).reachable === true;
  };
  const [only, ...others] = (moves === 1 ? (['L', 'U'] as const) : DIRECTIONS).filter(works);
  if (!only || others.length > 0) return undefined;
  const rest = moves === 1 ? '' : findOnlyPath(applyMove(board, only).board, target, moves - 1);
  return rest === undefined ? undefined : only + rest;
}

/** What a mistaken search might stumble over on this path. It is the same in every symmetry. */
function traitsOf(board: Board, path: string): string[] {
  const directions = parsePath(path);
  const steps = applyPath(board, directions);
  const before = [board, ...steps.map((step) => step.board)];
  const isHorizontal = (direction: Direction): boolean => direction === 'L' || direction === 'R';
  // Each move as the same as, the reverse of, or across an earlier one.
  const relation = (index: number, back: number): string => {
    const [earlier, direction] = [directions[index - back], directions[index]];
    if (!earlier || !direction) return 'none';
    if (isHorizontal(earlier) !== isHorizontal(direction)) return 'across';
    return earlier === direction ? 'same' : 'reverse';
  };
  const gain = (index: number): string => {
    if (!steps[index]?.score) return 'nothing';
    return largestTile(steps[index].board) > largestTile(before[index]!) ? 'record' : 'merge';
  };
  const idleMoves = (index: number): number => DIRECTIONS.length - legalMoves(before[index]!).length;
  // Three equal tiles in a line, where it matters which two merge.
  const hasRun = (index: number): boolean => {
    const lines = isHorizontal(directions[index]!) ? before[index]! : transpose(before[index]!);
    return lines
      .map((line) => line.filter((tile) => tile > 0))
      .some((tiles) => tiles.some((tile, at) => tile === tiles[at + 1] && tile === tiles[at + 2]));
  };
  const indexes = steps.map((_, index) => index);
  return [
    `axis changes ${indexes.map((index) => `${relation(index, 1)} ${relation(index, 2)} ${relation(index, 3)}`)}`,
    `gains ${indexes.map(gain)}`,
    ...indexes.flatMap((index) => [
      `${index} axis changes ${relation(index, 1)} ${relation(index, 2)}`,
      `${index} gains ${gain(index - 2)} ${gain(index - 1)} ${gain(index)}`,
      `${index} ${hasRun(index) ? 'run' : 'pairs'} ${relation(index, 1)} ${relation(index + 1, 1)}`,
      `${index} idle ${idleMoves(index)} ${relation(index, 1)} ${gain(index - 1)}`,
    ]),
  ];
}

function randomCandidate(random: Random, moves: number): Board {
  const side = random.between(3, 5);
  const board =
    random.fraction() < 0.6
      ? partsBoard(random, side, moves)
      : randomBoard(
          random,
          side,
          Math.min(1, random.between(4, moves + 7) / side ** 2),
          random.between(2, 4),
        );
  // A board that lies against a wall has moves that change nothing, which many searches treat specially.
  const settled = random.fraction() < 0.35 ? applyMove(board, 'L') : undefined;
  return settled?.score === 0 ? settled.board : board;
}

/** The board with two cells swapped, or with one tile split in two. */
export function vary(random: Random, board: Board): Board {
  const cells = cellsOf(board);
  const [from, to] = pickPlaces(random, cells.length, 2) as [number, number];
  const splits = cells[from]! > 2 && cells[to] === 0 && random.fraction() < 0.3;
  [cells[from], cells[to]] = splits ? [cells[from]! / 2, cells[from]! / 2] : [cells[to]!, cells[from]!];
  return toRows(cells, board.length);
}

/** Of a few candidates, the one whose traits were seen least. */
function pickRare(
  random: Random,
  candidates: readonly CriticalBoard[],
  traitCounts: ReadonlyMap<string, number>,
): CriticalBoard {
  const rarity = ({ traits }: CriticalBoard): number =>
    traits.reduce((sum, trait) => sum + 1 / traitCounts.get(trait)!, 0);
  const few = Array.from({ length: 4 }, () => random.pick(candidates));
  return few.reduce((rarest, candidate) => (rarity(candidate) > rarity(rarest) ? candidate : rarest));
}

function findCandidates(random: Random, moves: number, tries: number): CriticalBoard[] {
  const candidates: CriticalBoard[] = [];
  const traitCounts = new Map<string, number>();
  const tried = new Set<string>();
  for (let attempt = 0; attempt < tries; attempt++) {
    // Such boards are rare, but their near relatives often are such boards too.
    const isVariation = candidates.length > 0 && attempt > tries / 3;
    const board = isVariation
      ? vary(random, pickRare(random, candidates, traitCounts).board)
      : randomCandidate(random, moves);
    if (tried.has(board.join('/'))) continue;
    tried.add(board.join('/'));
    const target = answerOf(board, moves);
    const path = solve(board, { moves: moves - 1, target }).reachable
      ? undefined
      : findOnlyPath(board, target, moves);
    if (!path) continue;
    const traits = traitsOf(board, path);
    candidates.push({ board, traits });
    for (const trait of traits) traitCounts.set(trait, (traitCounts.get(trait) ?? 0) + 1);
  }
  return candidates;
}

/** Tries so many boards, keeps the `count` whose paths differ most, and gives the eight symmetries of each. */
export function criticalBoards(random: Random, moves: number, tries: number, count: number): Board[] {
  let candidates = findCandidates(random, moves, tries);

  const covered = new Set<string>();
  const chosen: Board[] = [];
  while (chosen.length < count && candidates.length > 0) {
    const worth = candidates.map(
      ({ board, traits }) =>
        traits.filter((trait) => !covered.has(trait)).length - NOVELTY_PER_TILE * countTiles(board),
    );
    const best = candidates[worth.indexOf(Math.max(...worth))]!;
    candidates = candidates.filter((candidate) => candidate !== best);
    for (const trait of best.traits) covered.add(trait);
    chosen.push(best.board);
  }
  return chosen.flatMap(symmetriesOf);
}
