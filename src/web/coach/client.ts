import { proxy, type Remote } from 'comlink';
import type { Hint } from '../../coach/coach.ts';
import type { MoveValues } from '../../coach/evaluator.ts';
import type { Analysis } from '../../coach/review/analysis.ts';
import type { Assessment } from '../../coach/review/assessment.ts';
import type { PlayerModel } from '../../coach/review/player-model.ts';
import type { Warning } from '../../coach/review/reviewer.ts';
import type { History } from '../../game/history.ts';
import type { Board } from '../../rules/board.ts';
import { connectTo } from '../engine/connect.ts';
import { notices } from '../ui/notices.ts';
import type { CoachService } from './coach-worker.ts';
import type { OddsQuestion, OddsReply } from './odds-reply.ts';

/** Long enough for a strong answer, and too short to notice. */
export const HINT_MS = 30;

/** The coach has a worker of its own, so a long solve never holds up a hint. */
export const askCoach = connectTo<CoachService>(
  () => new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' }),
);

/** A hint shows that a complaint about the coach no longer holds. Other answers may need no network. */
export async function hintInWorker(board: Board, ms: number = HINT_MS): Promise<Hint> {
  const hint = await askCoach((coach) => coach.hint(board, ms));
  notices.dismiss('coach');
  return hint;
}

let lastHint: Promise<unknown> = Promise.resolve();

/** For boards that change fast: a question that is aborted while it waits in the queue is never asked. */
export function queueHint(board: Board, signal: AbortSignal): Promise<Hint> {
  const hint = lastHint.then(() => {
    signal.throwIfAborted();
    return hintInWorker(board);
  });
  lastHint = hint.catch(() => undefined);
  return hint;
}

export function warnInWorker(history: History, values: MoveValues): Promise<Warning | undefined> {
  return askCoach((coach) => coach.warn(history, values));
}

let lastTaskId = 0;

export function askUntilAborted<T>(
  signal: AbortSignal,
  call: (coach: Remote<CoachService>, id: number) => Promise<T>,
): Promise<T> {
  const id = ++lastTaskId;
  return askCoach((coach) => {
    signal.addEventListener('abort', () => coach.stop(id));
    return call(coach, id);
  });
}

export function reviewInWorker(
  history: History,
  signal: AbortSignal,
  onProgress: (share: number, isOfTable: boolean) => void,
): Promise<Analysis> {
  return askUntilAborted(signal, (coach, id) => coach.review(id, history, proxy(onProgress)));
}

export function assessInWorker(
  board: Board,
  player: PlayerModel,
  signal: AbortSignal,
): Promise<Assessment | undefined> {
  return askUntilAborted(signal, (coach, id) => coach.assess(id, board, player));
}

export function oddsInWorker(
  question: OddsQuestion,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<OddsReply> {
  return askUntilAborted(signal, async (coach, id) => coach.odds(id, question, proxy(onProgress)));
}
