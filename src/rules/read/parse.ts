import { InputError } from '../../base/errors.ts';
import { isWholeNumber } from '../../base/options.ts';
import { decodeText, REPLACEMENT_CHARACTER } from '../../base/text.ts';
import { type Board, isCellValue, tileOf, toRows } from '../board.ts';
import { BoardError } from '../board-error.ts';
import { cellFault, largestAllowed } from '../check.ts';
import { isFramed, rejectSkippedRow } from './lines.ts';
import { literalCells, looksLikeLiteral } from './literal.ts';
import { readPositionCode } from './position-code.ts';
import { readSavedState } from './saved-state.ts';
import { shapeRectangle, shapeRows } from './shape.ts';
import { tableRows } from './table.ts';
import { normalise, numberOf, rejectTooMany, type Token, withoutSurroundings } from './token.ts';

/** The most that one board's text may take. */
export const MAX_BOARD_BYTES = 1024 * 1024;

/** A number alone, then lines of numbers, with no more of either than a board has. Nine digits stay below 2^30. */
const EXACT_LINES = /^\d\d?(?: ?\r?\n\d{1,9}(?: \d{1,9}){0,31}){1,32} ?\r?\n?$/;

const LARGEST_LIKELY_EXPONENT = 20;

/**
 * Reads a board from text or from a file's bytes: the judge's format, plain rows, CSV, a spreadsheet paste,
 * an array literal, a 16-digit hex code, a 2048verse position or the original game's saved state.
 * Throws a `BoardError` that names the cause and the place.
 */
export function parseBoard(input: string | Uint8Array): Board {
  const whole = textOf(input);
  const exact = readExactJudgeFormat(whole);
  if (exact) return exact;
  if (whole.includes('\0')) throw new BoardError({ kind: 'not-text' });
  const plain = normalise(whole);
  rejectTooMany(plain);
  const saved = readSavedState(plain);
  if (saved) return saved;
  const text = withoutSurroundings(plain);
  try {
    return looksLikeLiteral(text) ? toTiles(checkDecoded(literalCells(text))) : readTable(text);
  } catch (error) {
    // Last, since a link or a code can also be the title of a board.
    const board = error instanceof BoardError && readPositionCode(text);
    if (!board) throw error;
    return board;
  }
}

function textOf(input: string | Uint8Array): string {
  const isText = typeof input === 'string';
  const length: unknown = isText ? input.length : input?.byteLength;
  if (typeof length !== 'number')
    throw new InputError('the board to parse must be text or bytes, such as "2 2/0 4"');
  if (length > MAX_BOARD_BYTES) throw new BoardError({ kind: 'too-long' });
  return isText ? input : decodeText(input);
}

/** A shortcut for a valid board just as a judge writes it, which needs none of the work that forgives or explains. */
function readExactJudgeFormat(text: string): Board | undefined {
  if (!EXACT_LINES.test(text)) return undefined;
  const [sizeLine, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd().split(' ').map(Number));
  const size = sizeLine![0];
  const isRow = (row: number[]): boolean => row.length === size && row.every(isCellValue);
  return rows.length === size && rows.every(isRow) ? rows : undefined;
}

function readTable(text: string): Board {
  const rows = checkDecoded(tableRows(text));
  if (rows.length === 0 && text.includes(REPLACEMENT_CHARACTER)) throw new BoardError({ kind: 'not-text' });
  const coded = readHexCode(rows);
  if (coded) return coded;
  const isDrawing = isFramed(text) && rows.every((row) => row.length === rows[0]!.length);
  const cells = isDrawing ? shapeRectangle(rows) : shapeRows(rows);
  const board = toTiles(cells);
  const hasSize = cells[0]![0] !== rows[0]![0];
  if (!hasSize && !isDrawing) rejectSkippedRow(cells, text);
  return board;
}

/** A title or a comment may have bytes that did not decode. In a cell they could have been anything. */
function checkDecoded(rows: Token[][]): Token[][] {
  const garbled = rows.flat().find((cell) => cell.text.includes(REPLACEMENT_CHARACTER));
  if (garbled) throw new BoardError({ kind: 'not-text' }, garbled);
  return rows;
}

function readHexCode(rows: readonly Token[][]): Board | undefined {
  if (rows.length !== 1 || rows[0]!.length !== 1) return undefined;
  const token = rows[0]![0]!;
  const digits = /^["']?(?:0x)?([\da-f]{12,})(?:u?l{0,2})["']?$/i.exec(token.text)?.[1];
  if (!digits) return undefined;
  if (digits.length !== 16) throw new BoardError({ kind: 'bad-code', digits: digits.length }, token);
  return toRows(
    Array.from(digits, (digit) => tileOf(Number.parseInt(digit, 16))),
    4,
  );
}

function toTiles(rows: readonly Token[][]): Board {
  const numbers = rows.flat().map(numberOf);
  const largest = largestAllowed(numbers);
  return rows.map((cells, row) =>
    cells.map((token, column) => {
      const tile = numberOf(token);
      const fault = cellFault(tile, largest);
      if (!fault) return tile;
      const kind = looksLikeExponents(numbers) ? 'exponents' : fault;
      throw new BoardError({ kind, text: token.text, row: row + 1, column: column + 1 }, token);
    }),
  );
}

/** Small whole numbers, with a 1 or several that are no tile. One other alone is more likely a typing error. */
function looksLikeExponents(numbers: readonly number[]): boolean {
  const strays = numbers.filter((number) => !isCellValue(number));
  return (
    numbers.every((number) => isWholeNumber(number, 0, LARGEST_LIKELY_EXPONENT)) &&
    (strays.length > 1 || strays[0] === 1)
  );
}
