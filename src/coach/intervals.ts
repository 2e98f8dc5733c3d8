/** From, to. */
export type Interval = readonly [number, number];

const Z_95 = 1.959964;
/** Student's t at 95% for 1 to 4 degrees of freedom. A series in 1/degrees is close enough from there on. */
const FIRST_T_95 = [12.706, 4.303, 3.182, 2.776];

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The 95% interval of a mean. One value has none. */
export function intervalOfMean(values: readonly number[]): Interval | null {
  const degrees = values.length - 1;
  if (degrees < 1) return null;
  const t = FIRST_T_95[degrees - 1] ?? Z_95 + 2.372 / degrees + 2.823 / degrees ** 2 + 2.556 / degrees ** 3;
  const mean = meanOf(values);
  const margin = t * Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / degrees);
  return [mean - margin, mean + margin];
}

/** Wilson's 95% interval of a rate. */
export function intervalOfRate(rate: number, count: number): Interval {
  const spread = Z_95 ** 2 / count;
  const margin = Math.sqrt(spread * (rate * (1 - rate) + spread / 4));
  const bound = (sign: number): number => (rate + spread / 2 + sign * margin) / (1 + spread);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}
