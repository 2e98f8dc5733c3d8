import { isCellValue } from '../board.ts';
import type { TextPlace } from '../board-error.ts';

/** A piece of the text, with its place for messages. An empty one is a blank spreadsheet cell. */
export interface Token extends TextPlace {
  readonly text: string;
}

const COMMENT = /\/\*[^*]*\*\/|(?:^|(?<=[\s,;\]})]))(?:\/\/|#(?![A-Z/]{3})).*|^ *```[a-z+]* *$|```/gm;

/**
 * Turns look-alike characters into plain ones and comments into spaces. Every character keeps its
 * offset, so that a place in the result is a place in the user's text.
 */
export function normalise(text: string): string {
  return text
    .replace(/\r\n/g, ' \n')
    .replace(/[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2212\u2013\u2014]/g, '-')
    .replace(/[│┃║]/g, '|')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[^\S\n\t]|[\u200b-\u200f\u2060\cZ]/g, ' ')
    .replace(COMMENT, (comment) => comment.replace(/./g, ' '));
}

/** The part of `token` from `from` to `to`, which are offsets within its text. */
export function subToken(token: Token, from: number, to: number = token.text.length): Token {
  return {
    text: token.text.slice(from, to),
    line: token.line,
    start: token.start + from,
    end: token.start + to,
  };
}

export function findTokens(within: Token, pattern: RegExp): Token[] {
  return Array.from(within.text.matchAll(pattern), (match) =>
    subToken(within, match.index, match.index + match[0].length),
  );
}

export function trimToken(token: Token): Token {
  const from = token.text.length - token.text.trimStart().length;
  return subToken(token, from, Math.max(from, token.text.trimEnd().length));
}

export function splitLines(text: string): Token[] {
  let start = 0;
  return text.split('\n').map((content, index) => {
    const line = { text: content, line: index + 1, start, end: start + content.length };
    start = line.end + 1;
    return line;
  });
}

const EMPTY_CELL = /^(?:[.·_-]?|null|none|nil|nan)$/i;
const DIGIT_GROUPS = /^\d{1,3}(?:[,.'_ ]\d{3})+(?:[.,]0{1,2})?$/;
const DECIMAL = /^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i;

/** The number that a cell's text stands for, tile or not, and NaN if it is no number. */
export function numberOf(token: Token): number {
  const text = token.text.replace(/^(["'])(.*)\1$/, '$2').replace(/(?<=\d)(?:n|u?l{0,2})$/i, '');
  if (EMPTY_CELL.test(text)) return 0;
  if (DIGIT_GROUPS.test(text)) {
    // 1.024 is a tile only with the dot as a thousands mark, and 2.000 only with it as a decimal point.
    const grouped = Number(text.replace(/[.,]0{1,2}$/, '').replace(/\D/g, ''));
    if (isCellValue(grouped)) return grouped;
  }
  // Adding 0 turns -0 into 0.
  return DECIMAL.test(text) ? Number(text.replace(',', '.')) + 0 : Number.NaN;
}

export function isBlank(token: Token): boolean {
  return token.text === '' || token.text === '""';
}

/** Whether the token is written as a number or as a mark for an empty cell. */
export function isNumeric(token: Token): boolean {
  return !isBlank(token) && !Number.isNaN(numberOf(token));
}
