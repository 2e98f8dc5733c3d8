/**
 * The transposition table: the positions that the depth-first search has entered, and need not search again.
 *
 * Each depth keeps its latest keys in a ring of its own. Deep nodes are many, cheap and soon forgotten,
 * while those near the root, which stand for large subtrees, stay. An index finds a key by its hash.
 */
import { Grid } from './grid';
import { keyCapacity, sameKey, writeKey } from './key';

/** Enough for two keys of the largest board at each of 1,000 depths, and their index. */
export const TABLE_BYTES: usize = 3 << 20;

/** Positions mostly recur among near relatives, so a larger ring only costs cache. */
const MOST_SLOTS_IN_RING: u32 = 64;

@unmanaged
class Slot {
  movesLeft: i32;

  @inline get key(): usize {
    return changetype<usize>(this) + offsetof<Slot>();
  }
}

@unmanaged
class Entry {
  hash: u32;
  /** The address of a slot, or 0. The slot may have been reused since. */
  slot: usize;
}

let index: usize = 0;
let indexMask: u32 = 0;
let rings: usize = 0;
let slotBytes: usize = 0;
let slotsInRing: u32 = 0;

/** Lays an empty table out in the `TABLE_BYTES` from `start`. */
export function resetTable(start: usize, depths: i32, cells: i32): void {
  slotBytes = (offsetof<Slot>() + keyCapacity(cells) + 15) & ~15;
  const slotsThatFit = <u32>(TABLE_BYTES / (slotBytes + 4 * offsetof<Entry>())) / depths;
  slotsInRing = min(MOST_SLOTS_IN_RING, (<u32>1) << (31 - clz(slotsThatFit)));
  indexMask = <u32>-1 >> clz(2 * slotsInRing * depths);
  index = start;
  rings = start + (indexMask + 1) * offsetof<Entry>();
  memory.fill(index, 0, rings - index);
}

/**
 * Records the position and returns true, unless it was entered before with at least as many moves left.
 * `entered` counts the positions recorded at this depth.
 */
export function enter(grid: Grid, depth: i32, entered: u32, movesLeft: i32): bool {
  const slot = changetype<Slot>(
    rings + <usize>(depth * slotsInRing + (entered & (slotsInRing - 1))) * slotBytes,
  );
  // Entries may still point here, and must not take the new key for one that was searched.
  slot.movesLeft = -1;
  const hash = writeKey(grid, slot.key);
  const entry = changetype<Entry>(index + (hash & indexMask) * offsetof<Entry>());
  if (entry.hash == hash && entry.slot) {
    const known = changetype<Slot>(entry.slot);
    if (known.movesLeft >= movesLeft && sameKey(known.key, slot.key)) return false;
  }
  slot.movesLeft = movesLeft;
  entry.hash = hash;
  entry.slot = changetype<usize>(slot);
  return true;
}
