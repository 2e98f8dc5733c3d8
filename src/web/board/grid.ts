import { type Board, type Cell, sizeOf } from '../../rules/board.ts';
import type { Step } from '../../rules/move.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { pace, Tile } from './tile.ts';

/** Cells to single out. The style sheets say how each kind looks. */
export type Marks = Partial<Record<'outlined' | 'spent' | 'chosen' | 'open', readonly Cell[]>>;

/** Animating more tiles than this at once would hold the page up. */
const MOST_ANIMATED_TILES = 420;
/** On a board of more cells, a layer for every tile would cost more than it saves. */
const MOST_LAYERS = 64;

/**
 * Draws boards into a `role="grid"` element. It knows no rules: it animates the events that it is given.
 * The cells hold the values for screen readers, and the tiles that are seen lie in one layer over them.
 */
export class Grid {
  readonly #root: HTMLElement;
  readonly #layer = document.createElement('div');
  #cells: HTMLElement[][] = [];
  #tiles: (Tile | undefined)[][] = [];
  /** What the cells say. */
  #board: Board = [];
  /** Draws the merges and the new tile of the latest slide. */
  #deferred: (() => void) | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#layer.ariaHidden = 'true';
  }

  cell({ row, column }: Cell): HTMLElement | undefined {
    return this.#cells[row]?.[column];
  }

  /** Shows a board at once, keeping the tiles that are already right. */
  show(board: Board, marks: Marks = {}): void {
    this.#finish();
    this.#resize(board);
    board.forEach((values, row) => {
      values.forEach((value, column) => {
        const shown = this.#tiles[row]![column];
        if ((shown?.value ?? 0) !== value) {
          shown?.remove();
          this.#tiles[row]![column] = value ? new Tile(value, { row, column }, this.#layer) : undefined;
        }
        if (this.#board[row]?.[column] !== value) this.#cells[row]![column]!.textContent = `${value || ''}`;
      });
    });
    this.#board = board;
    this.#mark(marks);
  }

  /** The first frame only sets the tiles sliding. Nothing else is to be seen yet, so it follows that frame. */
  play(step: Step, marks?: Marks): void {
    const { before, board, slides, merges, spawn } = step;
    if (!isAnimated(step)) {
      this.show(board, marks);
      return;
    }
    this.#finish();
    if (before !== this.#board) {
      this.show(before);
      this.#fixStarts();
    }
    for (const { from, to } of slides) this.#tiles[from.row]![from.column]!.slideTo(to);

    this.#deferred = () => {
      const arrivals = before.map((row) => row.map((): Tile[] => []));
      for (const { from, to } of slides)
        arrivals[to.row]![to.column]!.push(this.#tiles[from.row]![from.column]!);
      this.#tiles = arrivals.map((row) => row.map(([tile]) => tile));
      for (const { at, tile } of merges) this.#place(tile, at).absorb(arrivals[at.row]![at.column]!);
      if (spawn) this.#place(spawn.tile, spawn.at).appear();
      this.show(board, marks);
    };
    afterPaint().then(() => this.#finish());
  }

  /** Plays a step in reverse: each tile slides back to where it came from. */
  rewind(step: Step, marks?: Marks): void {
    const { before, board, slides } = step;
    if (isAnimated(step)) {
      this.show(board);
      const present = this.#tiles;
      this.#tiles = before.map(() => []);
      for (const { from, to, tile: value } of slides) {
        const tile = present[to.row]![to.column];
        const isKept = tile?.value === value;
        if (isKept) present[to.row]![to.column] = undefined;
        this.#tiles[from.row]![from.column] = isKept ? tile : new Tile(value, to, this.#layer);
      }
      for (const mergedOrNew of present.flat()) mergedOrNew?.remove();
      this.#fixStarts();
      for (const { from } of slides) this.#tiles[from.row]![from.column]!.slideTo(from);
    }
    this.show(before, marks);
  }

  #finish(): void {
    const deferred = this.#deferred;
    this.#deferred = undefined;
    deferred?.();
  }

  /** A tile slides only from a place where the browser has had it. */
  #fixStarts(): void {
    this.#layer.getBoundingClientRect();
  }

  /** A tile takes its cell's mark, so that the mark travels with it. */
  #mark(marks: Marks): void {
    for (const marked of this.#root.querySelectorAll('[data-mark]')) marked.removeAttribute('data-mark');
    for (const [kind, cells] of Object.entries(marks)) {
      for (const at of cells) {
        this.cell(at)!.dataset.mark = kind;
        this.#tiles[at.row]![at.column]?.mark(kind);
      }
    }
  }

  #place(value: number, at: Cell): Tile {
    const tile = new Tile(value, at, this.#layer);
    this.#tiles[at.row]![at.column] = tile;
    return tile;
  }

  #resize(board: Board): void {
    const { rows, columns } = sizeOf(board);
    if (this.#cells.length === rows && this.#cells[0]?.length === columns) return;
    this.#cells = board.map((values, row) => values.map((_, column) => createCell({ row, column })));
    this.#tiles = board.map(() => []);
    this.#board = [];
    this.#layer.className = rows * columns > MOST_LAYERS ? 'tiles' : 'tiles few';
    this.#layer.replaceChildren();
    this.#root.replaceChildren(...this.#cells.map(createRow), this.#layer);
  }
}

function isAnimated({ slides }: Step): boolean {
  return pace() > 0 && slides.length <= MOST_ANIMATED_TILES;
}

function createCell({ row, column }: Cell): HTMLElement {
  const cell = document.createElement('div');
  cell.setAttribute('role', 'gridcell');
  cell.dataset.row = String(row);
  cell.dataset.column = String(column);
  return cell;
}

function createRow(cells: readonly HTMLElement[]): HTMLElement {
  const row = document.createElement('div');
  row.setAttribute('role', 'row');
  row.append(...cells);
  return row;
}

/** The cell that an event happened in. */
export function cellOf({ target }: Event): Cell | undefined {
  const { row, column } = (target as Element).closest<HTMLElement>('[role="gridcell"]')?.dataset ?? {};
  return row === undefined ? undefined : { row: Number(row), column: Number(column) };
}
