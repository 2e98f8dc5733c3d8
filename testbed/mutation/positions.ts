/** The positions that can follow from one board. Each is made once, so that all mutants share the work of right moves. */
import { mayMake } from '../../src/judge/largest-tile/models.ts';
import { type Board, cellsOf } from '../../src/rules/board.ts';
import { DIRECTIONS } from '../../src/rules/direction.ts';
import { slideCells } from '../../src/rules/move.ts';

export interface Position {
  readonly key: number;
  readonly cells: readonly number[];
  readonly largest: number;
  readonly total: number;
  readonly count: number;
  readonly next: (Position | undefined)[];
}

/** Directions by their places in `DIRECTIONS`. */
export type Path = readonly number[];

export class Positions {
  readonly side: number;
  readonly start: Position;
  /** Making more positions than this throws. */
  capacity = Number.POSITIVE_INFINITY;
  readonly #byHash = new Map<number, Position>();

  constructor(board: Board) {
    this.side = board.length;
    this.start = this.of(cellsOf(board));
  }

  get size(): number {
    return this.#byHash.size;
  }

  of(cells: readonly number[]): Position {
    let low = 0;
    let high = 0;
    let largest = 0;
    let total = 0;
    let count = 0;
    for (let place = 0; place < cells.length; place++) {
      const tile = cells[place]!;
      if (tile === 0) continue;
      low = Math.imul(low ^ (low >>> 15) ^ (tile * 401 + place), 0x85ebca6b);
      high = Math.imul(high ^ (high >>> 13) ^ (tile * 409 + place), 0xc2b2ae35);
      largest = Math.max(largest, tile);
      total += tile;
      count++;
    }
    const hash = (high >>> 11) * 2 ** 32 + (low >>> 0);
    let position = this.#byHash.get(hash);
    if (!position) {
      if (this.size >= this.capacity) throw new RangeError('too many positions');
      position = { key: this.size, cells, largest, total, count, next: new Array(4) };
      this.#byHash.set(hash, position);
    }
    return position;
  }

  /** Throws for a direction that does not exist. */
  move(position: Position, dir: number): Position {
    const known = position.next[dir];
    if (known) return known;
    const direction = DIRECTIONS[dir];
    if (!direction) throw new RangeError(`no direction ${dir}`);
    const cells = position.cells.slice();
    slideCells(cells, { rows: this.side, columns: this.side }, direction);
    position.next[dir] = this.of(cells);
    return position.next[dir];
  }

  /** Whether a search for the target, with the usual bound, ends within so many positions. */
  fitsIn(target: number, moves: number, most: number): boolean {
    let layer = [this.start];
    for (let left = moves; left > 0; left--) {
      const found = new Set<Position>();
      for (const position of layer) {
        if (this.size > most) return false;
        if (position.largest << left >= target)
          for (let dir = 0; dir < 4; dir++) found.add(this.move(position, dir));
      }
      layer = [...found];
    }
    return true;
  }

  /**
   * Up to `most` of the paths that make the target within so many moves, none with a move that changes nothing. The search
   * ends early once there are more than `mostPositions`.
   */
  pathsTo(target: number, moves: number, most: number, mostPositions = Number.POSITIVE_INFINITY): Path[] {
    const paths: Path[] = [];
    const failsWith = new Map<Position, number>();
    const search = (position: Position, path: Path): void => {
      const left = moves - path.length;
      if (position.largest >= target) return void paths.push(path);
      if (!mayMake(position.cells, target, left) || (failsWith.get(position) ?? 0) >= left) return;
      const before = paths.length;
      for (let dir = 0; dir < 4 && paths.length < most && this.size <= mostPositions; dir++) {
        const next = this.move(position, dir);
        if (next !== position) search(next, [...path, dir]);
      }
      if (paths.length === before) failsWith.set(position, left);
    };
    search(this.start, []);
    return paths;
  }
}
