import { advance, type Climb, type KernelRun, type Work } from './climb.ts';
import type { Kernel } from './kernel.ts';
import type { WorkerPool } from './threads/pool.ts';
import { Proof } from './threads/proof.ts';

const MEGABYTE = 2 ** 20;
/** What the runtime and the depth-first search take, and what each further thread adds. */
const BASE_MB = 72;
const THREAD_MB = 16;
/** The beam's share of the rest. Threads have what it leaves. */
const BEAM_SHARE = 0.75;

export const FIRST_BEAM_WIDTH = 16;
export const BEAM_GROWTH = 4;
/** From this width, a beam may take tens of megabytes. */
const WIDE_BEAM = 1024;
/** For each unit of width, a beam needs its index, its rankings and a little more than one node. */
const LEAST_BYTES_PER_WIDTH = 256;
/** A beam's node takes about as long as this many of a proof's. */
const BEAM_NODE_COST = 4;
/** Beams may take this power of a proof's likely nodes. Their share falls, as each widening gains less. */
const BEAM_POWER_OF_PROOF = 0.7;

/** With fewer moves, a proof is over before a second thread could help. */
const LEAST_MOVES_TO_SPLIT = 13;

export interface Resources {
  readonly kernel: Kernel;
  readonly memoryMb: number;
  readonly pool?: WorkerPool | undefined;
}

/** Nodes in a proof on a dense board: they grow by 3.2 a move, and the bound saves the last three moves. */
function likelyProofNodes(moves: number): number {
  return 3.2 ** (moves - 3);
}

/** The nodes of proof that follow a beam that failed: about half of its time. */
export function proofNodesAfter(beam: KernelRun): number {
  return (beam.nodes * BEAM_NODE_COST) / 2;
}

/** Runs a beam to its end. Gives nothing if the beam does not fit, or costs too much beside the proof. */
export function* tryBeam(
  climb: Climb,
  width: number,
  { kernel, memoryMb, pool }: Resources,
): Work<KernelRun | undefined> {
  const { moves } = climb;
  const bytes = Math.floor((memoryMb - BASE_MB) * BEAM_SHARE * MEGABYTE);
  const isWorthwhile =
    width * LEAST_BYTES_PER_WIDTH <= bytes &&
    width * moves * BEAM_NODE_COST <= likelyProofNodes(moves) ** BEAM_POWER_OF_PROOF;
  if (!isWorthwhile || !kernel.startBeam(moves, width, bytes)) return undefined;
  if (width >= WIDE_BEAM) pool?.stopIdle();
  const run = yield* advance(kernel, 'runBeam', climb);
  return run.status === 'out-of-memory' ? undefined : run;
}

/** The depth-first proof that the kernel has started: on from where it stands if it is short, otherwise in parts. */
export function* finishProof(climb: Climb, { kernel, memoryMb, pool }: Resources): Work<void> {
  if (climb.moves < LEAST_MOVES_TO_SPLIT) {
    yield* advance(kernel, 'runSearch', climb);
  } else {
    const roomForWorkers = Math.floor((memoryMb - BASE_MB - kernel.beamBytesUsed / MEGABYTE) / THREAD_MB);
    yield* new Proof(climb).run(kernel, pool, roomForWorkers);
  }
}

/**
 * Raises the climb's target as far as it goes, and returns whether that is proved. Every choice here rests on
 * node counts, never on time or the number of threads, so the same question always gives the same path.
 */
export function* settle(climb: Climb, resources: Resources): Work<boolean> {
  const { kernel } = resources;
  const isLimited = Number.isFinite(climb.moves);
  kernel.load(climb.board);
  if (isLimited) kernel.startSearch(climb.moves);

  // 1. Ever wider beams, until one meets the ceiling or sees every position. In between, the depth-first
  // search runs a while, since a tight bound can make its proof far shorter than is likely.
  for (let width = FIRST_BEAM_WIDTH; ; width *= BEAM_GROWTH) {
    const beam = yield* tryBeam(climb, width, resources);
    if (!beam) break;
    if (beam.status === 'exhausted') return true;
    if (
      isLimited &&
      (yield* advance(kernel, 'runSearch', climb, proofNodesAfter(beam))).status === 'exhausted'
    )
      return true;
  }

  // 2. The depth-first proof, which needs next to no memory.
  if (isLimited) yield* finishProof(climb, resources);
  return isLimited;
}
