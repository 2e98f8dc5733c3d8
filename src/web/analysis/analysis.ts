import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { newSeed } from '../../base/random.ts';
import { isReviewable } from '../../coach/registry.ts';
import { type Findings, inOrderOfPlay, type TurningPoint } from '../../coach/review/findings.ts';
import { type Clock, Game } from '../../game/game.ts';
import { NEW_TILES, spawnTile } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import {
  type Board,
  type Cell,
  cellsOf,
  emptyCells,
  isCellValue,
  largestTile,
  MAX_INPUT_TILE,
} from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove, type Spawn } from '../../rules/move.ts';
import type { Frame } from '../board/BoardView.tsx';
import { type Recording, Timeline } from '../board/timeline.ts';
import { TileKeys } from '../board/typed-tile.ts';
import { Line, type Turn } from './line.ts';
import type { Aim, Place } from './link.ts';

/** A position that the review has words for: that before a turning point, or before the last chance. */
export interface Stop {
  readonly position: number;
  readonly turningPoint?: TurningPoint;
}

/**
 * The analysis board's state: a game or a position, the line that is tried from it, and the game's review. The line
 * is on show while any of it is made, and is kept until another is tried.
 */
export class Analysis {
  readonly game: Game | undefined;
  /** Where the game stands. A position is a game of no moves. */
  readonly main: Timeline;
  readonly findings = signal<Findings>();
  readonly atSummary = signal(false);
  readonly aim: Signal<Aim>;
  /** The cell that is being edited. */
  readonly chosen = signal<Cell>();
  readonly frame: ReadonlySignal<Frame>;
  /** In the order of play. */
  readonly stops = computed(() => stopsOf(this.findings.value));
  readonly #replay: Replay | undefined;
  readonly #tried: Timeline<Line>;
  readonly #fork: Signal<number>;
  readonly #placesTiles: Signal<boolean>;
  readonly #keys: TileKeys;

