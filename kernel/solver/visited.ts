/**
 * The nodes that the beam has kept, in the order kept, with a hash index over their keys. They lie in a ring: once it
 * is full the oldest are forgotten, which can only make the beam visit a position again.
 *
 * A node's place counts the words kept before it. Unlike an address it is never reused, so it tells if the node is gone.
 */
import { BRANCHES } from './branch';
import { Grid, MAX_SIDE } from './grid';
import { keyBytes, keyCapacity, sameKey, writeKey } from './key';
import { reserve } from './memory';
import { MAX_PATH_LENGTH } from './report';

const WORD_BYTES: u32 = sizeof<u64>();
const STEP_BITS: u32 = 2;
const STEPS_IN_WORD: u32 = (8 * WORD_BYTES) / STEP_BITS;

/** Its key follows it, and then its whole path, so that it needs no other node. The steps are those of `PATH`. */
@unmanaged
export class Node {
  hash: u32;
  /** A place, or 0. */
  nextInBucket: u32;

  @inline get key(): usize {
    return changetype<usize>(this) + offsetof<Node>();
  }

  /** How many places it takes, with a path of `depth` steps. */
  @inline places(depth: u32): u32 {
    return <u32>(this.word(depth - 1) - changetype<usize>(this)) / WORD_BYTES + 1;
  }

  @inline step(index: u32): i32 {
    return <i32>(load<u64>(this.word(index)) >> this.shift(index)) & (BRANCHES - 1);
  }

  /** A path of one step has no use for its `parent`. */
  @inline setPath(parent: Node, step: i32, depth: u32): void {
    const last = depth - 1;
    store<u64>(this.word(last), 0);
    for (let index: u32 = 0; index < last; index += STEPS_IN_WORD) {
      store<u64>(this.word(index), load<u64>(parent.word(index)));
    }
    store<u64>(this.word(last), load<u64>(this.word(last)) | ((<u64>step) << this.shift(last)));
  }

  @inline private word(step: u32): usize {
    return (
      ((this.key + keyBytes(this.key) + WORD_BYTES - 1) / WORD_BYTES + step / STEPS_IN_WORD) * WORD_BYTES
    );
  }

  @inline private shift(step: u32): u64 {
    return (step % STEPS_IN_WORD) * STEP_BITS;
  }
}

/** Room for all the branches of one node. A node that starts at the ring's end runs on into as much again. */
const MARGIN_BYTES: u32 =
  BRANCHES *
  (offsetof<Node>() + keyCapacity(MAX_SIDE * MAX_SIDE) + (MAX_PATH_LENGTH / STEPS_IN_WORD + 1) * WORD_BYTES);
const MARGIN: u32 = MARGIN_BYTES / WORD_BYTES + 1;
/** Growing the memory is slow, so it is done in steps of this size. */
const GROWTH_BYTES: usize = 4 << 20;
const BUCKETS_PER_WIDTH: u32 = 16;
/** The index takes at most this part of the memory. */
const BYTES_PER_BUCKET: u32 = 48;

let buckets: usize = 0;
let bucketMask: u32 = 0;
let ring: usize = 0;
let ringPlaces: u32 = 0;
/** The place of the next node, and the place that lies at the start of the ring in its lap. */
let free: u32 = 0;
let lapStart: u32 = 0;
let reserved: usize = 0;
let limit: usize = 0;

/** Empties the store for a beam of `width`, a power of two. It may use the memory from `start` to `end`. */
export function resetVisited(start: usize, end: usize, width: u32): bool {
  if (end < start + 4 * MARGIN_BYTES) return false;
  const bucketCount = min(
    BUCKETS_PER_WIDTH * width,
    (<u32>1) << (31 - clz(<u32>(end - start) / BYTES_PER_BUCKET)),
  );
  buckets = start;
  bucketMask = bucketCount - 1;
  reserved = ring = start + bucketCount * sizeof<u32>();
  limit = end;
  ringPlaces = <u32>(end - ring) / WORD_BYTES - MARGIN;
  // Starting a lap in makes place 0 a forgotten one, which ends each bucket's chain.
  free = lapStart = ringPlaces;
  if (!hasRoom(free)) return false;
  memory.fill(buckets, 0, ring - buckets);
  return true;
}

/** The place of the next node. */
export function visitedEnd(): u32 {
  return free;
}

export function isForgotten(place: u32): bool {
  return free - place > ringPlaces - MARGIN;
}

export function nodeAt(place: u32): Node {
  return changetype<Node>(ring + (place - lapStart + (place < lapStart ? ringPlaces : 0)) * WORD_BYTES);
}

/** Whether the branches of one node fit, with the node at `needed` left whole. They must, before `propose` is called. */
export function hasRoom(needed: u32): bool {
  if (isForgotten(needed) || free > u32.MAX_VALUE - MARGIN) return false;
  const end = changetype<usize>(nodeAt(free)) + MARGIN_BYTES;
  if (end <= reserved) return true;
  reserved = min(limit, end + GROWTH_BYTES);
  return reserve(reserved);
}

/** Drafts a node for the position, or gives null if the position is among those kept. */
export function propose(grid: Grid): Node | null {
  const node = nodeAt(free);
  node.hash = writeKey(grid, node.key);
  node.nextInBucket = load<u32>(bucketOf(node));
  for (let place = node.nextInBucket; !isForgotten(place); ) {
    const known = nodeAt(place);
    if (known.hash == node.hash && sameKey(known.key, node.key)) return null;
    place = known.nextInBucket;
  }
  return node;
}

/** Keeps the node last proposed, with its path of `depth` steps. */
export function keep(node: Node, depth: i32): void {
  store<u32>(bucketOf(node), free);
  free += node.places(depth);
  if (free - lapStart >= ringPlaces) lapStart += ringPlaces;
}

function bucketOf(node: Node): usize {
  return buckets + (node.hash & bucketMask) * sizeof<u32>();
}
