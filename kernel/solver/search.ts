/**
 * Decides by depth-first search whether a tile can be made within a number of moves.
 * docs/solver.md argues why each cut is sound.
 */
import { GRID_BYTES, Grid } from './grid';
import { holds, markTiles, massFrom, pairsAcross, pairsAlong } from './mass';
import { HEAP_START, reserve } from './memory';
import { MergeOutcome, mergeTowardEnd, mergeTowardStart } from './merge';
import { PATH, Report, Status, TOWARD_END, TURN } from './report';
import { Axis, readBoard } from './root';
import { enter, resetTable, TABLE_BYTES } from './table';
import { turn } from './turn';

const MAX_MOVES: i32 = 1000;
const FRAME_HEADER_BYTES: i32 = 64;
const FRAME_BYTES: i32 = FRAME_HEADER_BYTES + 2 * GRID_BYTES;
const TABLE_START: usize = HEAP_START + MAX_MOVES * FRAME_BYTES;
export const SEARCH_END: usize = TABLE_START + TABLE_BYTES;

/** The working memory of one depth. */
@unmanaged
class Frame {
  /** The branch being searched. Together these lead back to where a run stopped. */
  branch: i32;
  /** How many nodes at this depth went into the table. */
  entered: u32;

  @inline static at(depth: i32): Frame {
    return changetype<Frame>(HEAP_START + depth * FRAME_BYTES);
  }
  @inline get outcome(): MergeOutcome {
    return changetype<MergeOutcome>(changetype<usize>(this) + offsetof<Frame>());
  }
  @inline get merged(): Grid {
    return changetype<Grid>(changetype<usize>(this) + FRAME_HEADER_BYTES);
  }
  @inline get turned(): Grid {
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

/** Starts on the board in `BOARD`, with a first move on an axis from `firstAxis` to `lastAxis`. */
export function startSearch(moveLimit: i32, cells: i32, firstAxis: Axis, lastAxis: Axis): bool {
  if (!reserve(SEARCH_END)) return false;
  moves = moveLimit;
  rootAxis = firstAxis;
  lastRootAxis = lastAxis;
  nodesToResume = 0;
  for (let depth = 0; depth < moves; depth++) Frame.at(depth).entered = 0;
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
  for (; rootAxis <= lastRootAxis; rootAxis++) {
    readBoard(rootAxis, ROOT);
    let spare = massFrom(ROOT, floor) - ((<i64>1) << targetExponent);
    if (floor >= 1) spare -= (<i64>(markTiles(ROOT, floor) - 2 * pairsAlong(ROOT))) << floor;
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
  const movesLeft = moves - depth - 1;
  Report.nodes++;

  // 1. On the last move only the target itself is useful mass, so having enough is having the target.
  if (movesLeft == 0) return stop(Status.Found, depth);

  // 2. Make the move.
  mergeTowardStart(lines, merged, frame.outcome);
  const anyMerged = frame.outcome.merged;
  const linesWithRuns = frame.outcome.linesWithRuns;
  if (mustMerge && !anyMerged) return Status.Exhausted;

  let entered = depth < nodesToResume;
  const firstBranch = depth + 1 < nodesToResume ? frame.branch : 0;
  const floor = targetExponent - movesLeft;
  for (let end = firstBranch & TOWARD_END; end <= TOWARD_END; end += TOWARD_END) {
    if (end) mergeTowardEnd(lines, merged, linesWithRuns);

    // 3. Look before building: the next move on each axis loses the tiles on the floor that it leaves single.
    // Moving on along the same lines is new only after a merge, and differs by end only if there were runs.
    let spareAlong: i64 = anyMerged && (!end || linesWithRuns) && end >= firstBranch ? spare : -1;
    let spareAcross = spare;
    if (floor >= 1) {
      const onFloor = markTiles(merged, floor);
      if (spareAlong >= 0) spareAlong -= (<i64>(onFloor - 2 * pairsAlong(merged))) << floor;
      spareAcross -= (<i64>(onFloor - 2 * pairsAcross(merged, end != 0))) << floor;
    }

    // 4. Most nodes end here. The others are worth a look in the table, and may hold the target already.
    if (!entered && (spareAlong >= 0 || spareAcross >= 0)) {
      if (!enter(lines, depth, frame.entered, movesLeft)) return Status.Exhausted;
      frame.entered++;
      entered = true;
      if (anyMerged && holds(merged, targetExponent)) return stop(Status.Found, depth);
      if (Report.nodes >= nodeBudget) return stop(Status.Paused, depth);
    }

    // 5. Search the branches that are left. Once past the branch to resume, everything is new.
    if (spareAlong >= 0) {
      frame.branch = end;
      const status = search(merged, depth + 1, spareAlong, !linesWithRuns);
      if (status != Status.Exhausted) return status;
    }
    if (end >= firstBranch) nodesToResume = 0;
    if (spareAcross >= 0) {
      frame.branch = end | TURN;
      turn(merged, end != 0, frame.turned);
      const status = search(frame.turned, depth + 1, spareAcross, false);
      if (status != Status.Exhausted) return status;
    }
    nodesToResume = 0;
  }
  return Status.Exhausted;
}

function stop(status: Status, depth: i32): Status {
  nodesToResume = depth + 1;
  Report.pathLength = depth + 1;
  store<u8>(PATH, <u8>rootAxis);
  for (let above = 0; above < depth; above++) store<u8>(PATH + above + 1, <u8>Frame.at(above).branch);
  return status;
}
