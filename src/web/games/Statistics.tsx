import type { JSX } from 'preact';
import type { Bests } from '../../game/bests.ts';
import type { Head } from '../storage/patch.ts';
import { Stat } from '../ui/controls.tsx';
import { gamesText } from '../ui/screen-texts.ts';
import { formatNumber } from '../ui/texts.ts';
import { totalsOf } from './library.ts';

export function Totals({ games }: { games: readonly Head[] }): JSX.Element {
  const text = gamesText.value;
  const { played, wins, meanScore, largestTile } = totalsOf(games);
  return (
    <dl class="card totals">
      <Stat label={text.played}>{formatNumber(played)}</Stat>
      <Stat label={text.wins}>{formatNumber(wins)}</Stat>
      <Stat label={text.meanScore}>{formatNumber(meanScore)}</Stat>
      <Stat label={text.largestTile}>{largestTile || '–'}</Stat>
    </dl>
  );
}

export function BestScores({ bests }: { bests: Bests }): JSX.Element {
  const text = gamesText.value;
  const scored = Object.keys(bests).filter((category) => bests[category]);
  const sizes = [...new Set(scored.map((category) => category.replace('-assisted', '')))].sort();
  const scoreOf = (category: string): string => (bests[category] ? formatNumber(bests[category]) : '–');
  return (
    <section class="card bests">
      <h2>{text.bests}</h2>
      <table>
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
