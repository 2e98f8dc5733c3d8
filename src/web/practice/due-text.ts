import { type Drill, isDue } from '../../drills/drill.ts';
import { formatDay, practiceText } from '../ui/screen-texts.ts';
import type { Drills } from './drills.ts';

/** A date alone would be read as midnight in UTC, which is the day before in America. */
const named = (day: string): string => formatDay(new Date(`${day}T12:00`).getTime());

export function describeDue(drill: Drill, today: string): string {
  const text = practiceText.value;
  if (isDue(drill, today)) return text.dueNow;
  return drill.due ? text.dueOn(named(drill.due)) : text.learnt;
}

/** How many are due, or when the next is, or where drills come from. */
export function describeDrills(drills: Drills, today: string): string {
  const text = practiceText.value;
  const all = drills.all.value;
  const dueCount = drills.due(today).length;
  if (all.length === 0) return text.whereFrom;
  if (dueCount > 0) return text.dueCount(dueCount);
  const [next] = all.flatMap(({ due }) => due ?? []).sort();
  return next ? text.nextOn(named(next)) : text.allLearnt;
}
