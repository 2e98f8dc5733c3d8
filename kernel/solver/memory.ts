const PAGE_BITS: usize = 16;

/** The first byte after the static data. From here: the search's frames, its transposition table, then the beam. */
export const HEAP_START: usize = (__heap_base + 63) & ~63;

/** Grows the memory to include everything before `end`. False if the host has no more to give. */
export function reserve(end: usize): bool {
  const missingPages = <i32>(end >> PAGE_BITS) + 1 - memory.size();
  return missingPages <= 0 || memory.grow(missingPages) >= 0;
}
