import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { UnreadableError } from '../../format/versions.ts';
import type { Attempt } from '../../puzzle/attempt.ts';
import { LESSON_NAMES, LESSONS } from '../../puzzle/course.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { parsePuzzleCode } from '../../puzzle/puzzle.ts';
import { askEngine } from '../engine/client.ts';
import type { RouteProps, Session } from '../session/session.ts';
import { notifyBadLink } from '../ui/bad-link.ts';
import { notices } from '../ui/notices.ts';
import { navigate, redirect } from '../ui/router.ts';
import { puzzleText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { Attempts } from './attempts.ts';
import { type PuzzleContext, PuzzleStage } from './PuzzleStage.tsx';

/** Where puzzles come from: a lesson, a level, the calendar or a link. */
interface PuzzleSource {
  /** `previous` is the key of the puzzle that the player is leaving. */
  open(previous?: string): Attempt | Promise<Attempt>;
  context(openNext: () => void): PuzzleContext;
}

let sharedAttempts: Attempts | undefined;

/** They outlive the screen, so that progress stays even where it cannot be stored. */
export function attemptsOf({ host }: Session): Attempts {
  sharedAttempts ??= new Attempts(host, {
    dailyPuzzle: (day) => askEngine('dailyPuzzle', day),
    newPuzzle: (level, seed, knownShapes) => askEngine('newPuzzle', { level, seed, knownShapes }),
  });
  return sharedAttempts;
}

const backToHub = (): PuzzleContext['next'] => ({
  label: puzzleText.value.more,
  go: () => navigate('train'),
});

function sourceOf(argument: string, attempts: Attempts): PuzzleSource | undefined {
  if (argument === 'daily') {
    // Fixed on opening, so that midnight does not change a puzzle under the player's hands.
    let day = '';
    return {
      open() {
        day = attempts.today.value;
        return attempts.openDaily(day);
      },
      context: () => ({ name: puzzleText.value.daily, day, next: backToHub() }),
    };
  }
  const level = LEVELS.find((name) => name === argument);
  if (level) {
    return {
      open: (previous) => attempts.openLevel(level, previous),
      context: (go) => ({
        name: puzzleText.value.levels[level],
        canSkip: true,
        next: { label: puzzleText.value.next, go },
      }),
    };
  }
  const index = LESSON_NAMES.findIndex((name) => `lesson/${name}` === argument);
  const [lesson, following] = [LESSON_NAMES[index], LESSON_NAMES[index + 1]];
  if (!lesson) return undefined;
  return {
    open: () => attempts.open(argument, LESSONS[lesson]),
    context() {
      const text = puzzleText.value;
      const [title, note] = text.lessons[lesson];
      const next = following
        ? { label: text.nextLesson, go: () => navigate(`puzzles/lesson/${following}`) }
        : backToHub();
      return { name: `${text.lesson(index + 1)}: ${title}`, note, next };
    },
  };
}

interface PuzzleProps extends RouteProps {
  /** Shown where the route has no puzzle. */
  readonly hub: JSX.Element;
}

export function PuzzleOrHub({ session, argument, hub }: PuzzleProps): JSX.Element {
  const attempts = attemptsOf(session);
  const source = useMemo(() => sourceOf(argument, attempts), [argument, attempts]);
  useLayoutEffect(() => {
    if (argument && !source)
      notices.show({ topic: 'link', kind: 'problem', text: () => shellText.value.unknownLink });
  }, [argument, source]);
  return <Puzzles key={argument} source={source} session={session} hub={hub} />;
}

export function SharedPuzzle({ session, argument: code, hub }: PuzzleProps): JSX.Element {
  const attempts = attemptsOf(session);
  const source = useMemo(
    (): PuzzleSource => ({
      async open() {
        const puzzle = parsePuzzleCode(code);
        // A link to today's puzzle counts toward the streak.
        if ((await attempts.openDaily(attempts.today.value)).code === code) redirect('puzzles/daily');
        return attempts.open(`shared/${code}`, puzzle);
      },
      context: () => ({ name: puzzleText.value.shared, next: backToHub() }),
    }),
    [code, attempts],
  );
  return <Puzzles key={code} source={source} session={session} hub={hub} />;
}

/** The source's puzzle, or the hub if there is no source or it fails. */
function Puzzles({
  source,
  session,
  hub,
}: Omit<PuzzleProps, 'argument'> & { source: PuzzleSource | undefined }): JSX.Element | null {
  const attempts = attemptsOf(session);
  const shown = useSignal<Attempt | 'hub'>();
  const open = async (previous?: string): Promise<void> => {
    try {
      notices.dismiss('engine');
      await attempts.refresh();
      shown.value = (await source?.open(previous)) ?? 'hub';
    } catch (error) {
      if (error instanceof UnreadableError) notifyBadLink(error);
      else attempts.reportEngineFailure(() => open(previous));
      shown.value = 'hub';
    }
  };
  useLayoutEffect(() => {
    open();
    const stopFollowing = attempts.host.store.device.onOutsideChange(() => attempts.refresh());
    return () => {
      stopFollowing();
      notices.dismiss('engine');
    };
  }, []);

  const attempt = shown.value;
  if (attempt === undefined) return null;
  if (attempt === 'hub' || !source) return hub;
  return (
    <PuzzleStage
      key={attempt.key}
      attempt={attempt}
      attempts={attempts}
      context={source.context(() => open(attempt.key))}
    />
  );
}
