import { advance, type Climb, type Work } from './climb.ts';
import { MAX_MOVES } from './options.ts';
import {
  BEAM_GROWTH,
  FIRST_BEAM_WIDTH,
  finishProof,
  proofNodesAfter,
  type Resources,
  tryBeam,
} from './strategy.ts';

/** What is known of the fewest moves that make a tile. */
export interface MoveRange {
  /** It is proved that fewer cannot. */
  least: number;
  /** The length of the best path. */
  most(): number;
  /** Asks for the tile within so many moves. A path that it finds becomes the best. */
  climb(moves: number): Climb;
}

/**
 * Narrows the range from both ends, so that a search that is stopped still has something to tell. Beams look for a
 * shorter path, and depth-first proofs rule out ever more moves. The kernel must hold the board.
 */
export function* shorten(range: MoveRange, resources: Resources): Work<void> {
  const { kernel } = resources;
  const canProve = (): boolean => range.least < Math.min(range.most(), MAX_MOVES);
  const conclude = ({ moves }: Climb): void => {
    if (range.most() > moves) range.least = moves + 1;
  };
  let proof: Climb | undefined;
  // Two moves at a time up to the one that counts: the earlier proofs then add only a tenth to its cost.
  const nextProof = (): Climb => {
    const moves = range.least + ((range.most() - 1 - range.least) % 2);
    if (proof?.moves !== moves) {
      proof = range.climb(moves);
      kernel.startSearch(moves);
    }
    return proof;
  };

  // 1. Ever wider beams, with a stretch of proof after each one that fails.
  for (let width = FIRST_BEAM_WIDTH; range.least < range.most(); ) {
    const shorter = range.climb(range.most() - 1);
    const beam = yield* tryBeam(shorter, width, resources);
    if (!beam) break;
    if (beam.status === 'exhausted') {
      conclude(shorter);
      continue;
    }
    width *= BEAM_GROWTH;
    for (let budget = proofNodesAfter(beam); budget > 0 && canProve(); ) {
      const climb = nextProof();
      const { status, nodes } = yield* advance(kernel, 'runSearch', climb, budget);
      if (status === 'exhausted') conclude(climb);
      budget -= nodes;
    }
  }

  // 2. The proofs that are left, on every thread.
  while (canProve()) {
    const climb = nextProof();
    yield* finishProof(climb, resources);
    conclude(climb);
  }
}
