import type { JSX } from 'preact';
import {
  STRATEGY_LESSON_NAMES,
  STRATEGY_LESSONS,
  type StrategyLessonName,
} from '../../drills/strategy-course.ts';
import { navigate } from '../ui/router.ts';
import { practiceText, puzzleText } from '../ui/screen-texts.ts';
import { ExerciseStage } from './ExerciseStage.tsx';

interface StrategyLessonProps {
  readonly name: StrategyLessonName;
  readonly onSolved: () => void;
}

export function StrategyLesson({ name, onSolved }: StrategyLessonProps): JSX.Element {
  const text = practiceText.value;
  const index = STRATEGY_LESSON_NAMES.indexOf(name);
  const following = STRATEGY_LESSON_NAMES[index + 1];
  const { board, measure, played: tempting } = STRATEGY_LESSONS[name];
  const [title, note] = text.lessons[name];
  return (
    <ExerciseStage
      name={`${puzzleText.value.lesson(index + 1)}: ${title}`}
      note={note}
      board={board}
      measure={measure}
      tempting={tempting}
      ownReason={name === 'recovering' ? text.howToRecover : undefined}
      onward={
        following
          ? { label: puzzleText.value.nextLesson, go: () => navigate(`puzzles/strategy/${following}`) }
          : { label: text.done, go: () => navigate('puzzles') }
      }
      onAnswer={(isRight) => isRight && onSolved()}
    />
  );
}
