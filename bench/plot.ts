const WIDTH = 420;
const HEIGHT = 300;
const MARGIN = { left: 56, right: 20, top: 64, bottom: 44 };
const COLOURS = ['#16685f', '#2478a8', '#cc3f55', '#7450c0'];
const LEAST_POWER = -5;
const MOST_POWER = 1;

export interface Panel {
  readonly title: string;
  readonly axis: string;
  readonly xs: readonly number[];
  /** Seconds by contender and then by x. A contender's list may end early. */
  readonly seconds: readonly (readonly number[])[];
}

function timeLabel(power: number): string {
  if (power >= 0) return `${10 ** power} s`;
  return power >= -3 ? `${10 ** (power + 3)} ms` : `${10 ** (power + 6)} µs`;
}

function drawPanel({ title, axis, xs, seconds }: Panel): string {
  const between = (share: number, from: number, to: number): number => Math.round(from + share * (to - from));
  const x = (value: number): number =>
    between((value - xs[0]!) / (xs.at(-1)! - xs[0]!), MARGIN.left, WIDTH - MARGIN.right);
  const y = (power: number): number =>
    between((power - LEAST_POWER) / (MOST_POWER - LEAST_POWER), HEIGHT - MARGIN.bottom, MARGIN.top);
  const powers = Array.from({ length: MOST_POWER - LEAST_POWER + 1 }, (_, index) => LEAST_POWER + index);
  return [
    `<text x="${MARGIN.left}" y="${MARGIN.top - 14}" font-weight="bold">${title}</text>`,
    `<text x="${(MARGIN.left + WIDTH) / 2}" y="${HEIGHT - 8}" text-anchor="middle">${axis}</text>`,
    ...powers.map(
      (power) =>
        `<path d="M${MARGIN.left} ${y(power)}H${WIDTH - MARGIN.right}" stroke="#ddd"/><text x="${MARGIN.left - 6}" y="${y(power) + 4}" text-anchor="end">${timeLabel(power)}</text>`,
    ),
    ...xs.map(
      (value) =>
        `<text x="${x(value)}" y="${HEIGHT - MARGIN.bottom + 16}" text-anchor="middle">${value}</text>`,
    ),
    ...seconds.map((times, index) => {
      const points = times.map((time, place) => `${x(xs[place]!)},${y(Math.log10(time))}`);
      return `<polyline points="${points.join(' ')}" fill="none" stroke="${COLOURS[index]}" stroke-width="2"/>`;
    }),
  ].join('\n');
}

/** Line charts side by side, with time on a logarithmic scale, as an SVG file. */
export function drawPlot(names: readonly string[], panels: readonly Panel[]): string {
  const asText = (name: string): string => name.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH * panels.length} ${HEIGHT}" font-family="sans-serif" font-size="12">`,
    '<title>Time to solve a board</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...names.map(
      (name, index) =>
        `<text x="${MARGIN.left + 170 * index}" y="22" fill="${COLOURS[index]}" font-weight="bold">― ${asText(name)}</text>`,
    ),
    ...panels.map((panel, index) => `<g transform="translate(${index * WIDTH})">\n${drawPanel(panel)}\n</g>`),
    '</svg>\n',
  ].join('\n');
}
