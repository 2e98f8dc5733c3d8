import { expose } from 'comlink';
import { Coach, type Hint } from '../../coach/coach.ts';
import type { ReviewProgress } from '../../coach/options.ts';
import { type Review, review } from '../../coach/review.ts';
import type { History } from '../../game/history.ts';
import type { Board } from '../../rules/board.ts';
import { loadNetwork, prefetchNetworks } from './download.ts';

const coach = new Coach(loadNetwork);
let reviewing = new AbortController();

let prefetching = false;

/** The first answer has the connection to itself. */
function thenPrefetch<T>(answer: T): T {
  if (!prefetching) prefetchNetworks();
  prefetching = true;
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
