import type { Size } from '../rules/board.ts';

/** Best scores by category. */
export type Bests = Readonly<Record<string, number>>;

export const CATEGORY_PATTERN = /^[2-8]x[2-8](-assisted)?$/;

/** Scores compete within a size, with assisted games apart: `4x4` or `4x4-assisted`. */
export function categoryOf({ rows, columns }: Size, assisted: boolean): string {
  return `${rows}x${columns}${assisted ? '-assisted' : ''}`;
}

export function mergeBests(ours: Bests, theirs: Bests): Bests {
  const merged = { ...ours };
  for (const [category, score] of Object.entries(theirs))
    merged[category] = Math.max(merged[category] ?? 0, score);
  return merged;
}
