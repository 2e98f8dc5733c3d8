import type { JSX } from 'preact';
import { Icon } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { puzzleText } from '../ui/screen-texts.ts';
import type { Attempts } from './attempts.ts';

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
export function Course<Name extends string>(props: CourseProps<Name>): JSX.Element {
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
