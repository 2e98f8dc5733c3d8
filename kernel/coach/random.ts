/** Xorshift. Games that players or benchmarks see come from another generator. */
import { vacancies } from './bitboard';

let state: u64 = 1;

export function seedRandom(seed: u64): void {
  state = seed | 1;
}

/** From 0 up to `count`. */
export function randomBelow(count: u32): u32 {
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return <u32>(((state >> 32) * count) >> 32);
}

export function withNewTile(board: u64): u64 {
  let cells = vacancies(board);
  for (let skip = randomBelow(<u32>popcnt(cells)); skip; skip--) cells &= cells - 1;
  return board | ((cells & -cells) << (<u64>(randomBelow(10) == 0)));
}
