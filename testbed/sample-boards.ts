import { Random } from '../src/base/random.ts';
import type { Board } from '../src/rules/board.ts';

/** Tiles are uniform from 2 to 2^largestExponent, on this share of the cells. */
const FAMILIES = {
  dense: { largestExponent: 10, filled: 1 },
  small: { largestExponent: 3, filled: 1 },
  mid: { largestExponent: 6, filled: 1 },
  half: { largestExponent: 10, filled: 0.5 },
  sparse: { largestExponent: 10, filled: 0.15 },
} as const;

export type Family = keyof typeof FAMILIES;

export function randomBoard(random: Random, family: Family, side: number): Board {
  const { largestExponent, filled } = FAMILIES[family];
  const cell = (): number => (random.fraction() < filled ? 2 ** random.between(1, largestExponent) : 0);
  return Array.from({ length: side }, () => Array.from({ length: side }, cell));
}

/** Boards that go round the five families and then the sides. */
export function mixedBoards(seed: number, count: number, sides: readonly number[]): Board[] {
  const random = new Random(seed);
  const families = Object.keys(FAMILIES) as Family[];
  return Array.from({ length: count }, (_, index) =>
    randomBoard(
      random,
      families[index % families.length]!,
      sides[Math.floor(index / families.length) % sides.length]!,
    ),
  );
}
