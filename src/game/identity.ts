/** Fresh seeds and ids. These are the only unseeded numbers in the project; the host's generator supplies them. */

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function newId(): string {
  return [newSeed(), newSeed()].map((word) => word.toString(36).padStart(7, '0')).join('');
}
