// Deals the position that a run starts from.
import { InputError } from '../base/errors.ts';
import { MAX_SEED, Random } from '../base/random.ts';
import type { Control } from '../base/time-slices.ts';
import type { Coach } from '../coach/coach.ts';
import { rankMoves } from '../coach/evaluator.ts';
import { valuesIn } from '../drills/assess.ts';
import type { Measure } from '../drills/exercise.ts';
import { MEAN_NEW_TILE, STARTING_TILES, spawnTile } from '../game/history.ts';
import { type Board, cellsOf, largestTile, sizeOf, toRows } from '../rules/board.ts';
import { applyMove, legalMoves } from '../rules/move.ts';
import { type Endgame, formationNamed, isExact, pictureOf } from './formations.ts';
import type { Task } from './task.ts';

/** Best play goes on for so many moves from two new tiles, by when the free cells look as they do in a game. */
const LEAD_IN = { least: 5, most: 12 };
/** The free tiles then add up to no more than about this share of the target. */
const MOST_HEAD_START = 0.4;
const MOST_DEALS = 100;

/**
 * A position that best play reaches in the formation, and in which more than one move keeps a chance. A whole board
 * starts as a new game does. The first deal builds the table, and reports its progress.
 */
export async function deal(
  coach: Coach,
  endgame: Endgame,
  seed: number,
  control: Control = {},
): Promise<Task> {
  const { formation: name, target, corner } = endgame;
  const formation = formationNamed(name);
  if (!formation?.targets.includes(target))
    throw new InputError(`the trainer has no formation ${name} with the target ${target}`);
  const measure: Measure = { kind: isExact(formation, target) ? 'exact' : 'coach', target };
  const picture = pictureOf(endgame);
  const random = new Random(seed);
  const longest = Math.floor((MOST_HEAD_START * target) / MEAN_NEW_TILE);
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const moves = largestTile(picture) && Math.min(random.between(LEAD_IN.least, LEAD_IN.most), longest);
    const start = await leadIn(coach, picture, measure, moves, random.between(0, MAX_SEED), control);
    if (start) return { start, measure, target, formation: name, corner };
  }
  throw new Error(`no position of ${name} could be dealt`);
}

/** Gives undefined if the tiles leave no chance on the way, or no choice at the end. */
async function leadIn(
  coach: Coach,
  picture: Board,
  measure: Measure,
  moves: number,
  seed: number,
  control: Control,
): Promise<Board | undefined> {
  let serial = 0;
  const withNewTile = (before: Board): Board => {
    const cells = cellsOf(before);
    spawnTile(cells, seed, serial++);
    return toRows(cells, sizeOf(before).columns);
  };
  let board = picture;
  while (serial < STARTING_TILES) board = withNewTile(board);
  for (let made = 0; legalMoves(board).length > 0; made++) {
    const values = await valuesIn(coach, { board, measure }, control);
    const choices = Object.values(values).filter((value) => value > 0).length;
    if (choices === 0) break;
    if (made === moves) return choices > 1 ? board : undefined;
    board = withNewTile(applyMove(board, rankMoves(values)[0]!).board);
  }
  return undefined;
}