  constructor(subject: Game | Board, place: Place, clock: Clock) {
    this.game = subject instanceof Game ? subject : undefined;
    this.#replay = this.game && new Replay(this.game.history);
    const recording = this.#replay ? recordingOf(this.#replay) : Line.of(subject as Board);
    const fork = Math.min(place.fork, recording.length);
    const line = Line.of(recording.boardAt(fork), fork === place.fork ? place.turns : []);
    this.main = new Timeline(recording);
    this.#tried = new Timeline(line);
    this.#fork = signal(fork);
    this.#placesTiles = signal(place.placesTiles);
    this.aim = signal(place.aim);
    this.#keys = new TileKeys(clock);

    const latest = signal(this.main.frame.value);
    for (const { frame } of [this.#tried, this.main])
      frame.subscribe((shown) => {
        latest.value = shown;
        this.atSummary.value = false;
        this.chosen.value = undefined;
      });
    this.frame = computed(() => {
      const [shown, chosen] = [latest.value, this.chosen.value];
      const open = this.isTileDue ? emptyCells(shown.board) : [];
      return { ...shown, marks: { open, chosen: chosen ? [chosen] : [] } };
    });

    const made = Math.min(place.made, line.length);
    const { position } = place;
    if (made === 0 && position === 'summary') this.showSummary();
    else this.main.load(recording, made > 0 ? fork : Math.min(Number(position), recording.length));
    if (made > 0) this.#tried.load(line, made);
  }

  /** All that a reload must bring back. */
  get place(): Place {
    return {
      start: this.game ? undefined : this.#line.boardAt(0),
      position: this.atSummary.value ? 'summary' : this.position,
      fork: this.#fork.value,
      turns: this.#line.turns,
      made: this.#made,
      placesTiles: this.placesTiles,
      aim: this.aim.value,
    };
  }

  get board(): Board {
    return this.frame.value.board;
  }

  /** How many of the game's moves are made. */
  get position(): number {
    return this.main.position.value;
  }

  /** How many moves the game has. */
  get length(): number {
    return this.#replay?.length ?? 0;
  }

  get isReviewable(): boolean {
    return !!this.game && isReviewable(this.game.setup, this.length);
  }

  /** Whether the board is the user's to play on, and not the game's. */
  get isTrying(): boolean {
    return !this.game || this.#made > 0 || this.#tried.playing.value;
  }

  /** Whether a line was tried and left. */
  get hasIdleLine(): boolean {
    return !this.isTrying && this.#line.length > 0;
  }

  /** The one on show. */
  get timeline(): Timeline {
    return this.isTrying ? this.#tried : this.main;
  }

  /** Whether advice here would be a hint in a game that goes on, and counts as unassisted. */
  get isLive(): boolean {
    return !!this.game && !this.game.assisted && !this.game.over && this.position === this.length;
  }

  /** The move that was made from the board on show. */
  get played(): Direction | undefined {
    const { recording, position } = this.timeline;
    return recording.value.stepFrom(position.value)?.direction;
  }

  get triedMoves(): number {
    return this.#line.stepsTo(this.#made).length;
  }

  get score(): number {
    const ofGame = this.#replay?.seek(this.position).score ?? 0;
    return this.#line.stepsTo(this.#made).reduce((sum, { score }) => sum + score, ofGame);
  }

  /** Only where every move was timed: a sum of some would pass for the whole. */
  get elapsedMs(): number | undefined {
    return this.game?.isTimed && !this.isTrying ? this.#replay!.seek(this.position).elapsedMs : undefined;
  }

  get isTileDue(): boolean {
    return this.#line.isTileDueAt(Math.min(this.#made, this.#line.length));
  }

  get placesTiles(): boolean {
    return this.#placesTiles.value;
  }

  /** The review's stop that is on show. */
  get stop(): Stop | undefined {
    if (this.isTrying || this.atSummary.value) return undefined;
    return this.stops.value.find(({ position }) => position === this.position);
  }

  get nextStop(): Stop | undefined {
    return this.stops.value.find(({ position }) => this.atSummary.value || position > this.position);
  }

  /** Goes to a position of the game. */
  goTo = (position: number): void => {
    if (!this.game) return;
    if (this.isTrying) this.#tried.load(this.#line, 0);
    this.main.goTo(position);
  };

  backToGame = (): void => this.goTo(this.position);

  backToLine = (): void => {
    this.goTo(this.#fork.value);
    this.#tried.goTo(this.#line.length);
  };

  showSummary(): void {
    this.goTo(this.isReviewable ? this.length : 0);
    this.atSummary.value = this.isReviewable;
  }

  toNextStop = (): void => {
    if (this.nextStop) this.goTo(this.nextStop.position);
  };

  /** The summary comes before the first. */
  toPreviousStop = (): void => {
    const stop = this.stops.value.findLast(({ position }) => position < this.position);
    if (stop && !this.atSummary.value) this.goTo(stop.position);
    else this.showSummary();
  };

  /** The game's own move goes on in the game, and any other begins a line. */
  move = (direction: Direction): void => {
    const { board, moved } = applyMove(this.board, direction);
    if (!moved || this.isTileDue || largestTile(board) > MAX_INPUT_TILE) return;
    if (!this.isTrying && direction === this.played) this.main.goTo(this.position + 1);
    else this.#add({ direction, tile: this.placesTiles ? undefined : deal(board) });
  };

  undo = (): void => this.timeline.goTo(this.timeline.position.value - 1);

  redo = (): void => {
    const timeline = this.hasIdleLine && this.position === this.#fork.value ? this.#tried : this.timeline;
    timeline.goTo(timeline.position.value + 1);
  };

  /** Dealing also deals a tile that is due, and placing takes back the one that was just dealt. */
  setPlacesTiles(placesTiles: boolean): void {
    if (placesTiles === this.placesTiles) return;
    this.#placesTiles.value = placesTiles;
    if (!placesTiles && this.isTileDue) this.#amend(deal(this.board));
    else if (placesTiles && this.#newTile && this.#made === this.#line.length) this.#amend(undefined);
  }

  /** A press on a cell. It places a 2 that is due, swaps that with a 4, or else begins or ends an edit. */
  pick(cell: Cell): void {
    const placed = this.placesTiles ? this.#newTile : undefined;
    if (this.isTileDue) this.#setTile(cell, 2);
    else if (placed && isSameCell(placed.at, cell)) this.#setTile(cell, placed.tile === 2 ? 4 : 2);
    else this.choose(isSameCell(cell, this.chosen.value) ? undefined : cell);
  }

  choose(cell: Cell | undefined): void {
    this.timeline.playing.value = false;
    this.chosen.value = cell;
    this.#keys.reset();
  }

  setTile = (tile: number): void => {
    if (this.chosen.value) this.#setTile(this.chosen.value, tile);
  };

  /** Edits the chosen cell, or the tile that was just placed, by a key. Gives the cell if the key was one for that. */
  press(key: string): Cell | undefined {
    const cell = this.chosen.value ?? (this.placesTiles ? this.#newTile?.at : undefined);
    const tile = cell && this.#keys.tileAfter(key, this.board[cell.row]![cell.column]!);
    if (!cell || tile === undefined) return undefined;
    this.#setTile(cell, tile);
    return cell;
  }

  get #line(): Line {
    return this.#tried.recording.value;
  }

  get #made(): number {
    return this.#tried.position.value;
  }

  /** That of the tried move which led to the board. */
  get #newTile(): Spawn | undefined {
    const turn = this.#line.turnTo(this.#made);
    return turn?.direction && turn.tile;
  }

  #setTile(at: Cell, tile: number): void {
    const present = this.board[at.row]![at.column];
    if (tile === present || !isCellValue(tile) || tile > MAX_INPUT_TILE) return;
    const mayBeNew = NEW_TILES.some((odds) => odds.tile === tile);
    if (this.isTileDue) {
      if (mayBeNew && present === 0) this.#amend({ at, tile });
      return;
    }
    const [last, chosen] = [this.#line.turnTo(this.#made), this.chosen.value];
    // The digits of one number are one edit.
    if (isSameCell(at, last?.tile?.at) && (mayBeNew || !last?.direction)) this.#amend({ at, tile });
    else this.#add({ tile: { at, tile } });
    this.chosen.value = chosen;
  }

  #add(turn: Turn): void {
    const made = this.#made;
    const line = (this.isTrying ? this.#line : Line.of(this.board)).with(made, turn)!;
    batch(() => {
      this.main.playing.value = false;
      this.#fork.value = this.position;
      this.#tried.load(line, made);
      this.#tried.goTo(made + 1);
    });
  }

  /** Gives the last turn another tile. */
  #amend(tile: Spawn | undefined): void {
    const made = this.#made;
    this.#tried.load(this.#line.with(made - 1, { ...this.#line.turnTo(made), tile })!, made);
  }
}

function recordingOf(replay: Replay): Recording {
  return {
    length: replay.length,
    boardAt: (position) => replay.seek(position).board,
    stepFrom: (position) => replay.seek(position).forward(),
  };
}

function stopsOf(findings: Findings | undefined): Stop[] {
  if (!findings) return [];
  const stops: Stop[] = inOrderOfPlay(findings).map((turningPoint) => ({
    position: turningPoint.number - 1,
    turningPoint,
  }));
  const position = findings.ending && findings.ending.number - 1;
  if (position !== null && !stops.some((stop) => stop.position === position)) stops.push({ position });
  return stops.sort((a, b) => a.position - b.position);
}

/** Never from the game's seed, which would show the tiles to come. */
function deal(board: Board): Spawn {
  const [cells, columns] = [cellsOf(board), board[0]!.length];
  const index = spawnTile(cells, newSeed(), 0);
  return { at: { row: Math.floor(index / columns), column: index % columns }, tile: cells[index]! };
}

function isSameCell(cell: Cell, other: Cell | undefined): boolean {
  return cell.row === other?.row && cell.column === other.column;
}
