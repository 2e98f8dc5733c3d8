import { isCellValue } from '../board.ts';
import { boardLines } from './lines.ts';
import { findTokens, isBlank, isNumeric, numberOf, subToken, type Token, trimToken } from './token.ts';

/** In order of precedence: a comma may also be a thousands mark or a decimal point. */
const DELIMITERS = ['|', '\t', ';', ','];
const THOUSANDS = /(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])/g;

/** The cells of plain rows, CSV or a spreadsheet paste, row by row. A size line is a row of one cell. */
export function tableRows(text: string): Token[][] {
  const lines = boardLines(text);
  for (const delimiter of DELIMITERS) {
    if (!lines.some((line) => line.text.includes(delimiter))) continue;
    const rows = lines.map((line) => splitFields(line, delimiter));
    if (!rows.every((row) => row.every(isOneCell))) continue;
    const table = withoutPadding(rows, delimiter);
    // Uneven tabs are only white space, such as indentation or alignment.
    if (delimiter !== '\t' || isEven(table[0]?.length === 1 ? table.slice(1) : table)) return table;
  }
  return looseRows(lines);
}

/** Rows in which any run of separators is one gap, so no cell is blank. */
function looseRows(lines: readonly Token[]): Token[][] {
  const commasSeparate = lines.some((line) => line.text.replace(THOUSANDS, '').includes(','));
  const [only] = lines;
  const semicolonsEndRows = lines.length === 1 && only?.text.includes(';');
  return (semicolonsEndRows ? findTokens(only!, /[^;]+/g) : lines)
    .map((line) => findTokens(line, commasSeparate ? /[^\s,;|]+/g : /[^\s;|]+/g))
    .filter((row) => row.length > 0);
}

function splitFields(line: Token, delimiter: string): Token[] {
  const fields: Token[] = [];
  let start = 0;
  let quoted = false;
  for (let index = 0; index <= line.text.length; index++) {
    if (line.text[index] === '"') quoted = !quoted;
    if (index === line.text.length || (line.text[index] === delimiter && !quoted)) {
      fields.push(trimToken(subToken(line, start, index)));
      start = index + 1;
    }
  }
  const framed = delimiter === '|' && fields.length > 2 && isBlank(fields[0]!) && isBlank(fields.at(-1)!);
  return framed ? fields.slice(1, -1) : fields;
}

function isOneCell(field: Token): boolean {
  return !/[\s,;]/.test(field.text) || isCellValue(numberOf(field));
}

function isEven(rows: readonly Token[][]): boolean {
  return rows.every((row) => row.length === rows[0]!.length);
}

function isSquare(rows: readonly Token[][]): boolean {
  return rows.every((row) => row.length === rows.length);
}

function withoutTrailingBlanks(row: readonly Token[]): Token[] {
  return row.slice(0, row.findLastIndex((cell) => !isBlank(cell)) + 1);
}

function hasTiles(row: readonly Token[]): boolean {
  return !row.every(isBlank);
}

/** Tells blank cells that are empty cells of the board from those that only pad the table. */
function withoutPadding(rows: Token[][], delimiter: string): Token[][] {
  const first = rows.findIndex(hasTiles);
  if (first < 0) return delimiter === '\t' ? [] : rows;
  const body = rows.slice(first + 1);
  const zerosAreWritten = rows.some((row) => row.some((cell) => isNumeric(cell) && numberOf(cell) === 0));
  const sizeCell = findSizeCell(rows[first]!, body, zerosAreWritten);
  if (sizeCell) return [[sizeCell], ...squareUp(body, zerosAreWritten, numberOf(sizeCell))];
  return zerosAreWritten ? withoutMargins(rows) : withoutClosingDelimiters(rows);
}

/** Where zeros are written, wholly blank rows and columns are margins, unless the board is square only with them. */
function withoutMargins(rows: Token[][]): Token[][] {
  const filled = withoutBlankLines(rows);
  return isSquare(rows) && !isSquare(filled) ? rows : filled;
}

/** Where zeros are not written, a blank is an empty cell, unless it only follows a delimiter that closes a full row. */
function withoutClosingDelimiters(rows: Token[][]): Token[][] {
  if (isSquare(rows)) return rows;
  const atMostOneEach = rows.every((row) => row.length - withoutTrailingBlanks(row).length <= 1);
  const trimmed = rows.map(withoutTrailingBlanks).filter(hasTiles);
  const leavesFullRows = isEven(trimmed) && !trimmed.some((row) => row.some(isBlank));
  const improvesShape = !isEven(rows) || isSquare(trimmed);
  return atMostOneEach && leavesFullRows && improvesShape ? trimmed : rows;
}

/** A spreadsheet pads the size line to the width of the table, where it looks like a row with one tile. */
function findSizeCell(row: readonly Token[], body: Token[][], zerosAreWritten: boolean): Token | undefined {
  const [cell, ...others] = row.filter((field) => !isBlank(field));
  if (!cell || others.length > 0) return undefined;
  const size = numberOf(cell);
  const fitsSize = cell === row[0] && row.length === size && body.length === size;
  const cannotBeRow = row.length === 1 || !isCellValue(size) || (zerosAreWritten && size !== 0);
  const bodyIsSquare =
    body.length === size && body.every((line) => withoutTrailingBlanks(line).length === size);
  return fitsSize || cannotBeRow || (bodyIsSquare && row.length !== size + 1) ? cell : undefined;
}

function squareUp(rows: Token[][], zerosAreWritten: boolean, size: number): Token[][] {
  if (rows.length === size && isSquare(rows)) return rows;
  if (zerosAreWritten || !rows.some((row) => withoutTrailingBlanks(row).some(isBlank))) {
    return withoutBlankLines(rows);
  }
  return rows.map((row) => row.slice(0, Math.max(size, withoutTrailingBlanks(row).length)));
}

function withoutBlankLines(rows: readonly Token[][]): Token[][] {
  const filled = rows.filter(hasTiles);
  const usedColumns = new Set<number>();
  for (const row of filled) {
    for (const [column, cell] of row.entries()) if (!isBlank(cell)) usedColumns.add(column);
  }
  return filled.map((row) => row.filter((_, column) => usedColumns.has(column)));
}
