import { type Board, largestTile } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { applyMove } from '../rules/move.ts';

export interface ReferenceResult {
  readonly maxTile: number;
  /** One of the shortest paths to `maxTile`. */
  readonly path: string;
}

/** The oracle: breadth-first search of every position within `moves`, with no pruning at all. */
export function solveByReference(board: Board, moves: number): ReferenceResult {
  let best: ReferenceResult = { maxTile: largestTile(board), path: '' };
  const seen = new Set([board.join('/')]);
  let layer = [{ board, path: '' }];
  for (let depth = 0; depth < moves && layer.length > 0; depth++) {
    const nextLayer: typeof layer = [];
    for (const position of layer) {
      for (const direction of DIRECTIONS) {
        const next = { board: applyMove(position.board, direction).board, path: position.path + direction };
        const key = next.board.join('/');
        if (seen.has(key)) continue;
        seen.add(key);
        nextLayer.push(next);
        const maxTile = largestTile(next.board);
        if (maxTile > best.maxTile) best = { maxTile, path: next.path };
      }
    }
    layer = nextLayer;
  }
  return best;
}
