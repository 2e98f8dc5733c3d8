import { expose } from 'comlink';
import { Coach, type Hint } from '../../coach/coach.ts';
import type { MoveValues } from '../../coach/evaluator.ts';
import { networkUrls } from '../../coach/networks.ts';
import type { Assessment, Player } from '../../coach/review/assessment.ts';
import type { Story, Warning } from '../../coach/review/reviewer.ts';
import type { History } from '../../game/history.ts';
import type { Board } from '../../rules/board.ts';
import { loadNetwork, prefetchNetworks } from './download.ts';

/** Autoplay asks many times a second. */
const PREFETCH_RETRY_MS = 1000;

const coach = new Coach((name) => loadNetwork(networkUrls()[name]));
const tasks = new Map<number, AbortController>();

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

/** Runs work that `stop` can end. */
function stoppable<T>(id: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  tasks.set(id, stopping);
  return work(stopping.signal).finally(() => tasks.delete(id));
}

const service = {
  hint: (board: Board, ms: number): Promise<Hint> => coach.hint(board, ms).then(thenPrefetch),

  warn: (history: History, values: MoveValues): Promise<Warning | undefined> =>
    coach.reviewer.warn(history, values),

  review: (id: number, history: History, onProgress: (share: number) => void): Promise<Story> =>
    stoppable(id, (signal) => coach.reviewer.tell(history, { signal, onProgress })).then(thenPrefetch),

  assess: (id: number, board: Board, player: Player): Promise<Assessment | undefined> =>
    stoppable(id, (signal) => coach.reviewer.assess(board, player, { signal })),

  stop: (id: number): void => tasks.get(id)?.abort(),
};

export type CoachService = typeof service;

expose(service);
