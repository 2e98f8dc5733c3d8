import { BRANCHES } from './branch';

export const RANKING_BYTES_PER_WIDTH: usize = BRANCHES * sizeof<f32>();
const NO_BRANCH: i32 = -1;

/**
 * The scores of the branches of one layer of the beam, a vector for each node. They are never negative, so their bits
 * compare as integers. Nothing is sorted: a bar is set that just enough of them pass.
 */
@unmanaged
export class Ranking {
  /** How many nodes there are. */
  size: i32;
  branchesLeft: i32;
  private scores: usize;
  private lowest: i32;
  private highest: i32;
  private bar: i32;
  /** How many more of the branches that are level with the bar may pass. */
  private ties: i32;

  start(scores: usize): void {
    this.scores = scores;
    this.clear();
  }

  clear(): void {
    this.size = this.branchesLeft = this.highest = 0;
    this.lowest = i32.MAX_VALUE;
  }

  @inline addNode(): void {
    v128.store(this.address(this.size++, 0), i32x4.splat(NO_BRANCH));
  }

  /** Of the latest node. */
  @inline addBranch(branch: i32, score: f32): void {
    store<f32>(this.address(this.size - 1, branch), score);
    this.lowest = min(this.lowest, reinterpret<i32>(score));
    this.highest = max(this.highest, reinterpret<i32>(score));
    this.branchesLeft++;
  }

  @inline score(node: i32, branch: i32): f32 {
    return load<f32>(this.address(node, branch));
  }

  @inline remove(node: i32, branch: i32): void {
    store<i32>(this.address(node, branch), NO_BRANCH);
    this.branchesLeft--;
  }

  /** Lets the best `count` branches pass, by bisection. */
  setBar(count: i32): void {
    let low = this.lowest;
    for (let high = this.branchesLeft > count ? this.highest : low; low < high; ) {
      const middle = low + (high - low) / 2;
      if (this.countAbove(middle) > count) low = middle + 1;
      else high = middle;
    }
    this.bar = low;
    this.ties = count - this.countAbove(low);
  }

  /** The node's branches that pass the bar, a bit each. Ties go to the first that ask. */
  choose(node: i32): i32 {
    const scores = v128.load(this.address(node, 0));
    const bar = i32x4.splat(this.bar);
    let passing = i32x4.bitmask(i32x4.gt_s(scores, bar));
    for (let level = i32x4.bitmask(i32x4.eq(scores, bar)); level && this.ties; level &= level - 1) {
      passing |= level & -level;
      this.ties--;
    }
    return passing;
  }

  private countAbove(score: i32): i32 {
    const bar = i32x4.splat(score);
    let counts = i32x4.splat(0);
    for (let at = this.scores, end = this.address(this.size, 0); at < end; at += RANKING_BYTES_PER_WIDTH) {
      counts = i32x4.sub(counts, i32x4.gt_s(v128.load(at), bar));
    }
    const halves = i64x2.extract_lane(counts, 0) + i64x2.extract_lane(counts, 1);
    return <i32>(halves + (halves >> 32));
  }

  @inline private address(node: i32, branch: i32): usize {
    return this.scores + <usize>node * RANKING_BYTES_PER_WIDTH + branch * sizeof<f32>();
  }
}
