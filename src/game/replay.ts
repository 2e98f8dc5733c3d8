import { UnreadableError } from '../format/versions.ts';
import { type Board, cellsOf, toRows } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { NO_MOVE, type Spawn, type Step, slideCells, stepOf } from '../rules/move.ts';
import type { Split } from './history.ts';
import { type GameSetup, type History, STARTING_TILES, spawnTile } from './history.ts';

/** Going back replays from the nearest checkpoint, so it costs the same in a game of any length. */
const MOVES_PER_CHECKPOINT = 128;

interface State {
  readonly cells: number[];
  score: number;
  elapsedMs: number;
  /** Whether every move so far has a time. The clock starts with the first, which needs none. */
  isTimed: boolean;
  largestTile: number;
  /** One for each new largest tile. */
  splits: readonly Split[];
}

interface SharedLists {
  readonly isOwn: false;
  readonly moves: string;
  readonly spawns: readonly Spawn[];
  readonly times: readonly (number | null)[];
}

interface OwnLists {
  readonly isOwn: true;
  readonly moves: string[];
  readonly spawns: Spawn[];
  readonly times: (number | null)[];
}

export type GameStep = Required<Step>;

/** The boards of a history, with a position among them. */
export class Replay {
  readonly setup: GameSetup;
  /** The history's own lists until a move is made, since a game that is only read needs no copy of them. */
  #lists: SharedLists | OwnLists;
  /** How many new tiles came before the first move. */
  readonly #dealt: number;
  readonly #checkpoints: State[];
  #position = 0;
  #state: State;
  #board: Board | undefined;

