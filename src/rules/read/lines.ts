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
const HEX_CODE = /^(?:0x)?[\da-f]{12,}$/i;

/** The lines that hold the board: no empty lines, borders, titles above it or remarks below it. */
export function boardLines(text: string): Token[] {
  const lines = splitLines(text)
    // A line of tabs is an empty row of a spreadsheet.
    .filter((line) => /[\S\t]/.test(line.text) && !(RULE_STROKE.test(line.text) && RULE.test(line.text)))
    .map(withoutLabel);
  const words = lines.map((line) => findTokens(line, WORD));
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

/** Drops the `board:` of `board: 2 2/4 4` and the `N =` of `N = 4`, but not the `Case:` of `Case: 1`. */
function withoutLabel(line: Token): Token {
  const label = LABEL.exec(line.text)?.[0];
  if (!label) return line;
  const rest = subToken(line, label.length);
  const words = findTokens(rest, WORD);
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
  if (words.length === rowWidth) return mostlyWords && !repeatsOneMark(others);
  return mostlyWords || others.some((word) => STARTS_AS_WORD.test(word));
}

function isTile(word: Token): boolean {
  return isNumeric(word) && isCellValue(numberOf(word));
}

/** As in `x x 2`, where the mark is meant for an empty cell. */
function repeatsOneMark(words: readonly string[]): boolean {
  return words.length > 1 && new Set(words).size === 1 && !UNDECODED_WORD.test(words[0]!);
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
