import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatDuration } from '../../base/duration.ts';
import {
  type CommonestKind,
  countedGames,
  countsAsProgress,
  type Frequency,
  progressOf,
  type TileProgress,
} from '../../game/progress.ts';
import type { Head } from '../storage/patch.ts';
import { Chart } from '../ui/Chart.tsx';
import { Stat } from '../ui/controls.tsx';
import { formatPercent, gamesText } from '../ui/screen-texts.ts';
import { formatNumber } from '../ui/texts.ts';
import { SizeSelect, TileBadge } from './GameList.tsx';
import { sizeName } from './library.ts';
import './progress.css';
import type { Bests } from '../../game/bests.ts';

/** Fewer bars show no trend. */
const LEAST_GAMES_IN_CHART = 3;

/** One size at a time, at first the one that was finished last. `heads` has the latest first. */
export function ProgressCard({ heads }: { heads: readonly Head[] }): JSX.Element {
  const text = gamesText.value;
  const chosen = useSignal('');
  const counted = heads.filter(countsAsProgress);
  const size = counted.find((game) => sizeName(game) === chosen.value) ?? counted[0];
  if (!size) return <p class="muted">{text.noProgress}</p>;

  const games = countedGames(counted, size);
  const { tiles, largestTile, commonestTurningPoint } = progressOf(games, size);
  const meanScore = games.reduce((sum, { score }) => sum + score, 0) / games.length;
  return (
    <section class="card progress-card">
      <div class="row card-head">
        <div>
          <h2>{text.progress(sizeName(size))}</h2>
          <p class="muted">{text.progressNote}</p>
        </div>
        <SizeSelect label={text.progressSize} games={counted} value={sizeName(size)} chosen={chosen} />
      </div>
      <div class="progress-scores">
        <dl class="totals">
          <Stat label={text.played}>{formatNumber(games.length)}</Stat>
          <Stat label={text.meanScore}>{formatNumber(meanScore)}</Stat>
          <Stat label={text.largestTile}>{largestTile}</Stat>
        </dl>
        {games.length >= LEAST_GAMES_IN_CHART && <ScoreChart games={games} />}
      </div>
      {tiles.length > 0 && <TileTable tiles={tiles} />}
      {commonestTurningPoint && <Habit {...commonestTurningPoint} />}
    </section>
  );
}

function TileTable({ tiles }: { tiles: readonly TileProgress[] }): JSX.Element {
  const text = gamesText.value;
  const { recent, earlier } = tiles[0]!;
  const isTimed = tiles.some(({ bestMs }) => bestMs !== undefined);
  return (
    <table class="figures tile-table">
      <thead>
        <tr>
          <th scope="col">{text.made}</th>
          <th scope="col">{text.lastGames(recent.of)}</th>
          {earlier.of > 0 && <th scope="col">{text.gamesBefore(earlier.of)}</th>}
          {isTimed && <th scope="col">{text.bestTime}</th>}
        </tr>
      </thead>
      <tbody>
        {tiles.map((row) => (
          <tr key={row.tile}>
            <th scope="row">
              <TileBadge tile={row.tile} />
            </th>
            <Share {...row.recent} />
            {earlier.of > 0 && <Share {...row.earlier} />}
            {isTimed && <td>{row.bestMs === undefined ? '–' : formatDuration(row.bestMs)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Share({ made, of }: Frequency): JSX.Element {
  return (
    <td class="share" style={{ '--share': made / of }}>
      {formatPercent(made / of)}
    </td>
  );
}

/** A kind from a later release has no name here. */
function Habit({ kind, count, games }: CommonestKind): JSX.Element | null {
  const text = gamesText.value;
  const [, name] = Object.entries(text.kinds).find(([known]) => known === kind) ?? [];
  return name ? (
    <p class="habit">
      {text.commonest} <strong>{name}</strong> <span class="muted">{text.timesInReviews(count, games)}</span>
    </p>
  ) : null;
}

/** The smallest round number that is at least `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return [1, 2, 4, 6, 8, 10].map((step) => step * power).find((round) => round >= value)!;
}

/** A bar for each game, oldest first. `games` has the latest first, and is not empty. */
function ScoreChart({ games }: { games: readonly Head[] }): JSX.Element {
  const bars = games.toReversed().map(({ score, updatedAt }) => ({ value: score, time: updatedAt }));
  const best = games.reduce((highest, { score }) => Math.max(highest, score), 0);
  const summary = gamesText.value.chartSummary(games.length, best);
  return <Chart summary={summary} bars={bars} top={roundUp(best)} format={formatNumber} />;
}

export function BestScores({ bests }: { bests: Bests }): JSX.Element | null {
  const text = gamesText.value;
  const scored = Object.keys(bests).filter((category) => bests[category]);
  const sizes = [...new Set(scored.map((category) => category.replace('-assisted', '')))].sort();
  if (sizes.length === 0) return null;
  const scoreOf = (category: string): string => (bests[category] ? formatNumber(bests[category]) : '–');
  return (
    <section class="card">
      <h2>{text.bests}</h2>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{text.size}</th>
            <th scope="col">{text.unassisted}</th>
            <th scope="col">{text.assisted}</th>
          </tr>
        </thead>
        <tbody>
          {sizes.map((size) => (
            <tr key={size}>
              <th scope="row">{size.replace('x', '×')}</th>
              <td>{scoreOf(size)}</td>
              <td>{scoreOf(`${size}-assisted`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
