import { isCellValue } from '../board.ts';
import { BoardError, type TextPlace } from '../board-error.ts';

/** A piece of the text, with its place for messages. An empty one is a blank spreadsheet cell. */
export interface Token extends TextPlace {
  readonly text: string;
}

const COMMENT = /\/\*[^*]*\*\/|(?:^|(?<=[\s,;\]})]))(?:\/\/|#(?![A-Z/]{3})).*|^ *```[a-z+]* *$|```/gm;

/** A number with a label, as in `=> 8`, `answer 8`, `정답 : 16` and `moves = 7`. */
const LABELLED_NUMBER =
  /^\s*(?:=>|->|[→⇒]|answer|output|정?답|출력|[\p{L}\ufffd][\p{L}\ufffd ]{0,30}[:=]) *\d+\s*$/iu;
/** The heading above a sample's answer, as judges and their users write it. */
const OUTPUT_HEADING =
  /\n *(?:(?:예제|sample|expected) *)?(?:출력|정?답|output|answer)(?: *\d+)?(?: *복사)?[ :]*\n\s*\d+\s*$/iu;
/** As in `| > 2 < |`, and the star on a merged tile in the command's own drawings. */
const TILE_MARK = /(?<![^\s|])> *\d+ *<(?![^\s|])|(?<=\d)\*(?![^\s|])/g;
/** A board given as text in an object, as on a line of a batch. */
const QUOTED_BOARD = /^(\s*\{.*?["']board["']\s*:\s*["'])((?:[^"'\\]|\\.)*)(.*)/s;
const ESCAPED: Readonly<Record<string, string>> = { n: ' \n', t: ' \t', '/': ' /' };

/** A token takes hundreds of bytes. This many leaves room for the largest board in a padded spreadsheet. */
const MOST_PIECES = 40_000;
/** A word, or a mark that may end one. */
const PIECE = /[^\s,;|/[\]{}()=:\ufffd]+|\ufffd+|[^ \n]/g;

/**
 * Turns look-alike characters into plain ones and comments and decoration into spaces. Every character keeps its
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
    .replace(/[^\S\n\t ]|[\u200b-\u200f\u2060\cZ]/g, ' ')
    .replace(COMMENT, blankOut)
    .replace(TILE_MARK, (marked) => marked.replace(/[<>*]/g, ' '));
}

/** Blanks what stands round a board: the object that quotes it, and the answer or other figures below. */
export function withoutSurroundings(text: string): string {
  const unquoted = text.replace(
    QUOTED_BOARD,
    (_, before: string, board: string, after: string) =>
      blankOut(before) +
      board.replace(/\\(.)/g, (_escape, letter) => ESCAPED[letter] ?? '  ') +
      blankOut(after),
  );
  const lines = splitLines(unquoted.replace(OUTPUT_HEADING, blankOut));
  const last = lines.findLast((line) => !LABELLED_NUMBER.test(line.text)) ?? lines.at(-1);
  return unquoted.slice(0, last?.end ?? 0);
}

function blankOut(text: string): string {
  return text.replace(/.+/g, (line) => ' '.repeat(line.length));
}

/** Refuses text with far more pieces than a board has, before any memory goes into them. */
export function rejectTooMany(text: string, piece: RegExp = PIECE): void {
  if (text.length <= MOST_PIECES) return;
  let count = 0;
  for (const _match of text.matchAll(piece)) {
    if (++count > MOST_PIECES) throw new BoardError({ kind: 'too-many', most: MOST_PIECES });
  }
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

/** The lines that hold more than spaces. A line of tabs is an empty row of a spreadsheet. */
export function splitLines(text: string): Token[] {
  const lines: Token[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const content = text.slice(start, end);
    if (/[\S\t]/.test(content)) lines.push({ text: content, line, start, end });
    start = end + 1;
  }
  return lines;
}

const EMPTY_CELL = /^(?:[.·-]?|_+|null|none|nil|nan)$/i;
const DIGIT_GROUPS = /^\d{1,3}(?:[,.'_ ]\d{3})+(?:[.,]0{1,2})?$/;
/** Players write 2k for 2048, and 64k or 65k for 65536. */
const IN_THOUSANDS = /^\d{1,3}k$/i;
const DECIMAL = /^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i;

/** The number that a cell's text stands for, tile or not, and NaN if it is no number. */
export function numberOf(token: Token): number {
  const text = token.text.replace(/^(["'])(.*)\1$/, '$2').replace(/(?<=\d)(?:n|u?l{0,2})$/i, '');
  if (EMPTY_CELL.test(text)) return 0;
  if (IN_THOUSANDS.test(text)) {
    const thousands = Number.parseInt(text, 10);
    const tile = 2 ** Math.round(Math.log2(thousands * 1024));
    return thousands > 0 && (tile === thousands * 1024 || Math.floor(tile / 1000) === thousands)
      ? tile
      : Number.NaN;
  }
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
