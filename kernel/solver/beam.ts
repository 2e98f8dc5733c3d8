/**
 * Breadth-first search that keeps at most `width` nodes a layer: those whose merges have the highest score. It finds
 * good paths quickly. If it never has to drop a node it has seen every position, and its failure is a proof.
 *
 * A node's branches are scored without being built, so only the nodes that are kept cost a move.
 */
import { KEEP_AXIS, TOWARD_END } from './branch';
import { GRID_BYTES, Grid } from './grid';
import { readKey } from './key';
import { holds, massFrom } from './mass';
import { LOOK, moveAlong, moveFreely, moveTowardEnd } from './move';
import { RANKING_BYTES_PER_WIDTH, Ranking } from './ranking';
import { MAX_PATH_LENGTH, PATH, Report, Status } from './report';
import { Axis, readBoard } from './root';
import { scoreAcross, scoreAlong } from './score';
import { SEARCH_END } from './search';
import { transpose } from './transpose';
import { hasRoom, isForgotten, keep, Node, nodeAt, propose, resetVisited, visitedEnd } from './visited';

/** A beam that drops nodes gives up after this many layers without a better score. */
const PATIENCE: i32 = 24;

const PARENT_LINES = changetype<Grid>(memory.data(GRID_BYTES, 64));
const PARENT_MERGED = changetype<Grid>(memory.data(GRID_BYTES, 64));
const LINES = changetype<Grid>(memory.data(GRID_BYTES, 64));
const MERGED = changetype<Grid>(memory.data(GRID_BYTES, 64));

let moves: i32 = 0;
let width: i32 = 0;
let targetExponent: i32 = 0;
let tileSum: i64 = 0;
let rootAxis: i32 = Axis.Rows;
/** The layer being filled: its number of moves, the place of its first node, and its branches. */
let depth: i32 = 0;
let layerStart: u32 = 0;
let layer = changetype<Ranking>(memory.data(offsetof<Ranking>(), 8));
/** The same for the layer before. */
let parentsStart: u32 = 0;
let parents = changetype<Ranking>(memory.data(offsetof<Ranking>(), 8));
/** The parent at hand: its number in its layer, its place, and its chosen branches that are still to follow. */
let parentIndex: i32 = 0;
let parentPlace: u32 = 0;
let chosen: i32 = 0;
let firstPlace: u32 = 0;
let dropped = false;
let bestScore: f32 = 0;
let depthOfBestScore: i32 = 0;

/** Starts on the board in `BOARD`, with `bytes` of memory at most. `beamWidth` is a power of two from 2. */
export function startBeam(moveLimit: i32, beamWidth: i32, bytes: usize): bool {
  const rankingBytes = <usize>beamWidth * RANKING_BYTES_PER_WIDTH;
  if (!resetVisited(SEARCH_END + 2 * rankingBytes, SEARCH_END + bytes, beamWidth)) return false;
  layer.start(SEARCH_END);
  parents.start(SEARCH_END + rankingBytes);
  readBoard(Axis.Rows, LINES);
  tileSum = massFrom(LINES, 1);
  moves = moveLimit;
  width = beamWidth;
  rootAxis = Axis.Rows;
  depth = 1;
  firstPlace = layerStart = parentsStart = parentPlace = visitedEnd();
  parentIndex = chosen = 0;
  dropped = false;
  bestScore = -1;
  return true;
}

/** Carries on for about `budget` nodes. As in `runSearch`, the target may only rise between runs. */
export function runBeam(exponent: i32, budget: i32): Status {
  targetExponent = exponent;
  // A node that holds the target is visited again by the next run, since it may lead to the next target.
  for (Report.nodes = 0; Report.nodes < budget; ) {
    // Without a move limit, only remembering every node keeps the beam from going round in circles.
    if (!hasRoom(moves > MAX_PATH_LENGTH ? firstPlace : parentPlace)) return Status.OutOfMemory;
    if (rootAxis <= Axis.Columns) {
      readBoard(rootAxis, LINES);
      if (visit(LINES, rootAxis, scoreAlong(LINES))) return Status.Found;
      rootAxis++;
    } else if (parentIndex < parents.size) {
      if (followParent()) return Status.Found;
    } else if (parents.branchesLeft && layer.size < width - width / 4 && !isForgotten(parentsStart)) {
      // Many of the chosen branches led nowhere new, which leaves room for the next best.
      startRound();
    } else {
      if (parents.branchesLeft) dropped = true;
      if (!layer.size) return dropped ? Status.GaveUp : Status.Exhausted;
      if (dropped && depth - depthOfBestScore > PATIENCE) return Status.GaveUp;
      if (depth == MAX_PATH_LENGTH) return Status.OutOfMemory;
      startLayer();
    }
  }
  return Status.Paused;
}

