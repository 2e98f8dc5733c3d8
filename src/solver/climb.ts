import type { Kernel, KernelStatus } from './kernel.ts';

/** Up to this many moves, a proof is so quick that looking for a good path first does not pay. */
const MOVES_WITHOUT_BEAM = 14;
const FIRST_BEAM_WIDTH = 16;
const BEAM_GROWTH = 4;
const NODES_PER_SLICE = 8192;

/** One question to the kernel: which tiles from `target` up to `ceiling` can `moves` moves make? */
export interface Climb {
  readonly moves: number;
  readonly ceiling: number;
  readonly beamBytes: number;
  /** The next exponent to try. It rises with each tile found. */
  target: number;
  /** A path to the exponent below `target`, once one was found. */
  path?: string;
  nodes: number;
}

/** Raises `climb.target` as far as it goes, and returns whether that is proved. */
export function runClimb(kernel: Kernel, climb: Climb): boolean {
  const search = (target: number): KernelStatus => kernel.runSearch(target, NODES_PER_SLICE);
  const beam = (target: number): KernelStatus => kernel.runBeam(target, NODES_PER_SLICE);
  const advance = (run: typeof search, nodeLimit: number): KernelStatus => {
    while (climb.target <= climb.ceiling) {
      const status = run(climb.target);
      climb.nodes += kernel.nodes;
      if (status === 'found') {
        climb.path = kernel.path;
        climb.target++;
      } else if (status !== 'paused' || climb.nodes >= nodeLimit) return status;
    }
    return 'exhausted';
  };

  if (climb.target > climb.ceiling) return true;
  kernel.startSearch(climb.moves);
  for (let width = FIRST_BEAM_WIDTH; climb.moves > MOVES_WITHOUT_BEAM; width *= BEAM_GROWTH) {
    if (!kernel.startBeam(climb.moves, width, climb.beamBytes)) break;
    const status = advance(beam, Number.POSITIVE_INFINITY);
    if (status === 'exhausted') return true;
    if (status === 'out-of-memory') break;
    if (advance(search, 2 * climb.nodes) === 'exhausted') return true;
  }
  return advance(search, Number.POSITIVE_INFINITY) === 'exhausted';
}
