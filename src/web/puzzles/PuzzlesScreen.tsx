import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { UnreadableError } from '../../format/versions.ts';
import type { Attempt } from '../../puzzle/attempt.ts';
import { LESSON_NAMES, LESSONS } from '../../puzzle/course.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { parsePuzzleCode } from '../../puzzle/puzzle.ts';
import { reportLoadFailure } from '../shell/lazy.tsx';
import { notifyBadLink } from '../shell/notices.tsx';
import { navigate, redirect } from '../shell/router.ts';
import { onOutsideChange } from '../storage/other-tabs.ts';
import { puzzleText } from './messages.ts';
import { PuzzleHub } from './PuzzleHub.tsx';
import { PuzzleStage, type Setting } from './PuzzleStage.tsx';
import { progress } from './progress.ts';

/** Where puzzles come from: a lesson, a level, the calendar or a link. */
interface Source {
  /** `previous` is the key of the puzzle that the player is leaving. */
  open(previous?: string): Attempt | Promise<Attempt>;
  setting(openNext: () => void): Setting;
}

const backToHub = (): Setting['onward'] => ({ label: puzzleText.value.more, go: () => navigate('puzzles') });

function sourceOf(argument: string): Source | undefined {
  if (argument === 'daily') {
    // Fixed on opening, so that midnight does not change a puzzle under the player's hands.
    let day = '';
    return {
      open() {
        day = progress.today.value;
        return progress.openDaily(day);
      },
      setting: () => ({ name: puzzleText.value.daily, day, onward: backToHub() }),
    };
  }
  const level = LEVELS.find((name) => name === argument);
  if (level) {
    return {
      open: (previous) => progress.openLevel(level, previous),
      setting: (go) => ({
        name: puzzleText.value.levels[level],
        canSkip: true,
        onward: { label: puzzleText.value.next, go },
      }),
    };
  }
  const index = LESSON_NAMES.findIndex((name) => `lesson/${name}` === argument);
  const [lesson, following] = [LESSON_NAMES[index], LESSON_NAMES[index + 1]];
  if (!lesson) return undefined;
  return {
    open: () => progress.open(argument, LESSONS[lesson]),
    setting() {
      const text = puzzleText.value;
      const [title, note] = text.lessons[lesson];
      const onward = following
        ? { label: text.nextLesson, go: () => navigate(`puzzles/lesson/${following}`) }
        : backToHub();
      return { name: `${text.lesson(index + 1)}: ${title}`, note, onward };
    },
  };
}

export function PuzzlesScreen({ argument }: { argument: string }): JSX.Element {
  const source = useMemo(() => sourceOf(argument), [argument]);
  return <Puzzles key={argument} source={source} />;
}

export function SharedPuzzle({ argument: code }: { argument: string }): JSX.Element {
  const source = useMemo(
    (): Source => ({
      async open() {
        const puzzle = parsePuzzleCode(code);
        // A link to today's puzzle counts toward the streak.
        if ((await progress.openDaily(progress.today.value)).code === code) redirect('puzzles/daily');
        return progress.open(`shared/${code}`, puzzle);
      },
      setting: () => ({ name: puzzleText.value.shared, onward: backToHub() }),
    }),
    [code],
  );
  return <Puzzles key={code} source={source} />;
}

/** The source's puzzle, or the hub if there is no source or it fails. */
function Puzzles({ source }: { source: Source | undefined }): JSX.Element | null {
  const shown = useSignal<Attempt | 'hub'>();
  const open = async (previous?: string): Promise<void> => {
    try {
      await progress.refresh();
      shown.value = (await source?.open(previous)) ?? 'hub';
    } catch (error) {
      if (error instanceof UnreadableError) notifyBadLink(error);
      else reportLoadFailure();
      shown.value = 'hub';
    }
  };
  useLayoutEffect(() => {
    open();
    return onOutsideChange(() => progress.refresh());
  }, []);

  const attempt = shown.value;
  if (attempt === undefined) return null;
  if (attempt === 'hub' || !source) return <PuzzleHub />;
  return (
    <PuzzleStage key={attempt.key} attempt={attempt} setting={source.setting(() => open(attempt.key))} />
  );
}
