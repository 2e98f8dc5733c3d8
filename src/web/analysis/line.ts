import { type Board, withTile } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { type Spawn, type Step, stepOf } from '../../rules/move.ts';
import type { Recording } from '../board/timeline.ts';

/** What one undo takes back: a move with its new tile or, with no direction, an edit. With no tile, one is due. */
export interface Turn {
  readonly direction?: Direction | undefined;
  readonly tile?: Spawn | undefined;
}

interface Entry {
  readonly turn: Turn;
  readonly board: Board;
  readonly step?: Step;
}

/** The moves and edits that are tried from a board. It never changes. */
export class Line implements Recording {
  readonly #start: Board;
  readonly #entries: Entry[];

  private constructor(start: Board, entries: Entry[]) {
    this.#start = start;
    this.#entries = entries;
  }

  /** It ends before the first turn that does not fit, since a stored game may have changed under its address. */
  static of(start: Board, turns: readonly Turn[] = []): Line {
    const line = new Line(start, []);
    for (const turn of turns) if (!line.#push(turn)) break;
    return line;
  }

  get length(): number {
    return this.#entries.length;
  }

  get turns(): Turn[] {
    return this.#entries.map(({ turn }) => turn);
  }

  boardAt(position: number): Board {
    return this.#entries[position - 1]?.board ?? this.#start;
  }

  stepFrom(position: number): Step | undefined {
    return this.#entries[position]?.step;
  }

  /** The turn that led to a position. */
  turnTo(position: number): Turn | undefined {
    return this.#entries[position - 1]?.turn;
  }

  isTileDueAt(position: number): boolean {
    return position > 0 && !this.turnTo(position)!.tile;
  }

  stepsTo(position: number): Step[] {
    return this.#entries.slice(0, position).flatMap(({ step }) => step ?? []);
  }

  /** The line up to a position, and then another turn. Undefined if that does not fit. */
  with(position: number, turn: Turn): Line | undefined {
    const line = new Line(this.#start, this.#entries.slice(0, position));
    return line.#push(turn) ? line : undefined;
  }

  #push(turn: Turn): boolean {
    const { direction, tile } = turn;
    const before = this.boardAt(this.length);
    const slide = direction && stepOf(before, direction);
    const slid = slide?.board ?? before;
    const replaced = tile && slid[tile.at.row]?.[tile.at.column];
    if (this.isTileDueAt(this.length) || slide?.moved === false) return false;
    if (tile ? replaced === undefined || (slide && replaced !== 0) : !slid.flat().includes(0)) return false;
    const board = tile ? withTile(slid, tile.at, tile.tile) : slid;
    this.#entries.push({ turn, board, step: slide && { ...slide, board, spawn: tile } });
    return true;
  }
}
