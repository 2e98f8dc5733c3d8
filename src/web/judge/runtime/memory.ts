/**
 * A worker can neither see nor limit its heap, and where a phone's browser runs it in the page's process, a full heap
 * ends both. What fills a heap is nearly always one list, set or map that grows without end, so those are watched.
 */

const SAMPLE_EVERY = 32;
/** An item as long as this is weighed at once. */
const LONG = 100_000;
const SAMPLED_CHILDREN = 24;
const DEEPEST = 3;
const SLOT_BYTES = 8;
const OBJECT_BYTES = 32;

/** Roughly what a value adds to those that were seen. */
function weigh(value: unknown, seen: WeakSet<object>, depth = 0): number {
  if (typeof value === 'string') return SLOT_BYTES + value.length;
  if (typeof value !== 'object' || value === null || seen.has(value) || depth > DEEPEST) return SLOT_BYTES;
  seen.add(value);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return OBJECT_BYTES + value.byteLength;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  const sampled = Math.min(children.length, SAMPLED_CHILDREN);
  let bytes = 0;
  for (let index = 0; index < sampled; index++) bytes += weigh(children[index], seen, depth + 1);
  return OBJECT_BYTES + (bytes && (bytes / sampled) * children.length);
}

export function watchCollections(megabytes: number, onFull: () => never): void {
  const samples = new WeakMap<object, { readonly seen: WeakSet<object>; readonly bytes: number }>();

  function sample(collection: object, count: number, item: unknown): void {
    const last = samples.get(collection) ?? { seen: new WeakSet(), bytes: 0 };
    const bytes = weigh(item, last.seen);
    // One heavy item says nothing of the others.
    if (count * Math.min(bytes, last.bytes) > megabytes * 2 ** 20) onFull();
    samples.set(collection, { seen: last.seen, bytes });
  }

  const { push } = Array.prototype;
  const { add } = Set.prototype;
  const { set } = Map.prototype;
  Array.prototype.push = function (...items) {
    const count = push.apply(this, items);
    const item = items[0];
    if (count % SAMPLE_EVERY === 0 || (typeof item === 'object' && item?.length > LONG))
      sample(this, count, item);
    return count;
  };
  Set.prototype.add = function (item) {
    if (add.call(this, item).size % SAMPLE_EVERY === 0) sample(this, this.size, item);
    return this;
  };
  Map.prototype.set = function (key, item) {
    if (set.call(this, key, item).size % SAMPLE_EVERY === 0) sample(this, this.size, [key, item]);
    return this;
  };
}
