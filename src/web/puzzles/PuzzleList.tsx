import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LESSON_NAMES } from '../../puzzle/course.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { Icon } from '../ui/controls.tsx';
import { puzzleText } from '../ui/screen-texts.ts';
import { language } from '../ui/texts.ts';
import type { Attempts } from './attempts.ts';
import './list.css';
import * as icons from '../ui/screen-icons.ts';

export function PuzzleList({ attempts }: { attempts: Attempts }): JSX.Element {
  const text = puzzleText.value;
  // A timer set for midnight would miss it on a device that sleeps.
  useLayoutEffect(() => {
    const timer = setInterval(attempts.checkDate, 1000);
    return () => clearInterval(timer);
  }, [attempts]);
  const day = attempts.today.value;
  const dailyIsSolved = attempts.isSolved(`daily/${day}`);
  const streak = attempts.streak(day);
  const month = new Date(`${day}T12:00`).toLocaleDateString(language.value, { month: 'short' });
  return (
    <section class="puzzle-list">
      <h2>{text.title}</h2>
      <p class="muted">{text.intro}</p>
      <div class="card daily">
        <time class="calendar fill-11" dateTime={day}>
          <span>{month}</span> {Number(day.slice(8))}
        </time>
        <div>
          <h3>{text.daily}</h3>
          <p class="muted">
            {text.dailyNote} {streak > 0 && text.streak(streak)}
          </p>
        </div>
        <a class="button" href="#/puzzles/daily">
          {dailyIsSolved ? text.seeResult : text.playDaily}
        </a>
      </div>

      <ul class="levels">
        {LEVELS.map((level, index) => (
          <li key={level}>
            <a class="card" href={`#/puzzles/${level}`}>
              <span class={`pips fill-${4 + 2 * index}`} aria-hidden="true">
                {'●'.repeat(index + 1)}
              </span>
              <h3>{text.levels[level]}</h3>
              <p class="muted">{text.levelNotes[level]}</p>
              <p class="muted">
                {text.solvedCount(attempts.ofLevel(level).filter(({ solved }) => solved).length)}
              </p>
            </a>
          </li>
        ))}
      </ul>

      <h3>{text.course}</h3>
      <ol class="lessons">
        {LESSON_NAMES.map((name, index) => (
          <li key={name}>
            <a class="card" href={`#/puzzles/lesson/${name}`}>
              <Badge number={index + 1} isSolved={attempts.isSolved(`lesson/${name}`)} />
              {text.lessons[name][0]}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A lesson's number, or its tick. */
export function Badge({ number, isSolved }: { number: number; isSolved: boolean }): JSX.Element {
  if (!isSolved) return <span class="badge">{number}</span>;
  return (
    <span class="badge solved" role="img" aria-label={puzzleText.value.done}>
      <Icon path={icons.CHECK} />
    </span>
  );
}
