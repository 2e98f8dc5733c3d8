/**
 * The network. Each feature of a board has an embedding, and their sum, less its negative parts, is the hidden layer.
 * Two heads read that, and each gives a share of the lap's ceiling: one for the worth of the game's last board, and one
 * for the chance of the next big tile.
 */
import { useSize } from './bitboard';
import { Ceilings } from './ceilings';
import {
  FEATURE_COUNT,
  FORMATION_FEATURES,
  Formation,
  formationFeatureCount,
  LARGE_EXPONENT,
  largeTiles,
  readFormation,
  Tuples,
  tabulateTuples,
  tupleCount,
} from './features';
import { orient, tabulateMoments } from './orientation';
import { tabulateWorths, worthOf } from './worth';

export const WIDTH: u32 = 128;
/** A weight has 16 bits, and counts in this unit. Floats would take twice the loads, which are most of a search's time. */
export const UNIT: f32 = 1.0 / 2048;
export const EMBEDDING_BYTES: u32 = 2 * WIDTH;
/** A board that is worth more than its lap's ceiling still has this much to play for. */
const LEAST_STAKE: f64 = 64;
const CACHE_BITS: u64 = 6;
/** 2^64 divided by the golden ratio. */
export const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** For each feature, where its embedding lies in `EMBEDDINGS`. Those that were never learnt share one of zeros. */
export const OFFSETS: usize = memory.data(4 * FEATURE_COUNT, 16);
/** The head for worth and the head for chance, each in the room of an embedding. */
export const HEADS: usize = (__heap_base + 63) & ~63;
export const EMBEDDINGS: usize = HEADS + 2 * EMBEDDING_BYTES;

export const HIDDEN: usize = memory.data(EMBEDDING_BYTES, 64);
const TUPLE_EMBEDDINGS: usize = memory.data(4 * 16, 16);

/** Large tiles seldom move, so the sum of a formation's embeddings is kept. It follows these fields. */
@unmanaged
class CachedFormation extends Formation {
  /** The large tiles, plus 1 so that no formation is 0. */
  key: u64;
}

const SUM_OFFSET: u32 = 64;
const CACHED_BYTES: u32 = SUM_OFFSET + EMBEDDING_BYTES;
const CACHE: usize = memory.data(CACHED_BYTES << (<u32>CACHE_BITS), 64);

/** What `estimate` found on its way, for the trainer and for pruning. */
export let worth: f64 = 0;
export let stake: f64 = 0;
export let chanceCeiling: f64 = 0;
export let stakeShare: f64 = 0;
export let chanceShare: f64 = 0;
let lap: u32 = 0;

export function setUp(rows: u32, columns: u32): void {
  useSize(rows, columns);
  tabulateMoments();
  tabulateTuples();
  tabulateWorths();
}

export function forgetFormations(): void {
  for (let entry: u32 = 0; entry < (<u32>1) << (<u32>CACHE_BITS); entry++)
    changetype<CachedFormation>(CACHE + CACHED_BYTES * entry).key = 0;
}

export function embeddingOf(feature: u32): usize {
  return EMBEDDINGS + load<u32>(OFFSETS + 4 * feature);
}

function sumFormation(tiles: u64, formation: CachedFormation): void {
  readFormation(tiles, formation);
  formation.key = tiles + 1;
  const sum = changetype<usize>(formation) + SUM_OFFSET;
  for (let offset: u32 = 0; offset < EMBEDDING_BYTES; offset += 16) {
    let total = i16x8.splat(0);
    for (let index: u32 = 0; index < formationFeatureCount; index++)
      total = i16x8.add_sat_s(
        total,
        v128.load(embeddingOf(load<u32>(FORMATION_FEATURES + 4 * index)) + offset),
      );
    v128.store(sum + offset, total);
  }
}

class Layer {
  @inline static activate(sums: v128, offset: u32): void {
    v128.store(HIDDEN + offset, i16x8.max_s(sums, i16x8.splat(0)));
  }

  @inline static logOdds(sums: v128): f64 {
    const low = <f64>i32x4.extract_lane(sums, 0) + <f64>i32x4.extract_lane(sums, 1);
    const high = <f64>i32x4.extract_lane(sums, 2) + <f64>i32x4.extract_lane(sums, 3);
    return UNIT * UNIT * (low + high);
  }
}

