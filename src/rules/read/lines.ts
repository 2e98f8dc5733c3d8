import { REPLACEMENT_CHARACTER } from '../../base/text.ts';
import { isCellValue } from '../board.ts';
import { BoardError } from '../board-error.ts';
import { findTokens, isNumeric, numberOf, splitLines, subToken, type Token, trimToken } from './token.ts';

/** A border or an underline, as in Markdown and box-drawn tables. */
const RULE = /^[\s|:+=\u2500-\u257f-]*$/;
const RULE_STROKE = /--|==|[\u2500-\u257f]/;
/** A slash ends a row, also after `2k`, but not in `n/a`. */
const WORD = /(?:[^\s,;|/]|(?<=[a-z])(?<!\dk)\/)+/gi;
const LABEL = /^\s*[\p{L}\ufffd][^:=]*[:=]/u;

/** A Korean letter in CP949 is two bytes that do not decode. One alone is a Latin-1 mark, such as `·`. */
const LETTER = /\p{L}|\ufffd\P{ASCII}|\P{ASCII}\ufffd/u;
const STARTS_AS_WORD = /^["'[(]?[\p{L}\ufffd]{2}/u;
/** Too long for one mark that did not decode. Different words of this kind may look alike. */
const UNDECODED_WORD = /^\ufffd{3,}$/;
const DECODED_PART = /[^\ufffd]+/g;
const MISTYPED_NUMBER = /^[-+]?\d[\da-z]*$/i;
/** The letters that people type for an empty cell, and the look-alikes of 0. */
const EMPTY_MARK = /^[oxøοо]$/i;
/** What makes a line plainly a title: a colon at its end, a word that titles use, or the names of columns. */
const PLAIN_TITLE =
  /:\s*$|\b(?:test|case|input|sample|example|board|game|puzzle|start|make|moves?|score|boj)\b|예제|입력|테스트|보드|게임|문제|반례|^\W*a\W+b\b|col/i;
/** All that is left of full-width digits and spaces in a legacy encoding, where each takes two bytes. */
const UNDECODED_ROW = /^[\ufffd\d\s,;|."_-]+$/;
const HEX_CODE = /^(?:0x)?[\da-f]{12,}$/i;

/** The lines that hold the board: no empty lines, borders, titles above it or remarks below it. */
export function boardLines(text: string): Token[] {
  const lines = contentLines(text).map(withoutLabel);
  const words = lines.map(wordsOf);
  const firstOfNumbers = words.find((line) => line.length > 0 && line.every(isNumeric));
  const width = firstOfNumbers?.length ?? 0;
  const titles = words.map((line) => isTitle(line, width));
  const first = words.findIndex((line, index) => line.length > 0 && !titles[index]);
  if (first < 0) return [];
  const start = titles.lastIndexOf(true, first) + 1;
  const last = words.findLastIndex(
    (line, index) => line.length > 0 && (!titles[index] || line.some(isNumeric)),
  );
  const remark = titles.indexOf(true, last + 1);
  return lines.slice(start, remark < 0 ? undefined : remark).flatMap(splitAtSlashes);
}

/** Whether every row stands between bars, as in a drawing, whose shape is then what it looks like. */
export function isFramed(text: string): boolean {
  return boardLines(text).every((line) => /^\s*\|.*\|\s*$/.test(line.text));
}

/** Where nothing gives the size, refuses a line that was skipped as a title but may be a row. */
export function rejectSkippedRow(rows: readonly Token[][], text: string): void {
  const columns = rows[0]!.length;
  // Beside a square such a line is surely a title.
  if (rows.length === columns) return;
  const lines = contentLines(text);
  const neighbours = lines.filter(
    ({ line }, index) =>
      (line < rows[0]![0]!.line && lines[index + 1]!.line >= rows[0]![0]!.line) ||
      (line > rows.at(-1)![0]!.line && lines[index - 1]!.line <= rows.at(-1)![0]!.line),
  );
  const undecoded = neighbours.find((line) => mayBeUndecodedRow(line, columns));
  if (undecoded) throw new BoardError({ kind: 'not-text' }, undecoded);
  const asWide = neighbours.find((line) => wordsOf(line).length === columns && !PLAIN_TITLE.test(line.text));
  if (asWide && rows.length < columns && rows.length + neighbours.length >= columns)
    throw new BoardError({ kind: 'title-or-row', text: asWide.text.trim() }, trimToken(asWide));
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

/** The lines that are not empty, a border, or a caption under a table's closing border. */
function contentLines(text: string): Token[] {
  const lines = splitLines(text);
  const border = lines.findLastIndex(isRule);
  const closesTable =
    lines.findIndex(isRule) < border &&
    lines[border - 1]!.text.trimStart().startsWith('|') &&
    lines.slice(border + 1).every(isCaption);
  return (closesTable ? lines.slice(0, border) : lines).filter((line) => !isRule(line));
}

function wordsOf(line: Token): Token[] {
  return findTokens(line, WORD);
}

function isRule(line: Token): boolean {
  return RULE_STROKE.test(line.text) && RULE.test(line.text);
}

function isCaption(line: Token): boolean {
  return STARTS_AS_WORD.test(line.text.trimStart()) && !line.text.includes('|');
}

/** Drops the `board:` of `board: 2 2/4 4` and the `N =` of `N = 4`, but not the `Case:` of `Case: 1`. */
function withoutLabel(line: Token): Token {
  const label = LABEL.exec(line.text)?.[0];
  if (!label) return line;
  const rest = subToken(line, label.length);
  const words = wordsOf(rest);
  const namesSize = /^\s*(?:n|size)\s*[:=]$/i.test(label);
  return words.length >= (namesSize ? 1 : 4) && words.every(isNumeric) ? rest : line;
}

/** Tells a title from a first row with a typing error in it, which must be reported and never skipped. */
function isTitle(words: readonly Token[], rowWidth: number): boolean {
  const others = words.filter((word) => !isNumeric(word)).map((word) => word.text);
  const hasLetters = others.some((word) => LETTER.test(word));
  const onlyMistypedNumbers = others.every((word) => MISTYPED_NUMBER.test(word));
  if (!hasLetters || onlyMistypedNumbers || isGarbledRow(words)) return false;
  if (words.length === 1) return !HEX_CODE.test(words[0]!.text);

  const tileCount = words.filter(isTile).length;
  const fillsHalfARow = rowWidth > 1 && tileCount >= Math.max(2, rowWidth / 2);
  if (fillsHalfARow) return false;

  const mostlyWords = tileCount < others.length;
  if (words.length === rowWidth) return mostlyWords && !areMarks(others, tileCount);
  return mostlyWords || others.some((word) => STARTS_AS_WORD.test(word));
}

function isTile(word: Token): boolean {
  return isNumeric(word) && isCellValue(numberOf(word));
}

/** As in `O o x`, `e E e` and `a b 2`, where the words stand for cells. The heading `a b c` has no tile. */
function areMarks(words: readonly string[], tileCount: number): boolean {
  if (words.every((word) => EMPTY_MARK.test(word))) return true;
  if (
    tileCount > 0 &&
    words.every((word) => /^[a-z]$/i.test(word) || !LETTER.test(word) || MISTYPED_NUMBER.test(word))
  )
    return true;
  const kinds = new Set(words.map((word) => word.toLowerCase()));
  return words.length > 1 && kinds.size === 1 && !UNDECODED_WORD.test(words[0]!);
}

/** Tiles with nothing between them but bytes that did not decode, such as a legacy encoding's wide spaces. */
function isGarbledRow(words: readonly Token[]): boolean {
  if (!words.some((word) => word.text.includes(REPLACEMENT_CHARACTER))) return false;
  if (words.some((word) => UNDECODED_WORD.test(word.text))) return false;
  const parts = words.flatMap((word) => findTokens(word, DECODED_PART));
  return parts.length > 1 && parts.every(isTile);
}

function splitAtSlashes(line: Token): Token[] {
  // Not the slash of `n/a`.
  if (!/(?:(?<![a-z])|(?<=\dk))\//i.test(line.text)) return [line];
  return findTokens(line, /[^/]+/g)
    .map(trimToken)
    .filter((part) => part.text !== '');
}
