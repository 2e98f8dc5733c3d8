// Grades the moves of a strong 3×4 or 4×4 game by exact chances, where its large tiles leave few cells free.
import { type Control, TimeSlices } from '../../base/time-slices.ts';
import type { History } from '../../game/history.ts';
import { type GameStep, Replay } from '../../game/replay.ts';
import { OddsError } from '../../odds/limits.ts';
import { pose } from '../../odds/question.ts';
import { outlookOf, Table } from '../../odds/table.ts';
import { type Board, cellsOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove, type MoveResult } from '../../rules/move.ts';
import type { Coach } from '../coach.ts';
import type { MoveValues } from '../evaluator.ts';
import { SURVIVAL_MOVES } from './ending.ts';
import { bestOf, gradeOf, isError, type ReviewedMove } from './grades.ts';

/** By the number of cells. Before this tile, a crowded board is a mess to be cleared, and no endgame. */
const LEAST_LARGEST_TILE: Readonly<Record<number, number>> = { 12: 1024, 16: 8192 };
/** Each target, and the most free cells on which its table stays near a million afterstates. */
const TARGETS = [
  { goal: 256, mostFree: 8 },
  { goal: 128, mostFree: 8 },
  { goal: 64, mostFree: 9 },
  { goal: 32, mostFree: 9 },
];
/** No new work begins after so many bytes of tables, which are about three million afterstates. */
const BUDGET_BYTES = 24 * 2 ** 20;
/** What it costs to start a sweep, however little that finds. */
const BYTES_PER_SWEEP = 2 ** 17;
/** Below this chance the large tiles have to move, so the question is the wrong one. */
export const LEAST_BEST_CHANCE = 0.1;
/** The free game has to show this much of a move's loss too. */
const CONFIRMING_SHARE = 0.25;
const CONFIRMING_DEPTH = 3;

interface EndgamePosition {
  /** Of the move that is played from it, counted from 1. */
  readonly number: number;
  readonly board: Board;
  readonly goal: number;
}

/** In the order of the game. The budget goes to the last endgames first, since one of them ended the game. */
export async function gradeEndgames(
  history: History,
  coach: Coach,
  { signal, onProgress }: Control,
): Promise<ReviewedMove[]> {
  const replay = new Replay(history);
  const moves: ReviewedMove[] = [];
  // Tables that an earlier review left would stretch the budget, and change the result.
  const tables = new BudgetedTables();
  const slices = new TimeSlices();
  for (const endgame of endgamesOf(replay).reverse()) {
    for (const position of endgame) {
      signal?.throwIfAborted();
      const chances = await tables.chancesOf(position, signal);
      if (!chances) break;
      moves.push(await gradeMove(replay, position, chances, coach));
      if (!slices.due) continue;
      onProgress?.(tables.spentShare);
      await slices.pause();
    }
  }
  return moves.sort((a, b) => a.number - b.number);
}

/** Whether a game that has come to this board may have had endgames. */
export function isLateEnough(board: Board): boolean {
  const cells = cellsOf(board);
  return Math.max(...cells) >= (LEAST_LARGEST_TILE[cells.length] ?? Number.POSITIVE_INFINITY);
}

/** The largest target that leaves few enough cells free. */
function goalOf(board: Board): number | undefined {
  if (!isLateEnough(board)) return undefined;
  const cells = cellsOf(board);
  return TARGETS.find(({ goal, mostFree }) => cells.filter((tile) => tile < goal).length <= mostFree)?.goal;
}

/** The runs of positions that have the same target and the same cells kept. The first of each solves the rest. */
function endgamesOf(replay: Replay): EndgamePosition[][] {
  const endgames: EndgamePosition[][] = [];
  let last = '';
  replay.seek(0);
  for (let step = replay.forward(); step; step = replay.forward()) {
    const board = step.before;
    const goal = goalOf(board);
    const shape = goal ? `${goal} ${cellsOf(board).map((tile) => (tile < goal ? 0 : tile))}` : '';
    if (goal && shape !== last) endgames.push([]);
    if (goal) endgames.at(-1)!.push({ number: replay.position, board, goal });
    last = shape;
  }
  return endgames;
}

/** Counts work and never time, so that every device grades the same moves. */
class BudgetedTables {
  readonly #tables = new Map<string, Table>();
  #spent = 0;

  get spentShare(): number {
    return Math.min(this.#spent / BUDGET_BYTES, 1);
  }

  /** Undefined if they are not known yet and the budget is spent, or if the engine turns the board down. */
  async chancesOf(
    { board, goal }: EndgamePosition,
    signal: Control['signal'],
  ): Promise<MoveValues | undefined> {
    try {
      const { moves, subgame } = pose(board, goal);
      if (!subgame) return outlookOf(moves, [])?.values;
      const table = this.#tables.get(subgame.variant.name) ?? new Table(subgame.variant);
      const lookUp = (): MoveValues | undefined =>
        outlookOf(moves, table.heldAt(subgame.roots[0]!.sum))?.values;
      const known = lookUp();
      if (known || this.#spent >= BUDGET_BYTES) return known;
      this.#tables.set(subgame.variant.name, table);
      const before = table.bytes;
      await table.extend(subgame, { signal });
      this.#spent += table.bytes - before + BYTES_PER_SWEEP;
      return lookUp();
    } catch (error) {
      if (error instanceof OddsError) return undefined;
      throw error;
    }
  }
}

/** Whether a move shifts a tile of `goal` or more. */
export function shiftsKept({ slides }: MoveResult, goal: number): boolean {
  return slides.some(
    ({ tile, from, to }) => tile >= goal && (from.row !== to.row || from.column !== to.column),
  );
}

async function gradeMove(
  replay: Replay,
  position: EndgamePosition,
  chances: MoveValues,
  coach: Coach,
): Promise<ReviewedMove> {
  const { number, board, goal } = position;
  const played = replay.path(number - 1, number) as Direction;
  const best = bestOf(chances, played);
  const loss = chances[best]! - chances[played]!;
  const grade = gradeOf(loss, Object.keys(chances).length);
  const stands =
    chances[best]! >= LEAST_BEST_CHANCE &&
    (!isError(grade) ||
      (!shiftsKept(applyMove(board, played), goal) &&
        !escapes(replay, position) &&
        (await freeLoss(board, played, best, coach)) >= CONFIRMING_SHARE * loss));
  const kept = cellsOf(board).filter((tile) => tile >= goal).length;
  return { number, played, best, values: chances, grade: stands ? grade : null, goal, kept };
}

/** Whether the player went on to shift a kept tile, which the chances count as failure, and lived. */
function escapes(replay: Replay, { number, goal }: EndgamePosition): boolean {
  const makesGoal = ({ merges }: GameStep): boolean => merges.some(({ tile }) => tile === goal);
  replay.seek(number);
  let hasShifted = false;
  for (let step = replay.forward(); step; step = replay.forward()) {
    hasShifted ||= shiftsKept(step, goal);
    if (makesGoal(step)) return hasShifted;
  }
  return false;
}

/** The larger of two signs that a move is worse when any tile may move: in survival, and in points to come. */
async function freeLoss(board: Board, played: Direction, best: Direction, coach: Coach): Promise<number> {
  const survival = (move: Direction): number => coach.reviewer.playOuts.survival(board, move, SURVIVAL_MOVES);
  const { values } = await coach.hint(board, { depth: CONFIRMING_DEPTH });
  return Math.max(survival(best) - survival(played), 1 - values[played]! / Math.max(values[best]!, 1));
}
