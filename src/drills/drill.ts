import { cellsOf, exponentOf, sizeOf } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import type { Exercise } from './exercise.ts';
import { type Answers, dueDay, mergeAnswers } from './schedule.ts';

/** A position in which the player went wrong, kept to be asked again. */
export interface Drill extends Exercise {
  /** Follows from the board. */
  readonly key: string;
  /** The mistake that was made. */
  readonly played: Direction;
  /** Days are YYYY-MM-DD, on the player's calendar. */
  readonly addedOn: string;
  readonly answers: Answers;
  /** A removed drill stays stored, so that no review, other tab or import brings it back. */
  readonly removed: boolean;
  /** Follows from the answers. Null once the drill is done. */
  readonly due: string | null;
}

/** What is stored of a drill. The rest follows from it. */
export type DrillRecord = Omit<Drill, 'key' | 'due'>;

export function toDrill(record: DrillRecord): Drill {
  const digits = cellsOf(record.board).map((tile) => exponentOf(tile).toString(36));
  const { rows, columns } = sizeOf(record.board);
  const size = rows === 4 && columns === 4 ? '' : `${rows}x${columns}-`;
  return { ...record, key: size + digits.join(''), due: dueDay(record.addedOn, record.answers) };
}

export function newDrill(
  { board, measure, played }: Pick<Drill, 'board' | 'measure' | 'played'>,
  today: string,
): Drill {
  return toDrill({ board, measure, played, addedOn: today, answers: {}, removed: false });
}

/** Only the first answer of a day counts. */
export function answerDrill(drill: Drill, isRight: boolean, today: string): Drill {
  if (today in drill.answers) return drill;
  return toDrill({ ...drill, answers: { ...drill.answers, [today]: isRight } });
}

/** One that was never answered is due even if it came from a calendar that is ahead of this one. */
export function isDue({ due, answers, removed }: Drill, today: string): boolean {
  return !removed && due !== null && (due <= today || Object.keys(answers).length === 0);
}

/** Joins two tabs' or devices' copies: every answer and a removal stand, on the copy that was added first. */
export function mergeDrills(stored: Drill | undefined, arriving: Drill): Drill {
  if (!stored) return arriving;
  const merged = toDrill({
    // The first spread keeps the fields in their order, for the comparison below.
    ...stored,
    ...arriving,
    ...(arriving.addedOn < stored.addedOn ? arriving : stored),
    answers: mergeAnswers(stored.answers, arriving.answers),
    removed: stored.removed || arriving.removed,
  });
  // The same object when nothing is new, so that a screen which shows it is left alone.
  return JSON.stringify(merged) === JSON.stringify(stored) ? stored : merged;
}
