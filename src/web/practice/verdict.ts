import type { Assessment } from '../../coach/review/assessment.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';

export interface Verdict {
  readonly isRight: boolean;
  /** The move to explain: the player's if it is wrong, and otherwise one that they avoided. */
  readonly mistake: Direction | undefined;
}

export function verdictOn(answer: Direction, tempting: Direction, { moves }: Assessment): Verdict {
  const mistake = [answer, tempting, ...DIRECTIONS].find((move) => moves[move]?.isMistake);
  return { isRight: mistake !== answer, mistake };
}

/** A review has measured `known` already. On other tiles it may just miss the bar, and must not turn into a right answer. */
export function withKnownMistake(
  assessment: Assessment | undefined,
  known: Direction,
): Assessment | undefined {
  const move = assessment?.moves[known];
  if (!move || known === assessment.best) return assessment;
  return { ...assessment, moves: { ...assessment.moves, [known]: { ...move, isMistake: true } } };
}
