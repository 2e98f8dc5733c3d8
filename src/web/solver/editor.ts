import { batch, signal } from '@preact/signals';
import { newSeed, Random } from '../../base/random.ts';
import { decodeText } from '../../base/text.ts';
import type { Clock } from '../../game/game.ts';
import {
  type Board,
  type Cell,
  isCellValue,
  MAX_INPUT_TILE,
  type Size,
  sameBoard,
  sizeOf,
  withTile,
} from '../../rules/board.ts';
import { BoardError } from '../../rules/board-error.ts';
import { formatBoard } from '../../rules/format.ts';
import { MAX_BOARD_BYTES, parseBoard } from '../../rules/read/parse.ts';
import { TileKeys } from '../board/typed-tile.ts';
import { placeOfPaste, type Selection } from './paste.ts';

export const SAMPLE: Board = [
  [4, 0, 4],
  [2, 0, 8],
  [0, 2, 16],
];

const RANDOM_FILL = 0.8;
const UNDO_DEPTH = 200;

/** Hears each text that is a board, and whether it came as a whole rather than by an edit. */
type TextListener = (text: string, isWhole: boolean) => void;

/** The board to solve and its text, kept in step. A text with a mistake stays as it was typed. */
export class Editor {
  readonly board = signal<Board>(SAMPLE);
  readonly text = signal(formatBoard(SAMPLE));
  readonly mistake = signal<BoardError>();
  readonly chosen = signal<Cell>();
  /** The texts that Undo brings back. */
  readonly earlier = signal<readonly string[]>([]);
  readonly #keys: TileKeys;
  readonly #onText: TextListener;
  /** A run of typing in the field is one edit. */
  #isTyping = false;

  constructor(clock: Clock, onText: TextListener = () => {}) {
    this.#onText = onText;
    this.#keys = new TileKeys(clock);
  }

  setBoard(board: Board, chosen?: Cell): void {
    batch(() => {
      if (this.mistake.value || !sameBoard(board, this.board.value)) this.#remember();
      this.text.value = formatBoard(board);
      this.#accept(board, false);
      this.chosen.value = chosen;
    });
  }

  /** Takes a whole new text, from a paste or a file. */
  replaceText(text: string): void {
    this.#remember();
    // A text field turns every line end into one character, and places in the text must count as it does.
    this.#setText(text.replace(/\r\n?/g, '\n'), true);
  }

  /** Takes the field's text after the user has changed it. */
  type(text: string): void {
    if (!this.#isTyping) this.#remember();
    this.#isTyping = true;
    this.#setText(text);
  }

  /** Takes a paste into the field. Returns false for one that the field should put in at its caret. */
  paste(piece: string, selection: Selection): boolean {
    const text = this.text.value;
    const place = text === formatBoard(SAMPLE) ? 'whole' : placeOfPaste(text, selection, piece);
    if (place !== 'caret') this.replaceText(place === 'whole' ? piece : `${text}\n${piece}`);
    this.#isTyping = false;
    return place !== 'caret';
  }

  undo = (): void => {
    const text = this.earlier.value.at(-1);
    if (text === undefined) return;
    this.earlier.value = this.earlier.value.slice(0, -1);
    this.#isTyping = false;
    this.#setText(text);
  };

  async readFile(file: File): Promise<void> {
    if (file.size <= MAX_BOARD_BYTES)
      return this.replaceText(decodeText(new Uint8Array(await file.arrayBuffer())));
    this.#remember();
    this.mistake.value = new BoardError({ kind: 'too-long' });
  }

  resize(size: Size): void {
    this.#fill(size, ({ row, column }) => this.board.value[row]?.[column] ?? 0);
  }

  clear(): void {
    this.#fill(sizeOf(this.board.value), () => 0);
  }

  /** Small boards get fewer different tiles, so that something can merge. */
  randomise(): void {
    const size = sizeOf(this.board.value);
    const random = new Random(newSeed());
    const largestExponent = Math.min(10, Math.max(size.rows, size.columns) + 1);
    this.#fill(size, () => (random.fraction() < RANDOM_FILL ? 2 ** random.between(1, largestExponent) : 0));
  }

  choose(cell: Cell): void {
    this.chosen.value = cell;
    this.#keys.reset();
  }

  setTile(tile: number): void {
    const chosen = this.chosen.value;
    if (!chosen || this.mistake.value || !isCellValue(tile) || tile > MAX_INPUT_TILE) return;
    this.setBoard(withTile(this.board.value, chosen, tile), chosen);
  }

  /** Edits the chosen cell by a key, and says whether the key was one for that. */
  press(key: string): boolean {
    const chosen = this.chosen.value;
    const tile = chosen && this.#keys.tileAfter(key, this.board.value[chosen.row]![chosen.column]!);
    if (tile !== undefined) this.setTile(tile);
    return tile !== undefined;
  }

  #fill({ rows, columns }: Size, tileAt: (cell: Cell) => number): void {
    this.setBoard(
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => tileAt({ row, column })),
      ),
    );
  }

  #setText(text: string, isWhole = false): void {
    batch(() => {
      this.text.value = text;
      this.chosen.value = undefined;
      try {
        this.#accept(parseBoard(text), isWhole);
      } catch (error) {
        if (!(error instanceof BoardError)) throw error;
        this.mistake.value = error;
      }
    });
  }

  #remember(): void {
    this.earlier.value = [...this.earlier.value.slice(1 - UNDO_DEPTH), this.text.value];
    this.#isTyping = false;
  }

  #accept(board: Board, isWhole: boolean): void {
    this.#onText(this.text.value, isWhole);
    this.mistake.value = undefined;
    // A space or a line end that changes no tile must not start the search again.
    if (!sameBoard(board, this.board.value)) this.board.value = board;
  }
}
