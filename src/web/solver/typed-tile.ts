import { MAX_INPUT_TILE } from '../../rules/board.ts';

const VALUES = [
  '0',
  ...Array.from({ length: Math.log2(MAX_INPUT_TILE) }, (_, index) => `${2 ** (index + 1)}`),
];

const isWhole = (digits: string): boolean => VALUES.includes(digits);
const completed = (digits: string): string | undefined => VALUES.find((value) => value.startsWith(digits));

/**
 * The tile that a run of digits asks for. A digit after a whole tile begins another, unless the longer one is typed
 * out: 4 and 0 empty the cell, and 4096 gives 4096. A beginning gives its smallest tile: 1 gives 16, and 10 gives 1024.
 */
export function typedTile(digits: string): number | undefined {
  // The numbers that may be under way, the longest first.
  let readings: string[] = [];
  for (const digit of digits) {
    const longer = readings.map((reading) => reading + digit).filter(completed);
    const mayBegin = longer.length === 0 || readings.some(isWhole);
    readings = mayBegin && completed(digit) ? [...longer, digit] : longer;
  }
  const reading = readings.find(isWhole) ?? readings.at(-1);
  return reading === undefined ? undefined : Number(completed(reading));
}
