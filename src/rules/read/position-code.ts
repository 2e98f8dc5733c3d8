import { type Board, tileOf, toRows } from '../board.ts';
import { BoardError } from '../board-error.ts';
import { checkBoard } from '../check.ts';
import { tableRows } from './table.ts';
import { findTokens, splitLines, type Token, trimToken } from './token.ts';

const LINK = /2048verse\.com\/p\/([\da-z]*)/i;
/** Not a hex code that was cut short, as in `0x1234567` and `12345678901234ll`. */
const CODE = /^["']?(?!0x|[\da-f]{12,}[ul]+\b)([\da-z]{8,9}|[\da-z]{12}|[\da-z]{16})["']?$/i;
const COLUMNS_BY_LENGTH: Readonly<Record<number, number>> = { 8: 4, 9: 3, 12: 4, 16: 4 };
/** Past the largest tile of any 4×4 game. */
const RARE_EXPONENT = /[i-z]/i;

/** The board of a 2048verse link or code, if the text has one and no rows beside it. */
export function readPositionCode(text: string): Board | undefined {
  const [token, second] = splitLines(text).flatMap(findPositions);
  if (!token) return undefined;
  if (second) throw new BoardError({ kind: 'extra', text: second.text }, second);
  if (tableRows(text.slice(0, token.start) + text.slice(token.end)).length > 0) return undefined;
  const code = (LINK.exec(token.text) ?? CODE.exec(token.text))![1]!;
  const columns = COLUMNS_BY_LENGTH[code.length];
  if (!columns) throw new BoardError({ kind: 'bad-position', characters: code.length }, token);
  const cells = Array.from(code, (digit) => tileOf(Number.parseInt(digit, 36)));
  return checkBoard(toRows(cells, columns));
}

/** A link may stand among words. A code has its line to itself. */
function findPositions(line: Token): Token[] {
  return isCode(line.text.trim())
    ? [trimToken(line)]
    : findTokens(line, /\S+/g).filter((word) => LINK.test(word.text));
}

/** Any word of nine letters is a number in base 36, so one with rare exponents must be mostly digits. */
function isCode(text: string): boolean {
  const code = CODE.exec(text)?.[1];
  return (
    code !== undefined && (!RARE_EXPONENT.test(code) || 2 * code.replace(/\d/g, '').length < code.length)
  );
}