/** It sums 64 weights at a time, which take half of the registers. */
function fillHidden(formationSum: usize): void {
  for (let offset: u32 = 0; offset < EMBEDDING_BYTES; offset += 128) {
    const first = formationSum + offset;
    let a = v128.load(first);
    let b = v128.load(first, 16);
    let c = v128.load(first, 32);
    let d = v128.load(first, 48);
    let e = v128.load(first, 64);
    let f = v128.load(first, 80);
    let g = v128.load(first, 96);
    let h = v128.load(first, 112);
    for (let tuple: u32 = 0; tuple < tupleCount; tuple++) {
      const next = load<u32>(TUPLE_EMBEDDINGS + 4 * tuple) + offset;
      a = i16x8.add_sat_s(a, v128.load(next));
      b = i16x8.add_sat_s(b, v128.load(next, 16));
      c = i16x8.add_sat_s(c, v128.load(next, 32));
      d = i16x8.add_sat_s(d, v128.load(next, 48));
      e = i16x8.add_sat_s(e, v128.load(next, 64));
      f = i16x8.add_sat_s(f, v128.load(next, 80));
      g = i16x8.add_sat_s(g, v128.load(next, 96));
      h = i16x8.add_sat_s(h, v128.load(next, 112));
    }
    Layer.activate(a, offset);
    Layer.activate(b, offset + 16);
    Layer.activate(c, offset + 32);
    Layer.activate(d, offset + 48);
    Layer.activate(e, offset + 64);
    Layer.activate(f, offset + 80);
    Layer.activate(g, offset + 96);
    Layer.activate(h, offset + 112);
  }
}

function readHeads(): void {
  let forStake = i32x4.splat(0);
  let forChance = i32x4.splat(0);
  for (let offset: u32 = 0; offset < EMBEDDING_BYTES; offset += 16) {
    const hidden = v128.load(HIDDEN + offset);
    forStake = i32x4.add(forStake, i32x4.dot_i16x8_s(hidden, v128.load(HEADS + offset)));
    forChance = i32x4.add(forChance, i32x4.dot_i16x8_s(hidden, v128.load(HEADS + offset, EMBEDDING_BYTES)));
  }
  stakeShare = Ceilings.share(Layer.logOdds(forStake));
  chanceShare = Ceilings.chanceShare(Ceilings.ofLap(lap), Ceilings.share(Layer.logOdds(forChance)));
}

/**
 * The worth to expect of the game's last board, and the chance of the tile above the largest. With `afresh`, the
 * formation's features are listed too, which the trainer needs.
 */
export function estimate(afterstate: u64, afresh: bool): v128 {
  const board = orient(afterstate);
  const tiles = largeTiles(board);
  const cached = CACHE + CACHED_BYTES * <u32>((tiles * MIXER) >> (64 - CACHE_BITS));
  const formation = changetype<CachedFormation>(cached);
  if (afresh || formation.key != tiles + 1) sumFormation(tiles, formation);
  Tuples.read(board, formation);
  for (let tuple: u32 = 0; tuple < tupleCount; tuple++)
    store<u32>(TUPLE_EMBEDDINGS + 4 * tuple, embeddingOf(Tuples.feature(tuple)));
  fillHidden(cached + SUM_OFFSET);
  lap = formation.lap;
  readHeads();

  worth = worthOf(board);
  stake = max(Ceilings.ofLap(lap).worthCeiling - worth, LEAST_STAKE);
  // Large tiles that add up to the goal need only be merged, whatever the lap.
  const hasTheSum = (<u32>2) << formation.largest <= lap << LARGE_EXPONENT;
  chanceCeiling = hasTheSum ? 1 : Ceilings.ofLap(lap).chanceCeiling;
  return f64x2(worth + stake * stakeShare, chanceCeiling * chanceShare);
}

/** The most points that a game can expect from a board of this lap. */
export function stakeOf(board: u64): f64 {
  estimate(board, false);
  return stake;
}

/** `pointsGain` of the board's lap. */
export function pointsGainOf(board: u64): f64 {
  estimate(board, false);
  return Ceilings.ofLap(lap).pointsGain;
}
