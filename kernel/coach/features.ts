/**
 * The network sees a board through four groups of six cells, in each of its eight symmetries. The exponents
 * in a group are the index of one weight, and the board's value is the sum of those 32 weights.
 *
 *   0: a row and half the next    1: the same, a row lower    2: a 2×3 block    3: the same, a row lower
 */
import { Bits } from './bitboard';

export const GROUP_BITS: u32 = 24;
export const GROUP_COUNT: u32 = 4;
export const FEATURE_COUNT: i32 = 32;

/** Two of a group's cells take the lowest eight bits of its index. The other four choose a block of 256. */
export class Features {
  @inline private static ofLine(board: u64): u32 {
    return ((<u32>board & 0xffff) << 8) | ((<u32>board >> 16) & 0xff);
  }

  @inline private static ofBlock(board: u64): u32 {
    const bits = <u32>board;
    return ((bits & 0xfff) << 12) | ((bits >> 8) & 0xf00) | ((bits >> 20) & 0xff);
  }

  @inline private static writeFour(board: u64, to: usize): void {
    store<u32>(to, Features.ofLine(board));
    store<u32>(to, Features.ofLine(board >> 16) | (1 << GROUP_BITS), 4);
    store<u32>(to, Features.ofBlock(board) | (2 << GROUP_BITS), 8);
    store<u32>(to, Features.ofBlock(board >> 16) | (3 << GROUP_BITS), 12);
  }

  @inline static writeSixteen(board: u64, to: usize): void {
    const mirrored = Bits.mirror(board);
    Features.writeFour(board, to);
    Features.writeFour(mirrored, to + 16);
    Features.writeFour(Bits.flip(board), to + 32);
    Features.writeFour(Bits.flip(mirrored), to + 48);
  }
}

/** Lists the indexes of a board's weights. Listing them first lets their loads, mostly cache misses, overlap. */
export function writeFeatures(board: u64, to: usize): void {
  Features.writeSixteen(board, to);
  Features.writeSixteen(Bits.transpose(board), to + 64);
}
