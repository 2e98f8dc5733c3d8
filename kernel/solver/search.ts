/**
 * Decides by depth-first search whether a tile can be made within a number of moves.
 * docs/solver.md argues why each cut is sound.
 */
import { GRID_BYTES, Grid } from './grid';
import { holds, Losses, lookAhead, massFrom } from './mass';
import { HEAP_START, reserve } from './memory';
import { hasRunFrom, MergeOutcome, mergeTowardEnd, mergeTowardStart } from './merge';
import { PATH, Report, Status, TOWARD_END, TRANSPOSE } from './report';
import { Axis, readBoard } from './root';
import { transpose } from './transpose';
import { enter, resetTable, TABLE_BYTES } from './transposition-table';

const MAX_MOVES: i32 = 1000;
const FRAME_HEADER_BYTES: i32 = 48;
const FRAME_BYTES: i32 = FRAME_HEADER_BYTES + 2 * GRID_BYTES;
const TABLE_START: usize = HEAP_START + MAX_MOVES * FRAME_BYTES;
export const SEARCH_END: usize = TABLE_START + TABLE_BYTES;

/** Sets of branches, a bit each. */
const ALONG: i32 = 1 << 0;
const ACROSS: i32 = 1 << TRANSPOSE;
const ALONG_AT_END: i32 = 1 << TOWARD_END;
const ACROSS_AT_END: i32 = 1 << (TOWARD_END | TRANSPOSE);
const AT_END: i32 = ALONG_AT_END | ACROSS_AT_END;
const ALL_BRANCHES: i32 = ALONG | ACROSS | AT_END;

/** The working memory of one depth. */
@unmanaged
class Frame {
  /** The branches that belong to this part of the search. */
  allowed: i32;
  /** The branch being searched. Together these lead back to where a run stopped. */
  branch: i32;
  /** How many nodes at this depth went into the transposition table. */
  entered: u32;

  @inline static at(depth: i32): Frame {
    return changetype<Frame>(HEAP_START + depth * FRAME_BYTES);
  }
  @inline get outcome(): MergeOutcome {
    return changetype<MergeOutcome>(changetype<usize>(this) + offsetof<Frame>());
  }
  @inline get losses(): Losses {
    return changetype<Losses>(changetype<usize>(this) + 32);
  }
  @inline get merged(): Grid {
    return changetype<Grid>(changetype<usize>(this) + FRAME_HEADER_BYTES);
  }
  @inline get transposed(): Grid {
    return changetype<Grid>(changetype<usize>(this) + FRAME_HEADER_BYTES + GRID_BYTES);
  }
}

const ROOT = changetype<Grid>(memory.data(GRID_BYTES, 64));

let moves: i32 = 0;
let rootAxis: i32 = Axis.Rows;
let lastRootAxis: i32 = Axis.Columns;
let targetExponent: i32 = 0;
let nodeBudget: i32 = 0;
/** How many nodes, from the root down, the previous run had entered when it stopped. */
let nodesToResume: i32 = 0;

/**
 * Starts on the board in `BOARD`. The tree is cut into 2 × 4^`splitDepth` parts by its first axis and first
 * branches, which are the digits of `part`. A `splitDepth` of 0 takes the whole tree.
 */
export function startSearch(moveLimit: i32, cells: i32, splitDepth: i32, part: i32): bool {
  if (!reserve(SEARCH_END)) return false;
  moves = moveLimit;
  rootAxis = splitDepth ? part >> (2 * splitDepth) : Axis.Rows;
  lastRootAxis = splitDepth ? rootAxis : Axis.Columns;
  nodesToResume = 0;
  for (let depth = 0; depth < moves; depth++) {
    const frame = Frame.at(depth);
    frame.allowed = depth < splitDepth ? 1 << ((part >> (2 * (splitDepth - 1 - depth))) & 3) : ALL_BRANCHES;
    frame.entered = 0;
  }
  resetTable(TABLE_START, moves, cells);
  return true;
}

/**
 * Searches on from where the last run stopped, for about `budget` nodes. The target must be above every
 * tile of the board, and may only rise between runs: what could not make one tile cannot make a larger one.
 */
