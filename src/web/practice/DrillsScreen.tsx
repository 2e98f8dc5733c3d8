import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Drill } from '../../drills/drill.ts';
import { notices } from '../ui/notices.ts';
import { navigate, redirect } from '../ui/router.ts';
import { practiceText } from '../ui/screen-texts.ts';
import { DrillList } from './DrillList.tsx';
import type { Drills } from './drills.ts';
import { ExerciseStage, wasPlayingOut } from './ExerciseStage.tsx';

const LIST = 'puzzles/drills';

interface DrillsScreenProps {
  readonly drills: Drills;
  /** `due`, a drill's key, or nothing for the list. */
  readonly which: string;
}

export function DrillsScreen({ drills, which }: DrillsScreenProps): JSX.Element | null {
  const text = practiceText.value;
  // Fixed on opening, since an answer takes its drill off those that are due.
  const queue = useSignal<readonly Drill[]>();
  const place = useSignal(0);
  const isDueRound = which === 'due';

  useLayoutEffect(() => {
    drills.refresh().then(() => {
      const resumed = drills.all.value.filter(({ board }) => wasPlayingOut(board));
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
      notices.show({ topic: 'link', kind: 'problem', text: () => practiceText.value.noSuchDrill });
  }, [isOver]);

  if (!drill) return isOver && !which ? <DrillList drills={drills} /> : null;
  const count = queue.value!.length;
  const onward =
    place.value + 1 < count
      ? { label: text.nextDrill, go: () => place.value++ }
      : { label: text.done, go: () => navigate(LIST) };
  return (
    <ExerciseStage
      key={drill.key}
      name={isDueRound ? text.drillOf(place.value + 1, count) : text.drill}
      note={text.drillNote}
      board={drill.board}
      measure={drill.measure}
      tempting={drill.played}
      onward={onward}
      // A day's first answer alone is kept. One that is opened by itself may come straight from its review.
      onAnswer={isDueRound ? (isRight) => drills.answer(drill.key, isRight) : undefined}
    />
  );
}
