import { isCellValue } from '../board.ts';
import { findTokens, isNumeric, numberOf, splitLines, subToken, type Token, trimToken } from './token.ts';

/** A border or an underline, as in Markdown and box-drawn tables. */
const RULE = /^[\s|:+=\u2500-\u257f-]*$/;
const RULE_STROKE = /--|==|[\u2500-\u257f]/;
/** A slash ends a row, but not in `n/a`. */
const WORD = /(?:[^\s,;|/]|(?<=[a-z])\/)+/gi;
const LABEL = /^\s*\p{L}[^:=]*[:=]/u;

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
  const others = words.filter((word) => !isNumeric(word));
  if (!others.some((word) => /\p{L}/u.test(word.text))) return false;
  if (others.every((word) => /^[-+]?\d[\da-z]*$/i.test(word.text))) return false;
  if (words.length === 1) return !/^(?:0x)?[\da-f]{12,}$/i.test(words[0]!.text);
  const tiles = words.filter((word) => isNumeric(word) && isCellValue(numberOf(word)));
  if (rowWidth > 1 && tiles.length >= Math.max(2, rowWidth / 2)) return false;
  const hasRealWord = others.some((word) => /^["'[(]?\p{L}{2}/u.test(word.text));
  if (words.length !== rowWidth) return hasRealWord || tiles.length < others.length;
  const repeatsOneMark = others.length > 1 && new Set(others.map((word) => word.text)).size === 1;
  return !repeatsOneMark && tiles.length < others.length;
}

function splitAtSlashes(line: Token): Token[] {
  // Not the slash of `n/a`.
  if (!/(?<![a-z])\//i.test(line.text)) return [line];
  return findTokens(line, /[^/]+/g)
    .map(trimToken)
    .filter((part) => part.text !== '');
}
