import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { STRATEGY_LESSON_NAMES } from '../../drills/strategy-course.ts';
import { LESSON_NAMES } from '../../puzzle/course.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { largestTile } from '../../rules/board.ts';
import { tileClass } from '../board/tile.ts';
import { type Drills, describeDrills } from '../practice/drills.ts';
import { PRACTICE_STARTS, practiceRoute } from '../practice/starts.ts';
import { Icon } from '../ui/controls.tsx';
import { practiceText, puzzleText } from '../ui/screen-texts.ts';
import { language, shellText } from '../ui/texts.ts';
import type { Attempts } from './attempts.ts';
import './hub.css';
import * as icons from '../ui/screen-icons.ts';

export function PuzzleHub({ attempts, drills }: { attempts: Attempts; drills: Drills }): JSX.Element {
  const text = puzzleText.value;
  const practice = practiceText.value;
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

      <DrillsCard drills={drills} today={day} />

      <Course
        title={text.course}
        kind="lesson"
        names={LESSON_NAMES}
        texts={text.lessons}
        attempts={attempts}
      />
      <Course
        title={practice.course}
        kind="strategy"
        names={STRATEGY_LESSON_NAMES}
        texts={practice.lessons}
        attempts={attempts}
      />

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

      <h2>{practice.practice}</h2>
      <p class="muted">{practice.practiceNote}</p>
      <ul class="starts">
        {PRACTICE_STARTS.map((board) => {
          const tile = largestTile(board);
          return (
            <li key={tile}>
              <a
                class={tileClass(tile)}
                href={`#/${practiceRoute(board)}`}
                aria-label={practice.startAt(tile)}
              >
                {tile}
              </a>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function DrillsCard({ drills, today }: { drills: Drills; today: string }): JSX.Element {
  const text = practiceText.value;
  useLayoutEffect(() => {
    drills.refresh();
  }, [drills]);
  return (
    <section class="card drills">
      <div>
        <h2>{text.drills}</h2>
        <p class="muted">{describeDrills(drills, today)}</p>
      </div>
      {drills.all.value.length > 0 && (
        <div class="row push">
          <a class="button" href="#/puzzles/drills">
            {text.allDrills}
          </a>
          {drills.due(today).length > 0 && (
            <a class="button primary" href="#/puzzles/drills/due">
              {text.start}
            </a>
          )}
        </div>
      )}
    </section>
  );
}

interface CourseProps<Name extends string> {
  readonly title: string;
  /** With a lesson's name, it makes both the lesson's route and the key of its attempt. */
  readonly kind: 'lesson' | 'strategy';
  readonly names: readonly Name[];
  /** Each lesson's title, and its note. */
  readonly texts: Readonly<Record<Name, readonly string[]>>;
  readonly attempts: Attempts;
}

/** A course's lessons on the hub, each with its number or a tick. */
function Course<Name extends string>(props: CourseProps<Name>): JSX.Element {
  const { title, kind, names, texts, attempts } = props;
  return (
    <>
      <h2>{title}</h2>
      <ol class="lessons">
        {names.map((name, index) => (
          <li key={name}>
            <a class="card" href={`#/puzzles/${kind}/${name}`}>
              {attempts.isSolved(`${kind}/${name}`) ? (
                <span class="badge solved" role="img" aria-label={puzzleText.value.done}>
                  <Icon path={icons.CHECK} />
                </span>
              ) : (
                <span class="badge">{index + 1}</span>
              )}
              {texts[name][0]}
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}
