// Saved games and links store only a seed, so no sequence here may ever change. Golden vectors hold them in place.

export const MAX_SEED = 2 ** 32 - 1;

/** The 32-bit finaliser of MurmurHash3. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The `index`th number of a seed's sequence, from 0 up to 1. Any index can be had at once, with no state. */
export function draw(seed: number, index: number): number {
  return scramble(scramble(seed + 0x9e3779b9) ^ scramble(index + 0x7f4a7c15)) / 2 ** 32;
}

/** FNV-1a over a list of 32-bit values, scrambled. It detects accidents; it is no signature. */
export function checksum(values: ArrayLike<number>): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < values.length; index++) hash = Math.imul(hash ^ values[index]!, 0x01000193);
  return scramble(hash);
}

/** A whole number up to 2^32 - 1 is its own seed. Any other text is hashed. */
export function seedOf(text: string): number {
  const isSeed = /^\d+$/.test(text) && Number(text) <= MAX_SEED;
  return isSeed ? Number(text) : checksum(Array.from(text, (character) => character.codePointAt(0)!));
}

/** A seed's sequence, read in order. */
export class Random {
  readonly #seed: number;
  #index = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** From 0 up to 1. */
  fraction(): number {
    return draw(this.#seed, this.#index++);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)]!;
  }
}

/** So many different places from 0 up to `count`, in random order. */
export function pickPlaces(random: Random, count: number, wanted: number): number[] {
  const free = Array.from({ length: count }, (_, place) => place);
  return Array.from(
    { length: Math.min(wanted, count) },
    () => free.splice(random.between(0, free.length - 1), 1)[0]!,
  );
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return pickPlaces(random, items.length, items.length).map((place) => items[place]!);
}

/** Seeds and ids are the only unseeded numbers in the project; the host's generator supplies them. */
export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function newId(): string {
  return [newSeed(), newSeed()].map((word) => word.toString(36).padStart(7, '0')).join('');
}
