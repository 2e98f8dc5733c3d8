// How a player's runs of one formation and target have gone.
import { meanOf } from '../coach/intervals.ts';
import type { Run } from './run.ts';

/** So many runs make a mean. */
export const RECENT_RUNS = 10;

export interface Trend {
  /** Those that count, the oldest first. */
  readonly runs: readonly Run[];
  /** The mean accuracy of the latest of them, and of those before. Absent where there are none. */
  readonly recent: number | undefined;
  readonly before: number | undefined;
  /** The highest accuracy of a run that was played to its end. */
  readonly best: number | undefined;
}

/** The run to go on with. Starting another leaves it behind. */
export function runUnderWay(runs: readonly Run[]): Run | undefined {
  const latest = inOrder(runs).at(-1);
  return latest?.result === null ? latest : undefined;
}

/**
 * A run that was left unfinished had fewer moves to lose accuracy on. It counts only if it lowers the mean, so that
 * leaving neither hides a bad run nor makes a good one.
 */
export function trendOf(all: readonly Run[], formation: string, target: number): Trend {
  const underWay = runUnderWay(all);
  const runs: Run[] = [];
  for (const run of inOrder(all)) {
    if (run.formation !== formation || run.target !== target || run === underWay) continue;
    const mean = meanAccuracy(runs.slice(-RECENT_RUNS));
    const lowersMean = mean !== undefined && run.accuracy < mean;
    if (isFinished(run) || lowersMean) runs.push(run);
  }
  const finished = runs.filter(isFinished);
  return {
    runs,
    recent: meanAccuracy(runs.slice(-RECENT_RUNS)),
    before: meanAccuracy(runs.slice(-2 * RECENT_RUNS, -RECENT_RUNS)),
    best:
      finished.length > 0 ? finished.reduce((most, { accuracy }) => Math.max(most, accuracy), 0) : undefined,
  };
}

function inOrder(runs: readonly Run[]): Run[] {
  return runs.toSorted((a, b) => a.startedAt - b.startedAt || (a.key < b.key ? -1 : 1));
}

function isFinished({ result }: Run): boolean {
  return result !== null && result !== 'given-up';
}

function meanAccuracy(runs: readonly Run[]): number | undefined {
  return runs.length > 0 ? meanOf(runs.map(({ accuracy }) => accuracy)) : undefined;
}
