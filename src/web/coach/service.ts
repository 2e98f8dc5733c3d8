// What the coach's worker answers.
import type { Control } from '../../base/time-slices.ts';
import type { Coach, Hint } from '../../coach/coach.ts';
import type { Findings } from '../../coach/review/findings.ts';
import { findingsOf } from '../../coach/review/review.ts';
import { assess } from '../../drills/assess.ts';
import type { Exercise } from '../../drills/exercise.ts';
import type { History } from '../../game/history.ts';
import { OddsError, type OddsRefusal } from '../../odds/limits.ts';
import type { TableName } from '../../odds/odds.ts';
import type { Board } from '../../rules/board.ts';
import { deal } from '../../trainer/deal.ts';
import type { Endgame } from '../../trainer/formations.ts';
import type { CallControl } from '../engine/connect.ts';
import type { TableDatabase } from './table-database.ts';

export interface OddsRequest {
  readonly board: Board;
  /** Without it, the expected score is asked for. */
  readonly target: number | undefined;
  /** Whether the player has asked for work that takes seconds. */
  readonly mayTakeLong: boolean;
}

/** A refusal is a value, since an error would lose its reason on the way out of the worker. */
export type OddsReply =
  | { readonly kind: 'odds'; readonly hint: Hint }
  | { readonly kind: 'takes-long' }
  /** `stopped` is work that was begun, and then reached the limit on memory. */
  | { readonly kind: 'refused'; readonly reason: OddsRefusal | 'stopped' };

/** How far a review or the table before it has come, or what the review has found so far. */
export type ReviewProgress = { readonly share: number; readonly isOfTable: boolean } | Findings;

export type CoachService = ReturnType<typeof coachService>;

export function coachService(coach: Coach, database: TableDatabase) {
  const { odds } = coach;
  return {
    /** Aborting the work for an exact hint gives an estimate. */
    hint: ({ board, ms }: { board: Board; ms: number }, control: CallControl) =>
      coach.hint(board, { ms }, control),

    review: (history: History, { signal, onProgress }: CallControl<ReviewProgress>) =>
      findingsOf(coach, history, {
        signal,
        buildTable: false,
        onProgress: (share) => onProgress({ share, isOfTable: false }),
        onTableProgress: (share) => onProgress({ share, isOfTable: true }),
        onFindings: onProgress,
      }),

    assess: (exercise: Exercise, control: CallControl) => assess(coach, exercise, control),

    deal: ({ endgame, seed }: { endgame: Endgame; seed: number }, control: CallControl) =>
      deal(coach, endgame, seed, control),

    odds: (request: OddsRequest, control: CallControl) => replyTo(coach, request, control),

    hasTable: (table: TableName) => odds.hasTable(table),

    buildTable: (table: TableName, control: CallControl) => odds.buildTable(table, control),

    tableBytes: async () => odds.cache.unstoredBytes + (await database.bytes().catch(() => 0)),

    removeTables: () => odds.cache.clear(),

    forgetTables: () => odds.cache.forget(),
  };
}

async function replyTo(
  coach: Coach,
  { board, target, mayTakeLong }: OddsRequest,
  control: Control,
): Promise<OddsReply> {
  const forecast = await coach.odds.forecast(board, target);
  if (!forecast.possible) return { kind: 'refused', reason: forecast.reason };
  if (forecast.cost === 'table') return { kind: 'refused', reason: 'needs-table' };
  if (forecast.cost === 'seconds' && !mayTakeLong) return { kind: 'takes-long' };
  try {
    return { kind: 'odds', hint: await coach.exactHint(board, { ...control, target, buildTable: false }) };
  } catch (error) {
    if (!(error instanceof OddsError)) throw error;
    return { kind: 'refused', reason: error.reason === 'too-large' ? 'stopped' : error.reason };
  }
}
