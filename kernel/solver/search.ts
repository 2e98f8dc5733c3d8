/**
 * Decides by depth-first search whether a tile can be made within a number of moves.
 * docs/how-it-works.md argues why each cut is sound.
 */
import { ALL_BRANCHES, KEEP_AXIS, TOWARD_END } from './branch';
import { GRID_BYTES, Grid, MAX_SIDE } from './grid';
import { Allowances } from './look';
import { holds, massFrom } from './mass';
import { HEAP_START, reserve } from './memory';
import { LOOK, moveAcross, moveAlong, moveFreely, moveTowardEnd } from './move';
import { PATH, Report, Status } from './report';
import { Axis, readBoard } from './root';
import { enter, resetTable, TABLE_BYTES } from './transposition-table';

const MAX_MOVES: i32 = 1000;
const FRAME_HEADER_BYTES: i32 = 16;
const FRAME_BYTES: i32 = FRAME_HEADER_BYTES + 2 * GRID_BYTES;
const TABLE_START: usize = HEAP_START + MAX_MOVES * FRAME_BYTES;
export const SEARCH_END: usize = TABLE_START + TABLE_BYTES;

/** With fewer moves left, searching the odd node twice costs less than recording them all. */
const LEAST_MOVES_TO_RECORD: i32 = 6;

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
  const merged = Frame.at(0).merged;
  for (; rootAxis <= lastRootAxis; rootAxis++) {
    readBoard(rootAxis, ROOT);
    moveFreely(ROOT, merged);
    const spare = massFrom(merged, targetExponent - (moves - 1)) - ((<i64>1) << targetExponent);
    const status = spare >= 0 ? search(ROOT, KEEP_AXIS, 0, spare) : Status.Exhausted;
    if (status != Status.Exhausted) return status;
    nodesToResume = 0;
  }
  return Status.Exhausted;
}

/**
 * Searches the node that `via`, a branch, leads to from `parent`. `spare` is the useful mass beyond the target that
 * the node's move leaves, and is never negative.
 */
function search(parent: Grid, via: i32, depth: i32, spare: i64): Status {
  const frame = Frame.at(depth);
  const merged = frame.merged;
  const movesLeft = moves - depth - 1;
  Report.nodes++;

  // 1. On the last move only the target itself is useful mass, so having enough is having the target.
  if (movesLeft == 0) return stop(Status.Found, firstDepthWithTarget());

  // 2. Make the move, and drop each branch whose own move would lose more than the spare mass.
  const floor = targetExponent - movesLeft;
  const affordable = <i32>min(spare >> max(floor, 0), <i64>(MAX_SIDE * MAX_SIDE));
  const lines = via & KEEP_AXIS ? parent : frame.transposed;
  LOOK.start(floor, affordable);
  let branches =
    via & KEEP_AXIS ? moveAlong(lines, merged) : moveAcross(parent, (via & TOWARD_END) != 0, lines, merged);
  branches &= frame.allowed;
  if (!branches) return Status.Exhausted;

  // 3. A second move on an axis that merges nothing, with no odd runs before it, only repeats its parent.
  if (depth && via & KEEP_AXIS && !parent.linesWithRuns && !merged.merges) return Status.Exhausted;

  // 4. Most nodes have ended. The others may have been seen before, or hold the target. With few moves left
  // it is cheaper not to ask: the target's mass is never lost, so the first branches lead straight to the last move.
  if (depth >= nodesToResume) {
    if (movesLeft >= LEAST_MOVES_TO_RECORD) {
      if (!enter(lines, depth, frame.entered, movesLeft)) return Status.Exhausted;
      frame.entered++;
      if (holds(merged, targetExponent)) return stop(Status.Found, depth);
    }
    if (Report.nodes >= nodeBudget) return stop(Status.Paused, depth);
  }
  const resumedBranch = depth + 1 < nodesToResume ? frame.branch : -1;
  branches &= ALL_BRANCHES << max(resumedBranch, 0);

  // 5. Search the branches that are left.
  const allowances = LOOK.allowances;
  for (let atEnd = false; branches; branches &= branches - 1) {
    const branch = ctz(branches);
    if (!atEnd && branch & TOWARD_END) {
      atEnd = true;
      moveTowardEnd(lines, merged);
    }
    if (branch != resumedBranch) nodesToResume = 0;
    frame.branch = branch;
    const lost = affordable - Allowances.left(allowances, branch);
    const status = search(merged, branch, depth + 1, spare - ((<i64>lost) << floor));
    if (status != Status.Exhausted) return status;
  }
  return Status.Exhausted;
}

/** Where the path being searched first made the target, given that it has done so by its last move. */
function firstDepthWithTarget(): i32 {
  let depth = 0;
  while (depth < moves - 1 && !holds(Frame.at(depth).merged, targetExponent)) depth++;
  return depth;
}

/** After `Found`: whether each move of the path merges tiles, so that none can be idle. The last makes the target. */
export function everyMoveMerges(): bool {
  for (let depth = 0; depth < Report.pathLength - 1; depth++)
    if (!Frame.at(depth).merged.merges) return false;
  return true;
}

function stop(status: Status, depth: i32): Status {
  nodesToResume = depth + 1;
  Report.pathLength = depth + 1;
  store<u8>(PATH, <u8>rootAxis);
  for (let above = 0; above < depth; above++) store<u8>(PATH + above + 1, <u8>Frame.at(above).branch);
  return status;
}
