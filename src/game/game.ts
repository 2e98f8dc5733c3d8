import { type Board, type Cell, cellsOf, largestTile, type Size, toRows } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { applyMove, type MoveResult, NO_MOVE, slideCells } from '../rules/move.ts';
import { type GameRecord, parseRecord, RECORD_VERSION, UnreadableError } from './record.ts';
import { spawnTile } from './spawn.ts';

export const WINNING_TILE = 2048;
const STARTING_TILES = 2;
/** Going back replays from the nearest checkpoint, so it costs the same in a game of any length. */
const MOVES_PER_CHECKPOINT = 128;

/** What decides a game's tiles. */
export interface GameSetup extends Size {
  readonly seed: number;
  /** A position to start from, in place of two random tiles. */
  readonly start?: Board | undefined;
}

/** A move and its new tile. `board` has the new tile on it. */
export interface Turn extends MoveResult {
  readonly direction: Direction;
  readonly before: Board;
  readonly spawn: { readonly at: Cell; readonly tile: number };
}

interface State {
  readonly cells: number[];
  score: number;
}

/** A game with new tiles, and its whole history. Every front end plays through this class. */
export class Game {
  readonly setup: GameSetup;
  readonly startedAt: number;
  id: string;
  updatedAt: number;
  /** Set once the player has had help, and never cleared. */
  assisted: boolean;
  keptGoing = false;

  #moves: Direction[] = [];
  #position = 0;
  #state: State;
  #board: Board | undefined;
  readonly #checkpoints: State[];

  constructor(setup: GameSetup, id: string, now: number) {
    const { rows, columns, seed, start } = setup;
    this.setup = { rows, columns, seed, ...(start && { start }) };
    this.id = id;
    this.startedAt = now;
    this.updatedAt = now;
    this.assisted = start !== undefined;
    const cells = start ? cellsOf(start) : new Array<number>(rows * columns).fill(0);
    for (let serial = 0; serial < STARTING_TILES && !start; serial++) spawnTile(cells, seed, serial);
    this.#state = { cells, score: 0 };
    this.#checkpoints = [copyOf(this.#state)];
  }

  /** Replays moves from a set-up, and throws an `UnreadableError` if they cannot have been played. */
  static replay(setup: GameSetup, moves: string, id: string, now: number): Game {
    const { start, rows, columns } = setup;
    if (start && (start.length !== rows || start.some((row) => row.length !== columns))) {
      throw new UnreadableError('damaged', 'its starting position has the wrong size');
    }
    const game = new Game(setup, id, now);
    game.#moves = moves.split('') as Direction[];
    game.seek(moves.length);
    return game;
  }

  /** Opens a record of unknown origin, and throws an `UnreadableError` unless it replays to its own score. */
  static fromRecord(value: unknown): Game {
    const record = parseRecord(value);
    const game = Game.replay(record, record.moves, record.id, record.startedAt);
    game.seek(record.moves.length - record.undone);
    if (game.undone !== record.undone || game.score !== record.score) {
      throw new UnreadableError('damaged', 'its moves do not give its score');
    }
    game.updatedAt = record.updatedAt;
    game.assisted ||= record.assisted;
    game.keptGoing = record.keptGoing;
    return game;
  }

  get board(): Board {
    this.#board ??= toRows(this.#state.cells, this.setup.columns);
    return this.#board;
  }

  get score(): number {
    return this.#state.score;
  }

  /** How many moves led to the current board. */
  get position(): number {
    return this.#position;
  }

  /** How many moves can be redone. */
  get undone(): number {
    return this.#moves.length - this.#position;
  }

  get over(): boolean {
    return DIRECTIONS.every(
      (direction) => slideCells([...this.#state.cells], this.setup, direction) === NO_MOVE,
    );
  }

  /** Whether the player made the winning tile. A starting position that has one already cannot be won. */
  get won(): boolean {
    return largestTile(this.board) >= WINNING_TILE && largestTile(this.setup.start ?? []) < WINNING_TILE;
  }

  /** Makes a move, which forgets the undone ones. Gives undefined if it would change nothing. */
  move(direction: Direction): Turn | undefined {
    if (slideCells([...this.#state.cells], this.setup, direction) === NO_MOVE) return undefined;
    this.#moves.length = this.#position;
    this.#checkpoints.length = Math.floor(this.#position / MOVES_PER_CHECKPOINT) + 1;
    this.#moves.push(direction);
    return this.redo();
  }

  redo(): Turn | undefined {
    const direction = this.#moves[this.#position];
    if (!direction) return undefined;
    const before = this.board;
    const index = this.#advance();
    const { columns } = this.setup;
    const spawn = {
      at: { row: Math.floor(index / columns), column: index % columns },
      tile: this.#state.cells[index]!,
    };
    return { ...applyMove(before, direction), board: this.board, before, direction, spawn };
  }

  /** Takes a move back, which makes the game assisted, and gives the turn that was taken back. */
  undo(): Turn | undefined {
    if (this.#position === 0) return undefined;
    this.assisted = true;
    this.seek(this.#position - 1);
    const turn = this.redo();
    this.seek(this.#position - 1);
    return turn;
  }

  /** Goes to the board after so many moves, keeping the history. */
  seek(position: number): void {
    const goal = Math.max(0, Math.min(position, this.#moves.length));
    const checkpoint = Math.min(Math.floor(goal / MOVES_PER_CHECKPOINT), this.#checkpoints.length - 1);
    this.#state = copyOf(this.#checkpoints[checkpoint]!);
    this.#position = checkpoint * MOVES_PER_CHECKPOINT;
    this.#board = undefined;
    while (this.#position < goal) this.#advance();
  }

  /** A stretch of the history as letters, undone moves included. */
  path(from?: number, to?: number): string {
    return this.#moves.slice(from, to).join('');
  }

  /** The record without its moves, which costs the same in a game of any length. */
  toHeader(): Omit<GameRecord, 'moves'> {
    const { start, ...setup } = this.setup;
    const { id, undone, score, assisted, keptGoing, startedAt, updatedAt } = this;
    const position = start && { start: start.map((row) => [...row]) };
    return {
      version: RECORD_VERSION,
      id,
      ...setup,
      ...position,
      undone,
      score,
      assisted,
      keptGoing,
      startedAt,
      updatedAt,
    };
  }

  toRecord(): GameRecord {
    return { ...this.toHeader(), moves: this.path() };
  }

  /** Plays the next move of the history, and returns the index of its new tile. */
  #advance(): number {
    const state = this.#state;
    const score = slideCells(state.cells, this.setup, this.#moves[this.#position]!);
    if (score === NO_MOVE) throw new UnreadableError('damaged', `move ${this.#position + 1} is not possible`);
    state.score += score;
    const index = spawnTile(state.cells, this.setup.seed, STARTING_TILES + this.#position);
    this.#position++;
    this.#board = undefined;
    if (this.#position === this.#checkpoints.length * MOVES_PER_CHECKPOINT)
      this.#checkpoints.push(copyOf(state));
    return index;
  }
}

function copyOf({ cells, score }: State): State {
  return { cells: [...cells], score };
}
