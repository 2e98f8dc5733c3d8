/** One thread's part of a round of training: it plays laps with its own copy of the network, and learns from them. */
import { Random } from '../src/base/random.ts';
import { instantiate, makeRoom } from '../src/base/webassembly.ts';
import { meanOf } from '../src/coach/intervals.ts';
import { HEAD_WEIGHTS, WIDTH } from '../src/coach/weights.ts';
import type { Recipe } from './recipes.ts';
import { Starts } from './starts.ts';

/** As in kernel/coach/features.ts. */
const LAST_LAP = 256;
/** So many recent starts of each lap are kept. */
const POOL_SIZE = 256;
const SHARE_OF_HELD_LAPS = 0.2;
const SHARE_OF_VARIED_STARTS = 0.3;
/** These join the pools, and so are played on through later laps. */
const SHARE_OF_TIDY_STARTS = 0.1;
/** A ceiling goes by the start of this rank, among half of a pool and so many tidy ones. */
const HIGH_RANK = 6;
const TIDY_STARTS = 64;
/** This share of the laps is chosen evenly, and the rest where games are lost. */
const EVEN_SHARE = 0.15;
/** Moves within so many slopes of the best are searched, and so learnt. */
const RIVAL_MARGIN = 0.4;
const FIRST_SPREAD = 0.02;

interface TrainerKernel {
  memory: WebAssembly.Memory;
  FEATURE_COUNT: WebAssembly.Global;
  FIRST_FORMATION_FEATURE: WebAssembly.Global;
  FLOATS: WebAssembly.Global;
  OFFSETS: WebAssembly.Global;
  START_SHARES: WebAssembly.Global;
  VISITS: WebAssembly.Global;
  chanceShare: WebAssembly.Global;
  stakeShare: WebAssembly.Global;
  samplesLearnt: WebAssembly.Global;
  setUp(rows: number, columns: number): void;
  configure(pruningMargin: number, fourDepth: number): void;
  seedRandom(seed: bigint): void;
  startRound(rate: number, lambda: number, depth: number): void;
  readShares(afterstate: bigint): void;
  lapOf(board: bigint): number;
  playLap(start: bigint): bigint;
  playHeldLap(start: bigint): void;
  tabulateCeilings(startEdge: number, mendingEdge: number, pointsEdge: number, haste: number): void;
  stakeOf(board: bigint): number;
}

/** All that training has learnt. */
export interface Knowledge {
  /** The heads, and then an embedding for each feature. */
  readonly weights: Float32Array;
  readonly visits: Float32Array;
  /** For each lap, afterstates with which self-play has lately begun it. */
  readonly pools: BigUint64Array;
  /** For each lap, the share of its recent plays that were lost. */
  readonly losses: Float32Array;
}

export function copyKnowledge(from: Knowledge, to: Knowledge): void {
  to.weights.set(from.weights);
  to.visits.set(from.visits);
  to.pools.set(from.pools);
  to.losses.set(from.losses);
}

export interface Round {
  readonly seed: number;
  readonly samples: number;
  readonly rate: number;
  readonly lambda: number;
  readonly depth: number;
}

export class Learner {
  /** Its weights and visits lie in the kernel. */
  readonly knowledge: Knowledge;
  readonly #kernel: TrainerKernel;
  readonly #recipe: Recipe;
  /** For each lap, in many formations. */
  readonly #tidyStarts: readonly bigint[][];

