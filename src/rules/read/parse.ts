import { decodeText, REPLACEMENT_CHARACTER } from '../../base/text.ts';
import { type Board, MAX_INPUT_TILE, tileOf, toRows } from '../board.ts';
import { BoardError } from '../board-error.ts';
import { cellFault } from '../check.ts';
import { literalCells, looksLikeLiteral } from './literal.ts';
import { shapeRows } from './shape.ts';
import { tableRows } from './table.ts';
import { normalise, numberOf, type Token } from './token.ts';

/** The most that one board's text may take. */
export const MAX_BOARD_BYTES = 1024 * 1024;

/**
 * Reads a board from text or from a file's bytes: the judge's format, plain rows, CSV, a spreadsheet paste,
 * an array literal or a 16-digit hex code. Throws a `BoardError` that names the cause and the place.
 */
export function parseBoard(input: string | Uint8Array): Board {
  if (input.length > MAX_BOARD_BYTES) throw new BoardError({ kind: 'too-long' });
  const text = normalise(typeof input === 'string' ? input : decodeText(input));
  if (text.includes('\0')) throw new BoardError({ kind: 'not-text' });
  if (looksLikeLiteral(text)) return toTiles(checkDecoded(literalCells(text)));
  const rows = checkDecoded(tableRows(text));
  if (rows.length === 0 && text.includes(REPLACEMENT_CHARACTER)) throw new BoardError({ kind: 'not-text' });
  return readHexCode(rows) ?? toTiles(shapeRows(rows));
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
  return rows.map((cells, row) =>
    cells.map((token, column) => {
      const tile = numberOf(token);
      const kind = cellFault(tile, MAX_INPUT_TILE);
      if (kind) throw new BoardError({ kind, text: token.text, row: row + 1, column: column + 1 }, token);
      return tile;
    }),
  );
}
