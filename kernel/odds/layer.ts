/**
 * The afterstates of one tile sum, in a hash table. A bucket has four slots, which one comparison searches, and it seldom
 * overflows into the next. So a search has no branch that is hard to predict, and the processor overlaps many of them.
 *
 * A slot holds a tag, which is a key's complement, or 0 if it is vacant. No key is all ones. Looking for the tag 0 finds a
 * vacant slot, whose value is 0, and adding it changes nothing. So a move that may not be made needs no branch either.
 */

/** In the forward sweep a bucket is only its tags. */
const BITS_OF_TAGS: u32 = 4;
/** In the backward sweep four chances and four values follow them, which fills a cache line. */
const BITS_WITH_VALUES: u32 = 6;
const CHANCES_OFFSET: u32 = 16;
const VALUES_OFFSET: u32 = 32;
const CACHE_LINE: usize = 64;
const FEWEST_BUCKETS: u32 = 256;
/** 2^32 divided by the golden ratio. */
const MULTIPLIER: u32 = 0x9e3779b1;
const DIGIT_STARTS: usize = memory.data(4 * 256, 4);

/** Memory is never given back, so a block is reused for as long as it is large enough. */
class Block {
  start: usize = 0;
  bytes: usize = 0;

  clear(bytes: usize): void {
    if (bytes > this.bytes) {
      this.bytes = 1 << (32 - clz(<u32>bytes - 1));
      this.start = (heap.alloc(this.bytes + CACHE_LINE) + CACHE_LINE) & ~(CACHE_LINE - 1);
    }
    memory.fill(this.start, 0, bytes);
  }
}

let spare = new Block();

export class Slot {
  @inline static chance(slot: usize): u32 {
    return load<u32>(slot, CHANCES_OFFSET);
  }

  @inline static value(slot: usize): f64 {
    return load<f64>(slot + (slot & 15), VALUES_OFFSET);
  }

  @inline static fill(slot: usize, tag: u32, value: f64, chance: u32): void {
    store<u32>(slot, tag);
    store<u32>(slot, chance, CHANCES_OFFSET);
    store<f64>(slot + (slot & 15), value, VALUES_OFFSET);
  }
}

export class Layer {
  count: u32 = 0;
  start: usize = 0;
  private buckets: u32 = 0;
  private bucketBits: u32 = 0;
  private block: Block = new Block();

  /** Empties it, and makes room for so many: a bucket for every one and a half. */
  reset(expected: u32, hasValues: bool = false): void {
    this.buckets = max((2 * expected) / 3, FEWEST_BUCKETS);
    this.bucketBits = hasValues ? BITS_WITH_VALUES : BITS_OF_TAGS;
    this.block.clear(this.buckets << this.bucketBits);
    this.start = this.block.start;
    this.count = 0;
  }

  /** The address of the tag's slot, or of the vacant one where it belongs. */
  @inline find(tag: u32): usize {
    let bucket = <u32>((<u64>(tag * MULTIPLIER) * this.buckets) >> 32);
    while (true) {
      const first = this.start + (bucket << this.bucketBits);
      const tags = v128.load(first);
      const hits = i32x4.bitmask(v128.or(i32x4.eq(tags, i32x4.splat(tag)), i32x4.eq(tags, i32x4.splat(0))));
      if (hits) return first + 4 * ctz(hits);
      if (++bucket == this.buckets) bucket = 0;
    }
  }

  /** Most tags are there already. */
  @inline add(tag: u32): void {
    const slot = this.find(tag);
    if (load<u32>(slot) == tag) return;
    store<u32>(slot, tag);
    this.count++;
  }

  /** Adds the two tags at each of these addresses. */
  @inline addMoves(alongRows: usize, alongColumns: usize): void {
    this.add(load<u32>(alongRows));
    this.add(load<u32>(alongRows, 4));
    this.add(load<u32>(alongColumns));
    this.add(load<u32>(alongColumns, 4));
    if (this.count > 2 * this.buckets) this.grow();
  }

  /** Leaves its keys at `start`, in rising order. It is then no table until it is reset. */
  sortKeys(): void {
    let end = this.start;
    for (let slot = this.start; slot < this.start + (this.buckets << BITS_OF_TAGS); slot += 4) {
      const tag = load<u32>(slot);
      store<u32>(end, ~tag);
      end += 4 * <u32>(tag != 0);
    }
    // It was at most half full, so the keys fit a second time.
    for (let byte: u32 = 0; byte < 4; byte += 2) {
      sortByByte(this.start, end, this.count, byte);
      sortByByte(end, this.start, this.count, byte + 1);
    }
  }

  private grow(): void {
    const old = this.block;
    const end = this.start + (this.buckets << BITS_OF_TAGS);
    this.block = spare;
    this.reset(2 * this.count);
    for (let slot = old.start; slot < end; slot += 4) this.add(load<u32>(slot));
    spare = old;
  }
}

/** One pass of a radix sort. */
function sortByByte(from: usize, to: usize, count: u32, byte: u32): void {
  const end = from + 4 * count;
  memory.fill(DIGIT_STARTS, 0, 4 * 256);
  for (let key = from; key < end; key += 4) {
    const tally = DIGIT_STARTS + 4 * load<u8>(key + byte);
    store<u32>(tally, load<u32>(tally) + 4);
  }
  for (let digit: u32 = 0; digit < 256; digit++) {
    const bytes = load<u32>(DIGIT_STARTS + 4 * digit);
    store<u32>(DIGIT_STARTS + 4 * digit, to);
    to += bytes;
  }
  for (let key = from; key < end; key += 4) {
    const next = DIGIT_STARTS + 4 * load<u8>(key + byte);
    const place = load<u32>(next);
    store<u32>(place, load<u32>(key));
    store<u32>(next, place + 4);
  }
}
