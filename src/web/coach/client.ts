import { proxy } from 'comlink';
import type { Hint } from '../../coach/coach.ts';
import type { ReviewProgress } from '../../coach/options.ts';
import type { Review } from '../../coach/review.ts';
import type { Game } from '../../game/game.ts';
import type { Board } from '../../rules/board.ts';
import { type Ask, connectTo } from '../engine/connect.ts';
import { notices } from '../ui/notices.ts';
import type { CoachService } from './coach-worker.ts';

/** Long enough for a strong answer, and too short to notice. */
export const HINT_MS = 30;

/** The coach has a worker of its own, so a long solve never holds up a hint. */
const askWorker = connectTo<CoachService>(
  () => new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' }),
);

/** Any answer shows that a complaint about the coach no longer holds. */
const askCoach: Ask<CoachService> = async (call) => {
  const answer = await askWorker(call);
  notices.dismiss('coach');
  return answer;
};

export function hintInWorker(board: Board, ms: number = HINT_MS): Promise<Hint> {
  return askCoach((coach) => coach.hint(board, ms));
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

/** One review runs at a time: abort it before starting the next. */
export function reviewInWorker(
  game: Game,
  signal: AbortSignal,
  onProgress: (progress: ReviewProgress) => void,
): Promise<Review> {
  return askCoach((coach) => {
    signal.addEventListener('abort', () => coach.stopReview());
    return coach.review(game.history, proxy(onProgress));
  });
}
