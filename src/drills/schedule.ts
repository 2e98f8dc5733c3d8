import { addDays } from '../base/time.ts';

/** For each day on which a drill was answered, whether that day's first answer was right. */
export type Answers = Readonly<Record<string, boolean>>;

/** After a miss, the days until each of the right answers that are needed. */
const WAITS_AFTER_MISS: readonly number[] = [3, 7];

/** The day from which a drill is due, or null once it is done. */
export function dueDay(addedOn: string, answers: Answers): string | null {
  const days = Object.keys(answers).sort();
  if (days.length === 0) return addedOn;
  const lastMiss = days.findLast((day) => !answers[day]);
  if (lastMiss === undefined) return null;
  let latest = lastMiss;
  for (const wait of WAITS_AFTER_MISS) {
    const due = addDays(latest, wait);
    // A right answer before its time shows only that the player remembers the last one.
    const answered = days.find((day) => day >= due);
    if (answered === undefined) return due;
    latest = answered;
  }
  return null;
}

/** Where two copies differ on a day, the miss stands: the other answer may have come after seeing the right move. */
export function mergeAnswers(a: Answers, b: Answers): Answers {
  const days = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(days.map((day) => [day, a[day] !== false && b[day] !== false]));
}