function startLayer(): void {
  const spent = parents;
  parents = layer;
  parentsStart = layerStart;
  layer = spent;
  layer.clear();
  layerStart = visitedEnd();
  depth++;
  startRound();
}

/** A round takes the parents in the order of their places, so that those behind it may be forgotten. */
function startRound(): void {
  parents.setBar(width - layer.size);
  parentIndex = 0;
  parentPlace = parentsStart;
}

/** Visits the chosen branches of the parent at hand. True if one holds the target. */
function followParent(): bool {
  const parent = nodeAt(parentPlace);
  if (!chosen) chosen = parents.choose(parentIndex);
  if (chosen) {
    readKey(parent.key, PARENT_LINES);
    moveFreely(PARENT_LINES, PARENT_MERGED);
  }
  for (; chosen; chosen &= chosen - 1) {
    const branch = ctz(chosen);
    const towardEnd = (branch & TOWARD_END) != 0;
    if (towardEnd) moveTowardEnd(PARENT_LINES, PARENT_MERGED);
    if (!(branch & KEEP_AXIS)) transpose(PARENT_MERGED, towardEnd, LINES);
    if (visit(branch & KEEP_AXIS ? PARENT_MERGED : LINES, branch, parents.score(parentIndex, branch)))
      return true;
    parents.remove(parentIndex, branch);
  }
  parentIndex++;
  parentPlace += parent.places(depth - 1);
  return false;
}

/**
 * Makes the move of the node that `step` leads to from the parent at hand, and keeps the node if it is new and has
 * branches. `score` counts that move. True if the move makes the target.
 */
function visit(lines: Grid, step: i32, score: f32): bool {
  Report.nodes++;
  const node = propose(lines);
  if (!node) return false;
  node.setPath(nodeAt(parentPlace), step, depth);
  let branches = moveFreely(lines, MERGED);
  if (holds(MERGED, targetExponent)) return report(node);
  branches = withinBound(lines, branches);
  if (!branches) return false;

  keep(node, depth);
  layer.addNode();
  for (; branches; branches &= branches - 1) {
    const branch = ctz(branches);
    const towardEnd = (branch & TOWARD_END) != 0;
    if (towardEnd) moveTowardEnd(lines, MERGED);
    layer.addBranch(
      branch,
      score + (branch & KEEP_AXIS ? scoreAlong(MERGED) : scoreAcross(MERGED, towardEnd)),
    );
  }
  if (score > bestScore) {
    bestScore = score;
    depthOfBestScore = depth;
  }
  return false;
}

/** Of the branches of the move just made, those that pass the mass bound and the look ahead. */
function withinBound(lines: Grid, branches: i32): i32 {
  const floor = targetExponent - (moves - depth);
  // While every tile is above the floor neither can fail, as the target is within their sum.
  if (floor < 1) return branches;
  const target = (<i64>1) << targetExponent;
  const cells = <i64>(MERGED.lineCount * MERGED.width);
  // Nor can they while the board could spare a tile on the floor from every cell.
  if ((tileSum - target) >> floor >= cells) return branches;
  const spare = massFrom(MERGED, floor) - target;
  if (spare < 0) return 0;
  LOOK.start(floor, <i32>min(spare >> floor, cells));
  return moveAlong(lines, MERGED);
}

function report(last: Node): bool {
  Report.pathLength = depth;
  for (let index = 0; index < depth; index++) store<u8>(PATH + index, <u8>last.step(index));
  return true;
}
