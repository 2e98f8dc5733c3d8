import type { Clock } from '../../game/game.ts';
import { MAX_INPUT_TILE } from '../../rules/board.ts';

/** Digits typed within this time of each other belong to one number. */
const TYPING_MS = 1200;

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

/** The keys that edit a cell. */
export class TileKeys {
  readonly #clock: Clock;
  #typed = { digits: '', at: 0 };

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** For when another cell is chosen. */
  reset(): void {
    this.#typed.digits = '';
  }

  /** What a key makes of a tile. Undefined for a key that does not edit. */
  tileAfter(key: string, tile: number): number | undefined {
    if (/^\d$/.test(key)) {
      const digits = (this.#clock() - this.#typed.at < TYPING_MS ? this.#typed.digits : '') + key;
      this.#typed = { digits, at: this.#clock() };
      return typedTile(digits) ?? tile;
    }
    if (!/^([-+=]|Delete|Backspace)$/.test(key)) return undefined;
    this.reset();
    if (key === '-') return tile > 2 ? tile / 2 : 0;
    return key === '+' || key === '=' ? 2 * tile || 2 : 0;
  }
}
