import { checksum, newId, newSeed, seedOf } from '../base/random.ts';
import { UnreadableError } from '../format/versions.ts';
import { type Board, largestTile, type Size } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { canMove, legalMoves } from '../rules/move.ts';
import { bigTiles, CLASSIC, type GameSetup, type History, type Split } from './history.ts';
import { pack, unpack } from './packing.ts';
import { COPY_PREFIX, type GameRecord, isCopy, parseRecord, RECORD, type Stretch } from './record.ts';
import { type GameStep, Replay } from './replay.ts';

export const WINNING_TILE = 2048;

/** Milliseconds since 1970. */
export type Clock = () => number;

interface GameContext {
  readonly id?: string;
  readonly clock?: Clock;
}

/** What a record says beside the history and the score, and any fields that this release does not know. */
type Metadata = Pick<
  GameRecord,
  'id' | 'assisted' | 'imported' | 'daily' | 'keptGoing' | 'startedAt' | 'updatedAt'
>;

/** A game with new tiles. Front ends ask it for changes, and it alone decides what they mean for its record. */
export class Game {
  readonly #replay: Replay;
  readonly #clock: Clock;
  #metadata: Metadata;

  /** With no seed it takes a fresh one. Throws an `UnreadableError` for moves that cannot have been played. */
  constructor(history: Size & Partial<History>, { id = newId(), clock = Date.now }: GameContext = {}) {
    this.#replay = new Replay({ moves: '', ...history, seed: history.seed ?? newSeed() });
    this.#clock = clock;
    const now = clock();
    // A chosen position, or moves that were made elsewhere, must not set the player's own best score.
    const assisted = history.start !== undefined || this.length > 0;
    this.#metadata = { id, assisted, keptGoing: this.won, startedAt: now, updatedAt: now };
  }

  /** Opens a record of unknown origin, and throws an `UnreadableError` unless it replays to its own score. */
  static fromRecord(value: unknown, clock?: Clock): Game {
    const record = parseRecord(value);
    const {
      version: _,
      rows,
      columns,
      seed,
      start,
      moves,
      spawns,
      times,
      undone,
      score,
      ...metadata
    } = record;
    const game = new Game(
      { rows, columns, seed, start, moves, ...unpack({ rows, columns, spawns, times }) },
      { id: record.id, clock },
    );
    game.#replay.seek(moves.length - undone);
    if (game.undone !== undone || game.score !== score)
      throw new UnreadableError('damaged', 'its moves do not give its score');
    game.#metadata = { ...metadata, assisted: metadata.assisted || start !== undefined };
    return game;
  }

  /** A game that was played elsewhere. Its id follows from its content, so it is stored once. */
  static imported(history: History, clock?: Clock): Game {
    const game = new Game(history, { id: contentId(history), clock });
    game.#metadata.imported = true;
    return game;
  }

  /** The game that everybody gets on a day, which is written YYYY-MM-DD. */
  static daily(day: string, clock?: Clock): Game {
    const id = `daily-${day}`;
    const game = new Game({ ...CLASSIC, seed: seedOf(id) }, { id, clock });
    game.#metadata.daily = day;
    return game;
  }

  get id(): string {
    return this.#metadata.id;
  }

  /** Whether the player has had help. Only `markOwn` clears it. */
  get assisted(): boolean {
    return this.#metadata.assisted;
  }

  /** Whether it was played elsewhere, or goes on from a game that was. It sets no best score. */
  get imported(): boolean {
    return this.#metadata.imported ?? false;
  }

