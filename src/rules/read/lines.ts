import { REPLACEMENT_CHARACTER } from '../../base/text.ts';
import { isCellValue } from '../board.ts';
import { findTokens, isNumeric, numberOf, splitLines, subToken, type Token, trimToken } from './token.ts';

/** A border or an underline, as in Markdown and box-drawn tables. */
const RULE = /^[\s|:+=\u2500-\u257f-]*$/;
const RULE_STROKE = /--|==|[\u2500-\u257f]/;
/** A slash ends a row, but not in `n/a`. */
const WORD = /(?:[^\s,;|/]|(?<=[a-z])\/)+/gi;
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

/** The lines that are not empty, a border, or a caption under a table's closing border. */
export function contentLines(text: string): Token[] {
  const lines = splitLines(text);
  const border = lines.findLastIndex(isRule);
  const closesTable =
    lines.findIndex(isRule) < border &&
    lines[border - 1]!.text.trimStart().startsWith('|') &&
    lines.slice(border + 1).every(isCaption);
  return (closesTable ? lines.slice(0, border) : lines).filter((line) => !isRule(line));
}

export function wordsOf(line: Token): Token[] {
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
  if (!/(?<![a-z])\//i.test(line.text)) return [line];
  return findTokens(line, /[^/]+/g)
    .map(trimToken)
    .filter((part) => part.text !== '');
}
