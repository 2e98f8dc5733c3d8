import { InvalidArgumentError } from 'commander';
import { MOST_MS } from '../coach/options.ts';
import { LEAST_TARGET } from '../odds/limits.ts';
import { isCellValue } from '../rules/board.ts';
import { MAX_MOVES, type MoveLimit } from '../solver/options.ts';

export const BOARD_FILE = 'the board, in any form; standard input if omitted or "-"';

export const BOARD_HELP = `
A board is 1 to 32 cells a side, with tiles from 2 to 2^30 and 0 for an empty cell. It may be written in the
judge's format (N, then N×N numbers), as plain rows, as CSV, as an array literal, as a 16-digit hex code,
as a 2048verse position link or code, or as the original game's saved state.`;

export const PARTIAL_HELP = 'from a cut or unlawful replay, take the moves before the fault';

/** The least and the most memory that a judged program can be given. */
export const JUDGE_MEGABYTES = [16, 65_536] as const;

/** Within what a timer can hold. */
const LONGEST_SECONDS = 1_000_000;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export function moveLimit(text: string): MoveLimit {
  if (text.toLowerCase() === 'unlimited') return 'unlimited';
  if (/^\d+$/.test(text) && Number(text) <= MAX_MOVES) return Number(text);
  throw new InvalidArgumentError(`Use a whole number from 0 to ${MAX_MOVES}, or "unlimited".`);
}

export function tile(text: string): number {
  if (/^[1-9]\d*$/.test(text) && isCellValue(Number(text))) return Number(text);
  throw new InvalidArgumentError('Use a tile: a power of two from 2, such as 2048.');
}

export function targetTile(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= LEAST_TARGET && isCellValue(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Use a tile: a power of two from ${LEAST_TARGET}, such as 256.`);
}

export function seconds(text: string): number {
  const value = Number(text.replace(/s$/, ''));
  if (value > 0 && value <= LONGEST_SECONDS) return value;
  throw new InvalidArgumentError(
    `Use a number of seconds above 0 and up to ${LONGEST_SECONDS}, such as 2.5.`,
  );
}

export function milliseconds(text: string): number {
  const value = /^[\d.]+(ms)?$/.test(text) ? Number(text.replace('ms', '')) : Number.NaN;
  if (value <= MOST_MS) return value;
  throw new InvalidArgumentError(`Use a number of milliseconds from 0 to ${MOST_MS}, such as 2.5.`);
}