export function runSearch(exponent: i32, budget: i32): Status {
  targetExponent = exponent;
  nodeBudget = budget;
  Report.nodes = 0;
  const floor = targetExponent - moves;
  const losses = Frame.at(0).losses;
  for (; rootAxis <= lastRootAxis; rootAxis++) {
    readBoard(rootAxis, ROOT);
    lookAhead(ROOT, floor, losses);
    const spare = massFrom(ROOT, floor) - ((<i64>1) << targetExponent) - ((<i64>losses.along) << floor);
    const status = spare >= 0 ? search(ROOT, 0, spare, false) : Status.Exhausted;
    if (status != Status.Exhausted) return status;
    nodesToResume = 0;
  }
  return Status.Exhausted;
}

/**
 * Searches the node whose move is along `lines`. `spare` is the useful mass beyond the target that this move
 * leaves, and is never negative. `mustMerge` says that without a merge the node only repeats its parent.
 */
function search(lines: Grid, depth: i32, spare: i64, mustMerge: bool): Status {
  const frame = Frame.at(depth);
  const merged = frame.merged;
  const losses = frame.losses;
  const movesLeft = moves - depth - 1;
  Report.nodes++;

  // 1. On the last move only the target itself is useful mass, so having enough is having the target.
  if (movesLeft == 0) return stop(Status.Found, depth);

  // 2. Make the move. Going on along the same lines is new only after a merge, and the end that was moved
  // toward makes a difference to that only if there were runs.
  mergeTowardStart(lines, merged, frame.outcome);
  const linesWithRuns = frame.outcome.linesWithRuns;
  if (mustMerge && !frame.outcome.merged) return Status.Exhausted;
  let branches =
    frame.allowed &
    (ACROSS | ACROSS_AT_END | (frame.outcome.merged ? ALONG : 0) | (linesWithRuns ? ALONG_AT_END : 0));

  // 3. Look before building: drop each branch whose move would lose more than the spare mass. The look holds
  // for both ends, unless a run moves a tile on the floor; those branches get a look of their own in step 5.
  const floor = targetExponent - movesLeft;
  const affordable = <i32>min(spare >> max(floor, 0), <i64>i32.MAX_VALUE);
  lookAhead(merged, floor, losses);
  const endsDiffer = floor >= 1 && hasRunFrom(lines, linesWithRuns, floor - 1);
  branches &= withinLoss(losses, affordable) | (endsDiffer ? AT_END : 0);
  if (!branches) return Status.Exhausted;

  // 4. Most nodes have ended. The others are worth a transposition table probe, and may hold the target.
  if (depth >= nodesToResume) {
    if (!enter(lines, depth, frame.entered, movesLeft)) return Status.Exhausted;
    frame.entered++;
    if (holds(merged, targetExponent)) return stop(Status.Found, depth);
    if (Report.nodes >= nodeBudget) return stop(Status.Paused, depth);
  }
  const resumedBranch = depth + 1 < nodesToResume ? frame.branch : -1;
  branches &= ALL_BRANCHES << max(resumedBranch, 0);

  // 5. Search the branches that are left.
  for (let atEnd = false; branches; branches &= branches - 1) {
    const branch = ctz(branches);
    if (!atEnd && branch & TOWARD_END) {
      atEnd = true;
      mergeTowardEnd(lines, merged, linesWithRuns);
      if (endsDiffer) lookAhead(merged, floor, losses);
    }
    const lost = branch & TRANSPOSE ? (atEnd ? losses.acrossAtEnd : losses.across) : losses.along;
    if (lost > affordable) continue;
    if (branch != resumedBranch) nodesToResume = 0;
    frame.branch = branch;
    if (branch & TRANSPOSE) transpose(merged, atEnd, frame.transposed);
    const next = branch & TRANSPOSE ? frame.transposed : merged;
    const status = search(
      next,
      depth + 1,
      spare - ((<i64>lost) << floor),
      !(branch & TRANSPOSE) && !linesWithRuns,
    );
    if (status != Status.Exhausted) return status;
  }
  return Status.Exhausted;
}

function withinLoss(losses: Losses, affordable: i32): i32 {
  const along = losses.along <= affordable ? ALONG | ALONG_AT_END : 0;
  return (
    along |
    (losses.across <= affordable ? ACROSS : 0) |
    (losses.acrossAtEnd <= affordable ? ACROSS_AT_END : 0)
  );
}

function stop(status: Status, depth: i32): Status {
  nodesToResume = depth + 1;
  Report.pathLength = depth + 1;
  store<u8>(PATH, <u8>rootAxis);
  for (let above = 0; above < depth; above++) store<u8>(PATH + above + 1, <u8>Frame.at(above).branch);
  return status;
}
