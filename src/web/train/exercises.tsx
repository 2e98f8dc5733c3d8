// The uses of the exercise stage.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { newSeed } from '../../base/random.ts';
import type { Drill } from '../../drills/drill.ts';
import type { Exercise } from '../../drills/exercise.ts';
import {
  STRATEGY_LESSON_NAMES,
  STRATEGY_LESSONS,
  type StrategyLessonName,
} from '../../drills/strategy-course.ts';
import { tryToRead, UnreadableError } from '../../format/versions.ts';
import { LEAST_TARGET } from '../../odds/limits.ts';
import { isCellValue } from '../../rules/board.ts';
import { type Endgame, pictureOf } from '../../trainer/formations.ts';
import { taskFrom } from '../../trainer/task.ts';
import { trendOf } from '../../trainer/trend.ts';
import { askCoach } from '../coach/client.ts';
import { useReply } from '../coach/reply.tsx';
import { attemptsOf } from '../puzzles/Puzzles.tsx';
import type { Session } from '../session/session.ts';
import { notifyBadLink } from '../ui/bad-link.ts';
import { notices } from '../ui/notices.ts';
import { navigate, redirect } from '../ui/router.ts';
import { puzzleText, trainText } from '../ui/screen-texts.ts';
import { DrillList } from './DrillList.tsx';
import { drillsOf } from './drills.ts';
import { ExerciseStage } from './ExerciseStage.tsx';
import { type Source, wasOpen } from './exercise-play.ts';
import { endgameRoute, parsePositionCode } from './routes.ts';
import { formatRecent, runsOf, titleOf, underWayIn } from './runs.ts';

export { FormationPage } from './FormationPage.tsx';

interface Props {
  readonly session: Session;
}

function questionOf(name: string, question: Exercise, onAnswer: (isCorrect: boolean) => void): Source {
  const { board } = question;
  return { name, board, question, onAnswer, task: () => taskFrom(board, { short: true }) };
}

export function Lesson({ session, name }: Props & { name: StrategyLessonName }): JSX.Element {
  const text = trainText.value;
  const index = STRATEGY_LESSON_NAMES.indexOf(name);
  const following = STRATEGY_LESSON_NAMES[index + 1];
  const [title, note] = text.lessons[name];
  const tick = (isCorrect: boolean): void => {
    if (isCorrect) attemptsOf(session).markStrategyLessonSolved(name);
  };
  return (
    <ExerciseStage
      session={session}
      source={questionOf(name, STRATEGY_LESSONS[name], tick)}
      title={`${puzzleText.value.lesson(index + 1)}: ${title}`}
      back="train"
      note={note}
      ownReason={name === 'recovering' ? text.howToRecover : undefined}
      next={
        following && { label: puzzleText.value.nextLesson, go: () => navigate(`train/strategy/${following}`) }
      }
    />
  );
}

const LIST = 'train/drills';

/** `which` is `due`, a drill's key, or nothing for the list. */
export function DrillsScreen({ session, which }: Props & { which: string }): JSX.Element | null {
  const text = trainText.value;
  const drills = drillsOf(session);
  // Fixed on opening, since an answer takes its drill off those that are due.
  const queue = useSignal<readonly Drill[]>();
  const place = useSignal(0);
  const isDueRound = which === 'due';

  useLayoutEffect(() => {
    drills.refresh().then(() => {
      const resumed = drills.all.value.filter(({ key }) => wasOpen(session.host.store.device.tab, key));
      queue.value = isDueRound
        ? [...new Set([...resumed, ...drills.due(drills.today())])]
        : drills.all.value.filter(({ key }) => key === which);
    });
  }, []);

  const drill = queue.value?.[place.value];
  const isOver = queue.value !== undefined && !drill;
  useLayoutEffect(() => {
    if (!isOver || !which) return;
    redirect(LIST);
    if (!isDueRound)
      notices.show({ topic: 'link', kind: 'problem', text: () => trainText.value.noSuchDrill });
  }, [isOver]);

  if (!drill) return isOver && !which ? <DrillList drills={drills} /> : null;
  const count = queue.value!.length;
  return (
    <ExerciseStage
      key={drill.key}
      session={session}
      source={questionOf(drill.key, drill, (isCorrect) => drills.answer(drill.key, isCorrect))}
      title={isDueRound ? text.drillOf(place.value + 1, count) : text.drill}
      back={isDueRound ? 'train' : LIST}
      note={text.drillNote}
      next={place.value + 1 < count ? { label: text.nextDrill, go: () => place.value++ } : undefined}
    />
  );
}

/** The position that a link carries. A bad link leads to the hub. */
export function Position({
  session,
  code,
  target,
}: Props & { code: string; target: number }): JSX.Element | null {
  const board = useMemo(() => tryToRead(() => parsePositionCode(code)), []);
  useLayoutEffect(() => {
    if (!(board instanceof UnreadableError)) return;
    redirect('train');
    notifyBadLink(board);
  }, []);
  if (board instanceof UnreadableError) return null;
  const source = {
    name: `${code}/${target}`,
    board,
    task: () =>
      taskFrom(board, { target: isCellValue(target) && target >= LEAST_TARGET ? target : undefined }),
  };
  return <ExerciseStage session={session} source={source} title={trainText.value.position} back="train" />;
}

export function EndgameRun({ session, endgame }: Props & { endgame: Endgame }): JSX.Element | null {
  const runs = runsOf(session);
  if (useReply(runs, runs.refresh).state === 'waiting') return null;
  const source: Source = {
    name: endgameRoute(endgame),
    board: pictureOf(endgame),
    target: endgame.target,
    task: (control) => askCoach('deal', { endgame, seed: newSeed() }, control),
    runs,
    underWay: () => underWayIn(endgame, runs.known),
  };
  const trend = trendOf(runs.known, endgame.formation, endgame.target);
  return (
    <ExerciseStage
      session={session}
      source={source}
      title={titleOf(endgame.formation)}
      back={endgameRoute(endgame)}
      trend={trend.runs.length > 1 ? trainText.value.lately(formatRecent(trend)!) : undefined}
    />
  );
}
