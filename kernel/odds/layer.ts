/** A slot is an afterstate, or 0 if it is vacant, then a value. Chances, where a layer has them, follow all its slots. */
export const SLOT_BYTES: usize = 16;
const FEWEST_SLOTS: u32 = 256;
/** 2^64 divided by the golden ratio. */
const MULTIPLIER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Memory is never given back, so a block is reused for as long as it is large enough. */
class Block {
  start: usize = 0;
  bytes: usize = 0;

  clear(bytes: usize): void {
    if (bytes > this.bytes) {
      this.start = heap.alloc(bytes);
      this.bytes = bytes;
    }
    memory.fill(this.start, 0, bytes);
  }
}

let spare = new Block();

/** The afterstates of one tile sum, in a hash table with linear probing that is at most half full. */
export class Layer {
  count: u32 = 0;
  start: usize = 0;
  bytes: usize = 0;
  private shift: u64 = 0;
  private block: Block = new Block();

  /** Empties it, and makes room for so many. */
  reset(expected: u32, hasChances: bool = false): void {
    const slotBits = 32 - clz(max(2 * expected, FEWEST_SLOTS) - 1);
    this.bytes = SLOT_BYTES << slotBits;
    this.block.clear(hasChances ? this.bytes + this.bytes / 4 : this.bytes);
    this.start = this.block.start;
    this.shift = 64 - slotBits;
    this.count = 0;
  }

  /** The address of the afterstate's slot, or of the vacant one where it belongs. */
  @inline find(afterstate: u64): usize {
    let offset = SLOT_BYTES * <usize>(((afterstate ^ (afterstate >> 29)) * MULTIPLIER) >> this.shift);
    let held = load<u64>(this.start + offset);
    while (held != afterstate && held != 0) {
      offset = (offset + SLOT_BYTES) & (this.bytes - 1);
      held = load<u64>(this.start + offset);
    }
    return this.start + offset;
  }

  /** The address of a slot's chance. */
  @inline chanceAt(slot: usize): usize {
    return this.start + this.bytes + (slot - this.start) / 4;
  }

  /** For a layer that was reset with room for all of its afterstates. Returns the slot. */
  @inline set(afterstate: u64, value: f64): usize {
    const slot = this.find(afterstate);
    store<u64>(slot, afterstate);
    store<f64>(slot, value, 8);
    return slot;
  }

  @inline add(afterstate: u64): void {
    const slot = this.find(afterstate);
    if (load<u64>(slot)) return;
    store<u64>(slot, afterstate);
    if (SLOT_BYTES * 2 * ++this.count > this.bytes) this.grow();
  }

  private grow(): void {
    const old = this.block;
    const end = this.start + this.bytes;
    const count = this.count;
    this.block = spare;
    this.reset(count);
    for (let slot = old.start; slot < end; slot += SLOT_BYTES)
      if (load<u64>(slot)) this.set(load<u64>(slot), 0);
    this.count = count;
    spare = old;
  }
}