  /** Stands after the last move. Throws an `UnreadableError` if the history cannot have been played. */
  constructor({ rows, columns, seed, start, moves, spawns = [], times = [] }: History) {
    if (start && (start.length !== rows || start.some((row) => row.length !== columns)))
      throw new UnreadableError('damaged', 'its starting position has the wrong size');
    this.setup = { rows, columns, seed, ...(start && { start }) };
    this.#lists = { isOwn: false, moves, spawns, times };
    this.#dealt = start ? 0 : STARTING_TILES;
    if (spawns.length > this.#dealt + moves.length || times.length > moves.length)
      throw new UnreadableError('damaged', 'it has more tiles or times than moves');
    const cells = start ? cellsOf(start) : new Array<number>(rows * columns).fill(0);
    const largestTile = Math.max(...cells);
    this.#state = { cells, score: 0, elapsedMs: 0, isTimed: true, largestTile, splits: [] };
    for (let serial = 0; serial < this.#dealt; serial++) this.#spawn(serial);
    this.#checkpoints = [copyOf(this.#state)];
    this.seek(this.length);
  }

  get board(): Board {
    this.#board ??= toRows(this.#state.cells, this.setup.columns);
    return this.#board;
  }

  get score(): number {
    return this.#state.score;
  }

  /** How many moves led to the board. */
  get position(): number {
    return this.#position;
  }

  get length(): number {
    return this.#lists.moves.length;
  }

  /** The sum of the times that are known, up to the position. */
  get elapsedMs(): number {
    return this.#state.elapsedMs;
  }

  /** Whether every move up to the position has a time, but for the first. */
  get isTimed(): boolean {
    return this.#state.isTimed;
  }

  /** When each new largest tile was made, up to the position. */
  get splits(): readonly Split[] {
    return this.#state.splits;
  }

  /** The history of the first so many moves. From a later move on, it is only a piece of one. */
  history(to: number = this.length, from = 0): History {
    const lists = this.#lists;
    const isShared = !lists.isOwn && from === 0 && to >= this.length;
    const spawns = isShared ? lists.spawns : lists.spawns.slice(from && this.#dealt + from, this.#dealt + to);
    const times = isShared ? lists.times : lists.times.slice(from, to);
    return {
      ...this.setup,
      moves: this.path(from, to),
      ...(spawns.length > 0 && { spawns }),
      ...(times.length > 0 && { times }),
    };
  }

  path(from?: number, to?: number): string {
    const { isOwn, moves } = this.#lists;
    return isOwn ? moves.slice(from, to).join('') : moves.slice(from, to);
  }

  seek(position: number): this {
    const goal = Math.max(0, Math.min(position, this.length));
    const checkpoint = Math.min(Math.floor(goal / MOVES_PER_CHECKPOINT), this.#checkpoints.length - 1);
    this.#state = copyOf(this.#checkpoints[checkpoint]!);
    this.#position = checkpoint * MOVES_PER_CHECKPOINT;
    this.#board = undefined;
    while (this.#position < goal) this.#advance();
    return this;
  }

  /** Plays the next move, if there is one. */
  forward(): GameStep | undefined {
    const direction = this.#lists.moves[this.#position] as Direction | undefined;
    if (!direction) return undefined;
    const step = stepOf(this.board, direction);
    const spawn = this.skip();
    return { ...step, board: this.board, spawn };
  }

  /** Plays the next move, which must exist, and gives only its new tile. It is many times quicker than `forward`. */
  skip(): Spawn {
    const index = this.#advance();
    const { columns } = this.setup;
    return {
      at: { row: Math.floor(index / columns), column: index % columns },
      tile: this.#state.cells[index]!,
    };
  }

  /** Puts a legal move in the place of all that follow the position. */
  replaceRest(direction: Direction, ms?: number): void {
    const position = this.#position;
    const lists = this.#lists;
    this.#lists = lists.isOwn
      ? lists
      : { isOwn: true, moves: [...lists.moves], spawns: [...lists.spawns], times: [...lists.times] };
    const { moves, spawns, times } = this.#lists;
    moves.splice(position, Infinity, direction);
    spawns.splice(this.#dealt + position);
    times.splice(position);
    this.#checkpoints.splice(Math.floor(position / MOVES_PER_CHECKPOINT) + 1);
    if (ms === undefined) return;
    while (times.length < position) times.push(null);
    times.push(Math.max(0, Math.round(ms)));
  }

  /** Returns the index of the move's new tile. */
  #advance(): number {
    const state = this.#state;
    const score = slideCells(state.cells, this.setup, this.#lists.moves[this.#position] as Direction);
    if (score === NO_MOVE) throw new UnreadableError('damaged', `move ${this.#position + 1} is not possible`);
    state.score += score;
    const ms = this.#lists.times[this.#position] ?? null;
    state.elapsedMs += ms ?? 0;
    if (ms === null && this.#position > 0) state.isTimed = false;
    // A move that scores no more than the largest tile has made no larger one.
    const tile = score > state.largestTile ? Math.max(...state.cells) : 0;
    if (tile > state.largestTile) {
      state.largestTile = tile;
      state.splits = [...state.splits, { tile, ...(state.isTimed && { ms: state.elapsedMs }) }];
    }
    const index = this.#spawn(STARTING_TILES + this.#position);
    this.#position++;
    this.#board = undefined;
    if (this.#position === this.#checkpoints.length * MOVES_PER_CHECKPOINT)
      this.#checkpoints.push(copyOf(state));
    return index;
  }

  /** Serials count the two starting tiles even where a position took their place. */
  #spawn(serial: number): number {
    const { cells } = this.#state;
    const { seed, columns } = this.setup;
    const recorded = this.#lists.spawns[serial - STARTING_TILES + this.#dealt];
    if (!recorded) return spawnTile(cells, seed, serial);
    const index = recorded.at.row * columns + recorded.at.column;
    if (cells[index] !== 0 || recorded.at.column >= columns)
      throw new UnreadableError('damaged', `a tile of move ${this.#position + 1} has no empty cell`);
    cells[index] = recorded.tile;
    return index;
  }
}

function copyOf(state: State): State {
  return { ...state, cells: [...state.cells] };
}
