import type { CurvePoint } from '../../coach/review/findings.ts';

/** The part of a curve that has one goal, as paths in a box that is a game long and 1 high. */
interface Stretch {
  readonly goal: number | undefined;
  readonly from: number;
  readonly to: number;
  readonly line: string;
  readonly area: string;
}

interface Plot {
  /** The value at the upper edge. */
  readonly top: number;
  readonly stretches: readonly Stretch[];
}

export function plotOf(curve: readonly CurvePoint[], length: number): Plot {
  const top = curve[0]?.goal ? 1 : roundUp(Math.max(1, ...curve.map(({ value }) => value)));
  const runs: CurvePoint[][] = [];
  for (const point of curve) {
    const run = runs.at(-1);
    if (run && run[0]!.goal === point.goal) run.push(point);
    else runs.push([point]);
  }
  const stretches = runs.map((run, index) => {
    const { goal, position: from } = run[0]!;
    const line = `M${run.map(({ position, value }) => `${position} ${(1 - value / top).toFixed(3)}`).join('L')}`;
    return { goal, from, to: runs[index + 1]?.[0]?.position ?? length, line, area: `${line}V1H${from}z` };
  });
  return { top, stretches };
}

/** To two digits. */
function roundUp(value: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / unit) * unit;
}