  /** Whether it is a replay or a link as it came, which no move may change. */
  get isCopy(): boolean {
    return isCopy(this.#metadata);
  }

  /** The day of a daily game. */
  get daily(): string | undefined {
    return this.#metadata.daily;
  }

  get setup(): GameSetup {
    return this.#replay.setup;
  }

  get board(): Board {
    return this.#replay.board;
  }

  get score(): number {
    return this.#replay.score;
  }

  /** How many moves led to the board. */
  get position(): number {
    return this.#replay.position;
  }

  /** How many moves there are, undone ones included. */
  get length(): number {
    return this.#replay.length;
  }

  /** How many moves can be redone. */
  get undone(): number {
    return this.length - this.position;
  }

  /** The time of the moves that led to the board, as far as it is known. */
  get elapsedMs(): number {
    return this.#replay.elapsedMs;
  }

  /** Whether `elapsedMs` is the game's whole time, and not that of some of its moves. */
  get isTimed(): boolean {
    return this.#replay.isTimed && this.elapsedMs > 0;
  }

  /** The big tiles that were made on the way to the board, smallest first. */
  get splits(): Split[] {
    const tiles = bigTiles(this.setup);
    return this.#replay.splits.filter(({ tile }) => tiles.includes(tile));
  }

  /** What led to the board. */
  get history(): History {
    return this.#replay.history(this.position);
  }

  /** A board that was dealt and never touched is no game. */
  get isBlank(): boolean {
    return this.length === 0 && !this.setup.start;
  }

  get over(): boolean {
    return legalMoves(this.board).length === 0;
  }

  /** Whether the player made the winning tile. A starting position that has one already cannot be won. */
  get won(): boolean {
    return largestTile(this.board) >= WINNING_TILE && largestTile(this.setup.start ?? []) < WINNING_TILE;
  }

  /** Whether the game is won, and the player has not yet chosen to play on. */
  get celebrating(): boolean {
    return this.won && !this.#metadata.keptGoing;
  }

  /** Makes a move, which forgets the undone ones. Gives undefined if it would change nothing. */
  move(direction: Direction, ms?: number): GameStep | undefined {
    if (!canMove(this.board, direction)) return undefined;
    this.#replay.replaceRest(direction, ms);
    return this.redo();
  }

  /** Like any move from a won board, this means that the player keeps going. */
  redo(): GameStep | undefined {
    const keptGoing = this.#metadata.keptGoing || this.won;
    const step = this.#replay.forward();
    if (step) this.#update({ keptGoing });
    return step;
  }

  /** Takes a move back, which makes the game assisted, and gives the step that was taken back. */
  undo(): GameStep | undefined {
    const earlier = this.position - 1;
    if (earlier < 0) return undefined;
    const step = this.#replay.seek(earlier).forward();
    this.#replay.seek(earlier);
    this.markAssisted();
    return step;
  }

  keepGoing(): void {
    if (this.celebrating) this.#update({ keptGoing: true });
  }

  /** For a hint, or a move by the coach. */
  markAssisted(): void {
    this.#update({ assisted: true });
  }

  /** Takes the player's word on whether they played a copy themselves, without help. Its date stays. */
  markOwn(isOwn: boolean): void {
    if (this.isCopy && !this.setup.start) this.#metadata = { ...this.#metadata, assisted: !isOwn };
  }

  /** Takes another id, to be stored beside a game that has this one's. */
  fork(id: string = newId()): void {
    this.#metadata = { ...this.#metadata, id };
  }

  /** A new game that goes on from one of this game's boards. */
  branch(position: number): Game {
    const branch = new Game(this.#replay.history(position), { clock: this.#clock });
    branch.#update({ assisted: true, ...(this.imported && { imported: true }) });
    return branch;
  }

  /** A stretch of the moves, undone ones included. */
  path(from?: number, to?: number): string {
    return this.#replay.path(from, to);
  }

  /** The same stretch as a record holds it, with its tiles and times. */
  stretch(from?: number, to?: number): Stretch {
    const piece = this.#replay.history(to, from);
    return { moves: piece.moves, ...pack(piece) };
  }

  /** The record without its moves, tiles and times, which costs the same in a game of any length. */
  toHeader(): Omit<GameRecord, keyof Stretch> {
    const { start, ...setup } = this.setup;
    const { undone, score } = this;
    const position = start && { start: start.map((row) => [...row]) };
    return { version: RECORD.version, ...this.#metadata, ...setup, ...position, undone, score };
  }

  toRecord(): GameRecord {
    return { ...this.toHeader(), ...this.stretch() };
  }

  #update(change: Partial<Metadata>): void {
    this.#metadata = { ...this.#metadata, ...change, updatedAt: this.#clock() };
  }
}

/** An id that depends on the tiles and moves alone, so that a game which arrives twice is stored once. */
function contentId(history: History): string {
  const { rows, columns, seed, start, moves } = history;
  const text = `${JSON.stringify([rows, columns, seed, start])}${moves}${pack(history).spawns ?? ''}`;
  const codes = new TextEncoder().encode(text);
  return `${COPY_PREFIX}${checksum(codes).toString(36)}${checksum(codes.reverse()).toString(36)}`;
}
