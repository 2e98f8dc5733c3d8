/**
 * The tile sum rises by 2 or 4 a move, so a layer of afterstates leads only to the next two. The forward sweep
 * finds the afterstates of each layer, and the backward sweep values them. Only those two layers are held here:
 * the driver keeps the rest, and passes them through `KEYS` and `VALUES` a chunk at a time.
 */
import { AFTERSTATE, Key } from './key';
import { Layer, Slot } from './layer';
import { BATCH, listMoves, VACANCIES, VACANCY_BYTES, VACANCY_COUNTS, Vacancy } from './moves';

export const CHUNK: i32 = 4096;
export const KEYS: usize = memory.data(4 * CHUNK, 4);
export const VALUES: usize = memory.data(8 * CHUNK, 8);
/** In a table of scores: each afterstate's best chance of the tile above its largest. */
export const CHANCES: usize = memory.data(4 * CHUNK, 4);

const CHANCE_OF_TWO: f64 = 0.9;
/** A chance is a whole number of so many bits, as in src/odds/layer.ts. In a slot, the largest tile's code lies above them. */
const CHANCE_BITS: u32 = 24;
const CERTAIN: u32 = (1 << CHANCE_BITS) - 1;

/** For each afterstate of a batch: its value and its chance, summed over its vacancies. */
const TOTALS: usize = memory.data(16 * BATCH, 16);

const ROW_TAGS: usize = offsetof<Vacancy>('rowTags');
const COLUMN_TAGS: usize = offsetof<Vacancy>('columnTags');
/** In a vacancy's vectors, the half for a new 4 lies so far after that for a new 2. */
const OF_FOUR: usize = 8;

/** Where a new 2 leads, and where a new 4 does. */
let near = new Layer();
let far = new Layer();
/** The layer whose keys the driver is reading. */
let found = new Layer();
near.reset(0);
far.reset(0);
/** The second result of `stepForward`: where the keys lie. */
export let foundKeys: usize = 0;

/** Adds all that can follow the afterstates in `KEYS` to the next two layers. */
export function expand(count: i32, sum: u32): void {
  for (let first = 0; first < count; first += BATCH) {
    const end = listMoves(KEYS + 4 * first, min(BATCH, count - first), sum);
    for (let at = VACANCIES; at < end; at += VACANCY_BYTES) {
      near.addMoves(at + ROW_TAGS, at + COLUMN_TAGS);
      far.addMoves(at + ROW_TAGS + OF_FOUR, at + COLUMN_TAGS + OF_FOUR);
    }
  }
}

/** Sorts the keys of the near layer, and returns their count. The far layer becomes the near one, and an empty one follows it. */
export function stepForward(): u32 {
  const unused = found;
  found = near;
  near = far;
  far = unused;
  far.reset(found.count);
  found.sortKeys();
  foundKeys = found.start;
  return found.count;
}

/** The near layer becomes the far one, and one with room for `expected` comes before it. */
export function stepBack(expected: u32): void {
  const unused = far;
  far = near;
  near = unused;
  near.reset(expected, true);
}

/** Puts the afterstates in `KEYS` in the near layer, with their `VALUES` and `CHANCES`. */
export function learn(count: i32, sum: u32): void {
  for (let index = 0; index < count; index++) {
    const key = load<u32>(KEYS + 4 * index);
    Key.read(key, sum, AFTERSTATE);
    const chance = (AFTERSTATE.largest << CHANCE_BITS) | load<u32>(CHANCES + 4 * index);
    Slot.fill(near.find(~key), ~key, load<f64>(VALUES + 8 * index), chance);
  }
}

/** Fills in `VALUES` and `CHANCES` for the afterstates in `KEYS`. The next two layers must have been learnt. */
export function evaluate(count: i32, sum: u32): void {
  for (let first = 0; first < count; first += BATCH) evaluateBatch(first, min(BATCH, count - first), sum);
}

function evaluateBatch(first: i32, count: i32, sum: u32): void {
  const end = listMoves(KEYS + 4 * first, count, sum);
  memory.fill(TOTALS, 0, 16 * BATCH);
  for (let at = VACANCIES; at < end; at += VACANCY_BYTES) {
    const vacancy = changetype<Vacancy>(at);
    const largest = vacancy.largest << CHANCE_BITS;
    const withTwo = Sweep.best(at, 1, near, largest);
    const withFour = Sweep.best(at + OF_FOUR, 2, far, largest);
    const mean = f64x2.add(withFour, f64x2.mul(f64x2.splat(CHANCE_OF_TWO), f64x2.sub(withTwo, withFour)));
    const total = TOTALS + 16 * vacancy.index;
    v128.store(total, f64x2.add(v128.load(total), mean));
  }
  for (let index = 0; index < count; index++) {
    const mean = f64x2.div(
      v128.load(TOTALS + 16 * index),
      f64x2.splat(<f64>load<u8>(VACANCY_COUNTS + index)),
    );
    store<f64>(VALUES + 8 * (first + index), f64x2.extract_lane(mean, 0));
    store<u32>(CHANCES + 4 * (first + index), <u32>nearest(f64x2.extract_lane(mean, 1)));
  }
}

class Sweep {
  /** The best value after a new tile of this `code`, and the best chance of a tile above the `largest`. */
  @inline static best(half: usize, code: u32, layer: Layer, largest: u32): v128 {
    const left = layer.find(load<u32>(half, ROW_TAGS));
    const right = layer.find(load<u32>(half, ROW_TAGS + 4));
    const up = layer.find(load<u32>(half, COLUMN_TAGS));
    const down = layer.find(load<u32>(half, COLUMN_TAGS + 4));
    const values = f64x2.add(
      f64x2.pmax(f64x2(Slot.value(left), Slot.value(up)), f64x2(Slot.value(right), Slot.value(down))),
      f64x2(
        load<f64>(half, offsetof<Vacancy>('rowRewards')),
        load<f64>(half, offsetof<Vacancy>('columnRewards')),
      ),
    );
    const best = f64x2.pmax(values, i64x2.shuffle(values, values, 1, 0));
    // A larger tile outranks every chance, and a new 4 may itself be one.
    const highest = max(max(Slot.chance(left), Slot.chance(right)), max(Slot.chance(up), Slot.chance(down)));
    const chance = min(max(max(highest, code << CHANCE_BITS), largest) - largest, CERTAIN);
    return f64x2.replace_lane(best, 1, <f64>(<i32>chance));
  }
}
