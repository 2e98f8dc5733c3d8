import { CORNERS } from '../../coach/review/corner.ts';
import { cellsOf, sizeOf } from '../../rules/board.ts';
import {
  type Endgame,
  FORMATIONS,
  type Formation,
  formationNamed,
  freeCells,
} from '../../trainer/formations.ts';
import type { Run } from '../../trainer/run.ts';
import { runUnderWay, type Trend } from '../../trainer/trend.ts';
import type { Session } from '../session/session.ts';
import { RUN_JOURNAL } from '../storage/merging.ts';
import { formatPercent, gamesText, trainText } from '../ui/screen-texts.ts';
import { Collection } from './collection.ts';
import { endgameRoute } from './routes.ts';

const runsBySession = new WeakMap<Session, Collection<Run>>();

/** The player's runs of the formations. */
export function runsOf(session: Session): Collection<Run> {
  if (!runsBySession.has(session))
    runsBySession.set(
      session,
      new Collection(session.host, RUN_JOURNAL, () => gamesText.value.unreadableRuns),
    );
  return runsBySession.get(session)!;
}

/** Rounding never makes a run look perfect. */
export function formatAccuracy(accuracy: number, isEstimate = false): string {
  const figure = accuracy > 1 - 1e-9 ? formatPercent(1) : formatPercent(Math.min(accuracy, 0.999), 1);
  return isEstimate ? `≈${figure}` : figure;
}

export function formatRecent({ runs, recent }: Trend): string | undefined {
  return recent === undefined ? undefined : formatAccuracy(recent, runs.at(-1)!.estimate);
}

/** Gives undefined for a formation that this release does not have. */
export function endgameOf({ formation = '', target, corner }: Run): Endgame | undefined {
  return corner && formationNamed(formation)?.targets.includes(target)
    ? { formation, target, corner }
    : undefined;
}

/** The run to go on with, if it is of this very endgame. */
export function underWayIn(endgame: Endgame, runs: readonly Run[]): Run | undefined {
  const run = runUnderWay(runs);
  const dealt = run && endgameOf(run);
  return dealt && endgameRoute(dealt) === endgameRoute(endgame) ? run : undefined;
}

export function isWhole({ layout }: Formation): boolean {
  return cellsOf(layout).every((place) => place === 0);
}

/** The tile of the formation's latest run, in the corner of the latest run on its size. */
export function usualEndgame(formation: Formation, runs: readonly Run[]): Endgame {
  const latestOf = (isLike: (other: Formation) => boolean): Endgame | undefined => {
    const names = FORMATIONS.filter(isLike).map(({ name }) => name);
    const like = runs.filter((run) => names.includes(run.formation!));
    return like.length > 0
      ? endgameOf(like.reduce((a, b) => (b.startedAt > a.startedAt ? b : a)))
      : undefined;
  };
  return {
    formation: formation.name,
    target: latestOf((other) => other === formation)?.target ?? formation.usualTarget,
    corner: latestOf((other) => sizeName(other) === sizeName(formation))?.corner ?? CORNERS[0]!,
  };
}

function sizeName({ layout }: Formation): string {
  const { rows, columns } = sizeOf(layout);
  return `${rows}×${columns}`;
}

/** Players' names for formations are the same in every language. */
export function titleOf(name: string): string {
  return name.replace('x', '×').replace(/(.+)-(.+)/, '$2 ($1)');
}

export function describeFormation(formation: Formation): string {
  const text = trainText.value;
  return isWhole(formation) ? text.wholeBoard : text.freeCells(freeCells(formation));
}

export function describeResult({ result, target }: Run): string {
  const text = trainText.value;
  return result === 'made' ? text.made(target) : text.results[result ?? 'given-up'];
}
