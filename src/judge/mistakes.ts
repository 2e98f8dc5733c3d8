import type { Direction } from '../rules/direction.ts';
import { slideCells } from '../rules/move.ts';
import { LARGEST_SIDE } from './boards.ts';
import type { Trial } from './trial.ts';

/** The mistakes that the judge can name. Every language has a message for each. */
export type KnownMistake =
  | 'merges-twice'
  | 'pairs-from-wrong-end'
  | 'no-merge-across-gaps'
  | 'gaps-left-after-merge'
  | 'too-few-passes'
  | 'too-few-moves'
  | 'too-many-moves'
  | 'direction-never-tried'
  | 'board-not-restored'
  | 'visited-ignores-depth'
  | 'prunes-without-gain'
  | 'prunes-behind-best'
  | 'skips-repeated-axis'
  | 'no-answer-without-a-move'
  | 'counts-only-merged-tiles'
  | 'result-capped'
  | 'last-line-ignored'
  | 'directions-confused'
  | 'earlier-case-leaks';

export interface Diagnosis {
  readonly mistake: KnownMistake;
  /** The directions at fault, where it is not all of them. */
  readonly directions?: readonly Direction[];
}

/** What a diagnosis starts from, and its way to learn more. */
export interface Evidence<C, A> {
  /** The shrunk case. */
  readonly failing: C;
  readonly suite: readonly C[];
  /** Every trial so far. */
  readonly trials: readonly Trial<C, A>[];
  /** Runs the program on further cases, until the caller stops asking. */
  tryCases(cases: readonly C[]): AsyncIterable<Trial<C, A>>;
}

/** One or two wrong answers fit many mistakes by chance. */
export const LEAST_WRONG_ANSWERS = 3;

/** Moves one line toward its start. It may leave out the empty cells at the end. */
export type LineRule = (line: number[]) => number[];

function withoutGaps(line: readonly number[]): number[] {
  return line.filter((tile) => tile > 0);
}

/** Merges the neighbours that touch, leaving a gap behind each new tile. */
function mergeInPlace(line: number[]): number[] {
  for (let index = 0; index + 1 < line.length; index++) {
    if (line[index]! > 0 && line[index] === line[index + 1]) line.splice(index, 2, 2 * line[index]!, 0);
  }
  return line;
}

/** Lets a new tile merge with the next to arrive and, if `backward`, with the one before it. */
function mergeAgain(line: readonly number[], backward: boolean): number[] {
  const placed: number[] = [];
  for (let tile of withoutGaps(line)) {
    for (let merges = 0; placed.at(-1) === tile && (backward || merges === 0); merges++)
      tile += placed.pop()!;
    placed.push(tile);
  }
  return placed;
}

/** The ways in which people get one move wrong. */
export const WRONG_RULES: readonly (readonly [KnownMistake, LineRule])[] = [
  ['merges-twice', (line) => mergeAgain(line, false)],
  ['merges-twice', (line) => mergeAgain(line, true)],
  [
    'pairs-from-wrong-end',
    (line) => {
      slideCells(line, { rows: 1, columns: line.length }, 'R');
      return withoutGaps(line);
    },
  ],
  ['no-merge-across-gaps', (line) => withoutGaps(mergeInPlace(line))],
  ['gaps-left-after-merge', (line) => mergeInPlace(withoutGaps(line))],
];

/** Moves tiles one cell into the gap ahead of them, in so many passes from the near or the far end. */
function closeGaps(line: number[], passes: number, fromFarEnd: boolean): number[] {
  for (let pass = 0, hasMoved = true; pass < passes && hasMoved; pass++) {
    hasMoved = false;
    for (let step = 1; step < line.length; step++) {
      const index = fromFarEnd ? line.length - step : step;
      if (line[index] === 0 || line[index - 1] !== 0) continue;
      line[index - 1] = line[index]!;
      line[index] = 0;
      hasMoved = true;
    }
  }
  return line;
}

/** A number of passes for a line of this side: fixed, or a little short of enough. */
const PASS_COUNTS: readonly ((side: number) => number)[] = [
  ...Array.from({ length: LARGEST_SIDE - 2 }, (_, index) => () => index + 1),
  (side) => side >> 1,
  (side) => side - 2,
];

/** A way to make the mistake `too-few-passes`. Some ways have passes enough, or fail only on long lines. */
export interface PassRule {
  readonly rule: LineRule;
  isEnoughFor(side: number): boolean;
}

/** Too few passes before merging, after it, or both. */
export const PASS_RULES: readonly PassRule[] = PASS_COUNTS.flatMap((passesFor) =>
  [false, true].flatMap((fromFarEnd) => {
    const partly: LineRule = (line) => closeGaps(line, passesFor(line.length), fromFarEnd);
    const wholly: LineRule = (line) => closeGaps(line, line.length, fromFarEnd);
    return (
      [
        [wholly, partly],
        [partly, wholly],
        [partly, partly],
      ] as const
    ).map(([before, after]) => ({
      rule: (line: number[]) => after(mergeInPlace(before(line))),
      isEnoughFor: (side: number) => passesFor(side) >= side - 1,
    }));
  }),
);

/** The cells of a square board, in reading order, after a move by this rule. */
export function slideByRule(
  cells: readonly number[],
  side: number,
  direction: Direction,
  rule: LineRule,
): number[] {
  const next = [...cells];
  const [across, along] = direction === 'L' || direction === 'R' ? [side, 1] : [1, side];
  const [offset, step] = direction === 'R' || direction === 'D' ? [(side - 1) * along, -along] : [0, along];
  for (let line = 0; line < side; line++) {
    const first = line * across + offset;
    const tiles: number[] = [];
    for (let index = 0; index < side; index++) tiles.push(cells[first + index * step]!);
    const moved = tiles.some(Boolean) ? rule(tiles) : tiles;
    for (let index = 0; index < side; index++) next[first + index * step] = moved[index] ?? 0;
  }
  return next;
}