  constructor(module: WebAssembly.Module, recipe: Recipe) {
    const imports = { expectimax: { isLate: (): boolean => false } };
    const kernel = instantiate<TrainerKernel>(module, imports);
    const features: number = kernel.FEATURE_COUNT.value;
    const floats = HEAD_WEIGHTS + WIDTH * features;
    makeRoom(kernel.memory, (Int16Array.BYTES_PER_ELEMENT + Float32Array.BYTES_PER_ELEMENT) * floats);
    kernel.setUp(recipe.rows, recipe.columns);
    kernel.tabulateCeilings(1, 1, 1, 0);
    kernel.configure(RIVAL_MARGIN, 1);
    const { buffer } = kernel.memory;
    const offsets = new Uint32Array(buffer, kernel.OFFSETS.value, features);
    offsets.set(offsets.map((_, feature) => Int16Array.BYTES_PER_ELEMENT * WIDTH * feature));
    this.#kernel = kernel;
    this.#recipe = recipe;
    const starts = new Starts(recipe, new Random(0));
    this.#tidyStarts = Array.from({ length: recipe.laps + 1 }, (_, lap) =>
      Array.from({ length: lap && TIDY_STARTS }, () => starts.tidy(lap)),
    );
    this.knowledge = {
      weights: new Float32Array(buffer, kernel.FLOATS.value, floats),
      visits: new Float32Array(buffer, kernel.VISITS.value, features),
      pools: new BigUint64Array(POOL_SIZE * (recipe.laps + 1)),
      losses: new Float32Array(recipe.laps + 1),
    };
  }

  /** Makes an untrained network. The formations' embeddings are random, which tells the hidden units apart. */
  begin(seed: number): void {
    const { weights, pools, losses } = this.knowledge;
    const random = new Random(seed);
    for (let unit = 0; unit < 2 * WIDTH; unit++) weights[unit] = (-1) ** unit / Math.sqrt(WIDTH);
    const first = HEAD_WEIGHTS + WIDTH * this.#kernel.FIRST_FORMATION_FEATURE.value;
    for (let index = first; index < weights.length; index++)
      weights[index] = FIRST_SPREAD * (2 * random.fraction() - 0.5);
    const starts = new Starts(this.#recipe, random);
    for (let index = POOL_SIZE; index < pools.length; index++)
      pools[index] = starts.tidy(Math.floor(index / POOL_SIZE));
    losses.fill(0.5);
  }

  play({ seed, samples, rate, lambda, depth }: Round): void {
    const kernel = this.#kernel;
    const { pools, losses } = this.knowledge;
    const random = new Random(seed);
    const starts = new Starts(this.#recipe, random);
    const placeIn = (lap: number): number => POOL_SIZE * lap + random.between(0, POOL_SIZE - 1);
    kernel.seedRandom(BigInt(seed) * 0x9e3779b97f4a7c15n);
    this.startShares();
    kernel.startRound(rate, lambda, depth);
    const lapShares = this.#lapShares();
    // Only the very hardest laps are held.
    const heldShares = Array.from(losses, (loss, lap) =>
      lap > 0 && lap <= this.#recipe.mainLaps ? loss ** 3 : 0,
    );
    while (kernel.samplesLearnt.value < samples) {
      if (random.fraction() < SHARE_OF_HELD_LAPS) {
        kernel.playHeldLap(starts.tidy(pickByShare(random, heldShares)));
        continue;
      }
      const lap = pickByShare(random, lapShares);
      if (random.fraction() < SHARE_OF_VARIED_STARTS) {
        kernel.playLap(starts.varied(lap));
        continue;
      }
      const end = kernel.playLap(
        random.fraction() < SHARE_OF_TIDY_STARTS ? starts.tidy(lap) : pools[placeIn(lap)]!,
      );
      losses[lap]! += (Number(end === 0n) - losses[lap]!) / POOL_SIZE;
      if (lap < this.#recipe.laps && kernel.lapOf(end) === lap + 1) pools[placeIn(lap + 1)] = end;
    }
  }

  /** Measures `START_SHARES` of kernel/coach/ceilings.ts, and gives the kernel the ceilings that follow. */
  startShares(): number[] {
    const kernel = this.#kernel;
    kernel.startRound(0, 0, 0);
    const shares = Array.from({ length: LAST_LAP + 2 }, (_, lap) => this.#highShares(lap)).flat();
    new Float64Array(kernel.memory.buffer, kernel.START_SHARES.value).set(shares);
    kernel.tabulateCeilings(1, 1, 1, 0);
    return shares;
  }

  /** The score that it expects of a new game. */
  expectedScore(): number {
    return this.startShares()[2]! * this.#kernel.stakeOf(0n);
  }

  #highShares(lap: number): [stake: number, chance: number] {
    if (lap === 0 || lap > this.#recipe.laps) return [Number(lap > LAST_LAP), 0];
    const { readShares, stakeShare, chanceShare } = this.#kernel;
    const [stakes, chances]: [number[], number[]] = [[], []];
    const pool = this.knowledge.pools.subarray(POOL_SIZE * lap, POOL_SIZE * lap + POOL_SIZE / 2);
    for (const start of [...pool, ...this.#tidyStarts[lap]!]) {
      readShares(start);
      stakes.push(stakeShare.value);
      chances.push(chanceShare.value);
    }
    const high = (shares: number[]): number => shares.sort((a, b) => b - a)[HIGH_RANK]!;
    return [high(stakes), high(chances)];
  }

  /** The laps' shares of the play. A lap counts by how often it is lost, and a late one by how often it is reached too. */
  #lapShares(): number[] {
    const { laps, mainLaps, lateWeight } = this.#recipe;
    const weightOf = (lap: number): number => (lap === 0 ? 0 : lap > mainLaps ? lateWeight : 1);
    let reach = 1;
    const dangers = Array.from(this.knowledge.losses, (loss, lap) => {
      const danger = weightOf(lap) * Math.sqrt(reach) * loss;
      if (lap > mainLaps) reach *= 1 - loss;
      return danger;
    });
    const allDanger = dangers.length * meanOf(dangers);
    const allWeight = mainLaps + lateWeight * (laps - mainLaps);
    return dangers.map(
      (danger, lap) => ((1 - EVEN_SHARE) * danger) / allDanger + (EVEN_SHARE * weightOf(lap)) / allWeight,
    );
  }
}

/** The index of one of the shares, which need not add up to 1. */
function pickByShare(random: Random, shares: readonly number[]): number {
  let rest = random.fraction() * shares.length * meanOf(shares);
  for (const [index, share] of shares.entries()) {
    rest -= share;
    if (rest < 0) return index;
  }
  return shares.findLastIndex(Boolean);
}
