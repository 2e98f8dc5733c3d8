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
