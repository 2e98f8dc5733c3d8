import { advance, type Climb, type Work } from './climb.ts';
import type { Kernel } from './kernel.ts';
import type { WorkerPool } from './threads/pool.ts';
import { Proof } from './threads/proof.ts';

const MEGABYTE = 2 ** 20;
/** What the runtime and the depth-first search take, and what each further thread adds. */
const BASE_MB = 72;
const THREAD_MB = 16;
/** The beam's share of the rest. Threads have what it leaves. */
const BEAM_SHARE = 0.75;

const FIRST_BEAM_WIDTH = 16;
const BEAM_GROWTH = 4;
/** From this width, a beam may take tens of megabytes. */
const WIDE_BEAM = 1024;
/** A beam's index and ranking take half of this for each unit of width. */
const LEAST_BYTES_PER_WIDTH = 256;
const BEAM_NODES_PER_WIDTH_AND_MOVE = 5;
/** How much of a proof's likely cost may go into looking for a good path first. */
const BEAM_SHARE_OF_PROOF = 1 / 32;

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

/**
 * Raises the climb's target as far as it goes, and returns whether that is proved. Every choice here rests on
 * node counts, never on time or the number of threads, so the same question always gives the same path.
 */
export function* settle(climb: Climb, { kernel, memoryMb, pool }: Resources): Work<boolean> {
  const { moves } = climb;
  const isLimited = Number.isFinite(moves);
  const beamBytes = Math.floor((memoryMb - BASE_MB) * BEAM_SHARE * MEGABYTE);
  const isWorthwhile = (width: number): boolean =>
    width * LEAST_BYTES_PER_WIDTH <= beamBytes &&
    width * moves * BEAM_NODES_PER_WIDTH_AND_MOVE <= likelyProofNodes(moves) * BEAM_SHARE_OF_PROOF;
  kernel.load(climb.board);
  if (isLimited) kernel.startSearch(moves);

  // 1. Ever wider beams, until one meets the ceiling or sees every position. In between, the depth-first
  // search runs a while, since a tight bound can make its proof far shorter than is likely.
  for (
    let width = FIRST_BEAM_WIDTH;
    isWorthwhile(width) && kernel.startBeam(moves, width, beamBytes);
    width *= BEAM_GROWTH
  ) {
    if (width >= WIDE_BEAM) pool?.stopIdle();
    const beam = yield* advance(kernel, 'runBeam', climb);
    if (beam.status === 'exhausted') return true;
    if (beam.status === 'out-of-memory') break;
    if (isLimited && (yield* advance(kernel, 'runSearch', climb, beam.nodes / 2)).status === 'exhausted')
      return true;
  }
  if (!isLimited) return false;

  // 2. The depth-first proof, which needs next to no memory: whole if it is short, otherwise in parts.
  if (moves < LEAST_MOVES_TO_SPLIT) {
    yield* advance(kernel, 'runSearch', climb);
  } else {
    const roomForWorkers = Math.floor((memoryMb - BASE_MB - kernel.beamBytesUsed / MEGABYTE) / THREAD_MB);
    yield* new Proof(climb).run(kernel, pool, roomForWorkers);
  }
  return true;
}
