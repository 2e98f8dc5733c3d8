/**
 * Makes a node's move toward the start of its lines, with a look ahead. Both go a line at a time, so that a node
 * with no future is given up, as a rule about half way. Each function returns the branches that are worth a search.
 */
import { ACROSS, ACROSS_AT_END, ALONG, ALONG_AT_END } from './branch';
import { Grid, LINE_STRIDE, MAX_SIDE } from './grid';
import { Halves } from './halves';
import { LANES } from './line';
import { Allowances, Look } from './look';
import { Merge } from './merge';
import { BLOCK, startTranspose, transposeBlock } from './transpose';

/** The look of the latest move, which the caller must start. At a fixed address it costs the hot loop no register. */
export const LOOK = changetype<Look>(memory.data(offsetof<Look>(), 16));

export function moveAlong(lines: Grid, merged: Grid): i32 {
  merged.linesWithRuns = 0;
  return mergeLines(lines, 0, lines.lineCount, merged) ? finish(lines, merged) : 0;
}

/** The same for the lines across `parent`. They are transposed into `lines`, only as far as they are needed. */
export function moveAcross(parent: Grid, atEnd: bool, lines: Grid, merged: Grid): i32 {
  merged.linesWithRuns = 0;
  startTranspose(parent, lines);
  for (let first = 0; first < lines.lineCount; first += BLOCK) {
    transposeBlock(parent, atEnd, first, lines);
    if (!mergeLines(lines, first, min(first + BLOCK, lines.lineCount), merged)) return 0;
  }
  return finish(lines, merged);
}

/** Makes the whole move, whatever it loses. */
export function moveFreely(lines: Grid, merged: Grid): i32 {
  LOOK.start(0, 0);
  return moveAlong(lines, merged);
}

/** Turns a finished move into the opposite one, by redoing the lines with odd runs. */
export function moveTowardEnd(lines: Grid, merged: Grid): void {
  for (let remaining = merged.linesWithRuns; remaining; remaining &= remaining - 1) {
    Merge.towardEnd(lines.line(ctz(remaining)), merged.line(ctz(remaining)), i8x16.splat(0), true);
  }
}

/** Merges the lines from `first` up to `end`. False if it gave up. */
function mergeLines(lines: Grid, first: i32, end: i32, merged: Grid): bool {
  const floor = i8x16.splat(<i8>LOOK.floor);
  const stop = lines.line(end);
  let allowances = LOOK.allowances;
  let waiting = LOOK.waiting;
  for (
    let line = lines.line(first), to = merged.line(first);
    line < stop;
    line += LINE_STRIDE, to += LINE_STRIDE
  ) {
    const onFloor =
      Grid.length(line) > LANES
        ? Merge.towardStart(line, to, merged, floor, true)
        : Merge.towardStart(line, to, merged, floor, false);
    // A waiting tile stops waiting at the next tile in its column, be that a partner or not.
    const reached = waiting & Halves.cells(Grid.length(to));
    waiting ^= reached | onFloor;
    allowances -= Allowances.lostAlong(onFloor) + Allowances.lostAcross(reached & ~onFloor);
    if (!Allowances.anyLeft(allowances)) return false;
  }
  LOOK.allowances = allowances;
  LOOK.waiting = waiting;
  return true;
}

function finish(lines: Grid, merged: Grid): i32 {
  const affordable = LOOK.finish();
  if (!affordable) return 0;
  let width = 0;
  let shortest = MAX_SIDE;
  let merges = 0;
  for (
    let line = lines.line(0), to = merged.line(0), end = lines.end;
    line < end;
    line += LINE_STRIDE, to += LINE_STRIDE
  ) {
    shortest = min(shortest, Grid.length(to));
    width = max(width, Grid.length(to));
    merges += Grid.length(line) - Grid.length(to);
  }
  merged.lineCount = lines.lineCount;
  merged.width = width;
  merged.shortest = shortest;
  merged.merges = merges;
  // Going on along the same lines is new only after a merge, and the end makes a difference to it only after an odd run.
  return (
    affordable & (ACROSS | ACROSS_AT_END | (merges ? ALONG : 0) | (merged.linesWithRuns ? ALONG_AT_END : 0))
  );
}
