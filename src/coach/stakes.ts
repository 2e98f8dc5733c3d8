/** How much the choice of a move matters, for whatever puts a hint into words. */
import { type Board, largestTile, sizeOf } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { applyMove } from '../rules/move.ts';
import type { Hint } from './coach.ts';

/** Moves are safe if the best all but surely makes the goal, and each keeps nearly as much. */
const SURE_CHANCE = 0.99;
const SAFE_CHANCE = 0.98;
/** Estimated chances that differ by less are about as good. */
const CLOSE_CHANCE = 0.02;
/** Below this chance the goal is out of reach, and a player plays for points. */
export const LEAST_LIVE_CHANCE = 0.05;
/** Below this tile, nobody minds where their tiles are. */
const LEAST_ANCHOR = 64;

export type Stakes =
  /** There is one legal move. */
  | { readonly kind: 'forced' }
  /** The coach knows only which moves it prefers. */
  | { readonly kind: 'unsure' }
  /** The moves differ in points, and not in a chance that matters. */
  | { readonly kind: 'points' }
  /** Each move all but surely makes the goal, or the chances hardly differ, or they do. */
  | { readonly kind: 'safe' | 'close' | 'chances'; readonly goal: number; readonly chance: number };

/** Takes a hint that has a legal move. `chance` is the best move's. */
export function stakesOf({ best, values, estimate, goal, chances }: Hint): Stakes {
  if (Object.keys(values).length === 1) return { kind: 'forced' };
  if (!estimate) return { kind: 'points' };
  if (!chances || !goal) return { kind: 'unsure' };
  const chance = chances[best!]!;
  const others = (Object.keys(chances) as Direction[])
    .filter((move) => move !== best)
    .map((move) => chances[move]!);
  const [least, next] = [Math.min(...others), Math.max(...others)];
  if (chance < LEAST_LIVE_CHANCE || next - chance >= CLOSE_CHANCE) return { kind: 'points' };
  if (chance >= SURE_CHANCE) return { kind: least >= SAFE_CHANCE ? 'safe' : 'chances', goal, chance };
  return { kind: chance - least < CLOSE_CHANCE ? 'close' : 'chances', goal, chance };
}

/** The moves that lift the largest tile off its corner, where the best move does not. The coach mends that, but few people do. */
export function needlessPulls(board: Board, { best, values }: Hint): Direction[] {
  const { rows, columns } = sizeOf(board);
  const anchor = largestTile(board);
  const corners = [0, rows - 1].flatMap((row) => [0, columns - 1].map((column) => ({ row, column })));
  const corner = corners.find(({ row, column }) => board[row]![column] === anchor);
  if (!corner || anchor < LEAST_ANCHOR) return [];
  const keepsAnchor = (move: Direction): boolean =>
    applyMove(board, move).board[corner.row]![corner.column]! >= anchor;
  if (!keepsAnchor(best!)) return [];
  return (Object.keys(values) as Direction[]).filter((move) => !keepsAnchor(move));
}

/** A chance in whole percent. Rounding must not make it look certain or impossible. */
export function formatChance(chance: number): string {
  if (chance < 1 && chance > 0.99) return '>99%';
  return chance > 0 && chance < 0.01 ? '<1%' : `${Math.round(100 * chance)}%`;
}
