import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LESSON_NAMES } from '../../puzzle/course.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { Icon } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { puzzleText } from '../ui/screen-texts.ts';
import { language, shellText } from '../ui/texts.ts';
import type { Attempts } from './attempts.ts';
import './hub.css';

export function PuzzleHub({ attempts }: { attempts: Attempts }): JSX.Element {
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
    <div class="page puzzle-hub">
      <h1>{shellText.value.puzzles}</h1>
      <p class="muted">{text.intro}</p>
      <section class="card daily">
        <time class="calendar fill-11" dateTime={day}>
          <span>{month}</span> {Number(day.slice(8))}
        </time>
        <div>
          <h2>{text.daily}</h2>
          <p class="muted">
            {text.dailyNote} {streak > 0 && text.streak(streak)}
          </p>
        </div>
        <a class={dailyIsSolved ? 'button' : 'button primary'} href="#/puzzles/daily">
          {dailyIsSolved ? text.seeResult : text.playDaily}
        </a>
      </section>

      <h2>{text.course}</h2>
      <ol class="lessons">
        {LESSON_NAMES.map((name, index) => (
          <li key={name}>
            <a class="card" href={`#/puzzles/lesson/${name}`}>
              {attempts.isSolved(`lesson/${name}`) ? (
                <span class="badge solved" role="img" aria-label={text.done}>
                  <Icon path={icons.CHECK} />
                </span>
              ) : (
                <span class="badge">{index + 1}</span>
              )}
              {text.lessons[name][0]}
            </a>
          </li>
        ))}
      </ol>

      <h2>{text.endless}</h2>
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
    </div>
  );
}
