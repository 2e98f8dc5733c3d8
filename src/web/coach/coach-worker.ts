import { expose } from 'comlink';
import { Coach, type Hint } from '../../coach/coach.ts';
import { networkUrls } from '../../coach/networks.ts';
import type { ReviewProgress } from '../../coach/options.ts';
import { type Review, review } from '../../coach/review.ts';
import type { History } from '../../game/history.ts';
import type { Board } from '../../rules/board.ts';
import { loadNetwork, prefetchNetworks } from './download.ts';

/** Autoplay asks many times a second. */
const PREFETCH_RETRY_MS = 1000;

const coach = new Coach((name) => loadNetwork(networkUrls()[name]));
let reviewing = new AbortController();

let prefetchAt = 0;

/** The first answer has the connection to itself. What could not be fetched is tried again after a later one. */
function thenPrefetch<T>(answer: T): T {
  if (Date.now() < prefetchAt) return answer;
  prefetchAt = Number.POSITIVE_INFINITY;
  prefetchNetworks().catch(() => {
    prefetchAt = Date.now() + PREFETCH_RETRY_MS;
  });
  return answer;
}

const service = {
  hint: (board: Board, ms: number): Promise<Hint> => coach.hint(board, ms).then(thenPrefetch),

  review(history: History, onProgress: (progress: ReviewProgress) => void): Promise<Review> {
    reviewing = new AbortController();
    return review(coach, history, { signal: reviewing.signal, onProgress }).then(thenPrefetch);
  },

  stopReview: (): void => reviewing.abort(),
};

export type CoachService = typeof service;

expose(service);
