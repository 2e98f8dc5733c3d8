import { quote } from '../../base/errors.ts';
import { REPLACEMENT_CHARACTER } from '../../base/text.ts';
import { BoardError } from '../board-error.ts';
import { contentLines, wordsOf } from './lines.ts';
import { startsWithRowsAndColumns } from './shape.ts';
import type { Token } from './token.ts';

/** Why a board may not be the one that was meant, as data, so that a screen can say it in any language. */
export type BoardWarning =
  /** `side`² numbers were read as one row. */
  | { kind: 'flat-list'; side: number }
  /** A line as wide as a row was taken for a title or a remark. */
  | { kind: 'skipped-line'; line: number; text: string }
  /** The first row could also be the size of the rest. */
  | { kind: 'size-or-row'; line: number; rows: number; columns: number };

const NESTED_LIST = /[[{]\s*[[{]/;
/** All that is left of full-width digits and spaces in a legacy encoding, where each takes two bytes. */
const UNDECODED_ROW = /^[\ufffd\d\s,;|."_-]+$/;

export function describeWarning(warning: BoardWarning): string {
  switch (warning.kind) {
    case 'flat-list': {
      const { side } = warning;
      return `these ${side ** 2} numbers are read as one row. For a ${side}×${side} board, put each row on its own line or "/" between rows, as in "2 0/4 8"; in code, nest the rows, as in [[2,0],[4,8]]`;
    }
    case 'skipped-line':
      return `line ${warning.line}: ${quote(warning.text)} is skipped as a title or remark. If it is a row, write it in plain numbers, with 0 for an empty cell`;
    case 'size-or-row':
      return `line ${warning.line}: "${warning.rows} ${warning.columns}" is read as a row of tiles. If it is the size, leave it out`;
  }
}

/** Four numbers are too often meant as a row, and `[[…]]` says outright that it is one. */
export function warnOfFlatList(rows: readonly Token[][], text: string): BoardWarning | undefined {
  const side = Math.sqrt(rows[0]!.length);
  const isFlat = rows.length === 1 && side > 2 && Number.isInteger(side) && !NESTED_LIST.test(text);
  return isFlat ? { kind: 'flat-list', side } : undefined;
}

/** For a table with no size line, where nothing but the look of a line says whether it is a row. */
export function warnOfTable(rows: readonly Token[][], text: string): BoardWarning | undefined {
  const columns = rows[0]!.length;
  const { line } = rows[0]![0]!;
  const lines = contentLines(text);
  const above = lines.findLast((other) => other.line < line);
  const below = lines.find((other) => other.line > rows.at(-1)![0]!.line);
  const skipped = [above, below]
    .filter((other) => other !== undefined)
    .filter((other) => wordsOf(other).length > 0);

  // Beside a square such a line is almost surely a title. Elsewhere there is no telling.
  const undecoded = skipped.find((other) => mayBeUndecodedRow(other, columns));
  if (undecoded && rows.length !== columns) throw new BoardError({ kind: 'not-text' }, undecoded);

  const asWide = skipped.filter((other) => wordsOf(other).length === columns);
  const wouldMakeSquare = rows.length < columns && rows.length + asWide.length >= columns;
  const doubtful = undecoded ?? (wouldMakeSquare ? asWide[0] : undefined);
  if (doubtful) return { kind: 'skipped-line', line: doubtful.line, text: doubtful.text.trim() };
  if (startsWithRowsAndColumns(rows)) return { kind: 'size-or-row', line, rows: rows.length - 1, columns };
  return warnOfFlatList(rows, text);
}

function mayBeUndecodedRow(line: Token, columns: number): boolean {
  if (!line.text.includes(REPLACEMENT_CHARACTER) || !UNDECODED_ROW.test(line.text)) return false;
  const words = wordsOf(line);
  // A word may be several cells with wide spaces between them.
  const mostCells = words.reduce((sum, { text }) => {
    const characters = text.replace(/\ufffd\ufffd/g, ' ').length;
    return sum + Math.ceil(characters / 2);
  }, 0);
  return words.length <= columns && columns <= mostCells;
}
