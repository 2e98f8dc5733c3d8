import type { JSX } from 'preact';
import { CORNERS } from '../../coach/review/corner.ts';
import { type Endgame, type Formation, isExact, pictureOf } from '../../trainer/formations.ts';
import { RECENT_RUNS, type Trend, trendOf } from '../../trainer/trend.ts';
import { useReply } from '../coach/reply.tsx';
import type { Session } from '../session/session.ts';
import { Chart } from '../ui/Chart.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Icon, Stat } from '../ui/controls.tsx';
import { redirect } from '../ui/router.ts';
import { formatDay, formatPercent, trainText } from '../ui/screen-texts.ts';
import { BackLink } from './BackLink.tsx';
import { Picture } from './Picture.tsx';
import { endgameRoute } from './routes.ts';
import {
  describeFormation,
  describeResult,
  formatAccuracy,
  isWhole,
  runsOf,
  titleOf,
  underWayIn,
  usualEndgame,
} from './runs.ts';

const MOST_BARS = 60;
/** In the order of `CORNERS`. */
const CORNER_ICONS = ['M6 18V6h12', 'M6 6h12v12', 'M6 6v12h12', 'M18 6v12H6'];

interface FormationPageProps {
  readonly session: Session;
  readonly formation: Formation;
  /** The address holds the choices. */
  readonly chosen: Endgame | undefined;
}

/** The choices before a run, and the runs so far. */
export function FormationPage({ session, formation, chosen }: FormationPageProps): JSX.Element | null {
  const text = trainText.value;
  const runs = runsOf(session);
  if (useReply(runs, runs.refresh).state === 'waiting') return null;
  const endgame = chosen ?? usualEndgame(formation, runs.known);
  const { target, corner } = endgame;
  const change = (changes: Partial<Endgame>): void => redirect(endgameRoute({ ...endgame, ...changes }));
  return (
    <div class="page formation">
      <div class="page-head">
        <BackLink to="train" />
        <h1>{titleOf(formation.name)}</h1>
        <p class="muted">{describeFormation(formation)}</p>
      </div>
      <section class="card setup">
        <Picture board={pictureOf(endgame)} />
        {!isWhole(formation) && (
          <div class="turning">
            <Choices
              title={text.corner}
              choices={[0, 1, 2, 3]}
              value={Number(corner.right) + 2 * Number(corner.bottom)}
              onChoose={(place) =>
                change({ corner: { ...CORNERS[place]!, alongColumn: corner.alongColumn } })
              }
              label={(place) => (
                <>
                  <Icon path={CORNER_ICONS[place]!} />
                  <span class="visually-hidden">{text.corners[place]}</span>
                </>
              )}
            />
            <Choices
              title={text.way}
              choices={[false, true]}
              value={corner.alongColumn}
              onChoose={(alongColumn) => change({ corner: { ...corner, alongColumn } })}
              label={(alongColumn) => (alongColumn ? text.column : text.row)}
            />
          </div>
        )}
        <Choices
          title={text.target}
          choices={formation.targets}
          value={target}
          onChoose={(tile) => change({ target: tile })}
          label={(tile) => `${tile}`}
          note={isExact(formation, target) ? text.exact : text.estimated}
        />
        <a class="button primary" href={`#/${endgameRoute(endgame)}/run`}>
          {underWayIn(endgame, runs.known) ? text.resume : text.start}
        </a>
      </section>
      <section class="card trend">
        <h2>{text.runsTo(target)}</h2>
        <Runs trend={trendOf(runs.known, formation.name, target)} />
        <p class="muted">{text.accuracyNote}</p>
      </section>
    </div>
  );
}

function Runs({ trend: { runs, recent, before, best } }: { trend: Trend }): JSX.Element {
  const text = trainText.value;
  if (recent === undefined) return <p>{text.noRuns}</p>;
  const latest = runs.slice(-RECENT_RUNS);
  const isEstimate = runs.some(({ estimate }) => estimate);
  const bars = runs
    .slice(-MOST_BARS)
    .map(({ accuracy, updatedAt }) => ({ value: accuracy, time: updatedAt }));
  return (
    <>
      <dl class="row">
        <Stat label={text.recent(latest.length)}>{formatAccuracy(recent, isEstimate)}</Stat>
        {before !== undefined && <Stat label={text.before}>{formatAccuracy(before, isEstimate)}</Stat>}
        {best !== undefined && <Stat label={text.best}>{formatAccuracy(best, isEstimate)}</Stat>}
      </dl>
      {bars.length > 1 && (
        <Chart summary={text.chart(bars.length)} bars={bars} top={1} format={formatPercent} />
      )}
      <ul>
        {latest.toReversed().map((run) => (
          <li key={run.key}>
            <span>
              {describeResult(run)}{' '}
              <small>
                {formatDay(run.updatedAt)} · {text.tally(run.moves.length, run.mistakes.length)}
              </small>
            </span>{' '}
            <strong>{formatAccuracy(run.accuracy, run.estimate)}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}
