import { STRATEGY_LESSONS, type StrategyLessonName } from '../../drills/strategy-course.ts';
import { type Attempt, newAttempt } from '../../puzzle/attempt.ts';
import { largestTile } from '../../rules/board.ts';

/** A lesson's tick is a solved attempt, so it is stored, merged and exported as those of the other course are. */
export function solvedStrategyAttempt(name: StrategyLessonName, now: number): Attempt {
  const { board } = STRATEGY_LESSONS[name];
  const puzzle = { board, target: 2 * largestTile(board), moves: 1 };
  return { ...newAttempt(`strategy/${name}`, puzzle, now), solved: true };
}
