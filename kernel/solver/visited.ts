/** Every node that the beam has kept, in the order kept, with a hash index over their keys. */
import { Grid, MAX_SIDE } from './grid';
import { keyBytes, keyCapacity, sameKey, writeKey } from './key';
import { reserve } from './memory';

@unmanaged
export class Node {
  /** The score of the path to this node, its own move included. */
  score: i64;
  parent: usize;
  branch: i32;
  hash: u32;
  nextInBucket: usize;

  @inline get key(): usize {
    return changetype<usize>(this) + offsetof<Node>();
  }
  /** The address of the node kept after this one. */
  @inline get end(): usize {
    return (this.key + keyBytes(this.key) + 7) & ~7;
  }
}

/** Growing the memory is slow, so it is done in steps of this size. */
const GROWTH_BYTES: usize = 4 << 20;

let buckets: usize = 0;
let bucketMask: u32 = 0;
let free: usize = 0;
let reserved: usize = 0;
let limit: usize = 0;

/** Empties the store, which may use the memory from `start` to `end`. `bucketCount` is a power of two. */
export function resetVisited(start: usize, end: usize, bucketCount: u32): bool {
  buckets = start;
  bucketMask = bucketCount - 1;
  free = start + bucketCount * sizeof<usize>();
  reserved = free;
  limit = end;
  if (!hasRoom()) return false;
  memory.fill(buckets, 0, free - buckets);
  return true;
}

/** Where the next node will go. */
export function visitedEnd(): usize {
  return free;
}

/** Whether another node fits. It must, before `propose` is called. */
export function hasRoom(): bool {
  const needed = free + offsetof<Node>() + keyCapacity(MAX_SIDE * MAX_SIDE);
  if (needed <= reserved) return true;
  reserved = min(limit, needed + GROWTH_BYTES);
  return needed <= reserved && reserve(reserved);
}

/** Drafts a node for the position, or gives null if the position was kept before. */
export function propose(grid: Grid): Node | null {
  const node = changetype<Node>(free);
  node.hash = writeKey(grid, node.key);
  node.nextInBucket = load<usize>(bucketOf(node));
  for (let other = node.nextInBucket; other; other = changetype<Node>(other).nextInBucket) {
    const known = changetype<Node>(other);
    if (known.hash == node.hash && sameKey(known.key, node.key)) return null;
  }
  return node;
}

/** Keeps the node last proposed. */
export function keep(node: Node): void {
  store<usize>(bucketOf(node), changetype<usize>(node));
  free = node.end;
}

function bucketOf(node: Node): usize {
  return buckets + (node.hash & bucketMask) * sizeof<usize>();
}
