/** What a text asks about its board. A flag overrides it, in a batch as outside one. The caller checks the value. */
import { InputError } from '../../base/errors.ts';
import { normalise } from './token.ts';

const VALUE = String.raw`["']? *[:=] *(?:["']?(-?\d[\d.]*|unlimited)\b|(\S{1,12}))`;
/** As in `moves = 7`, `'moves': 7` and `Make 128 in 7 moves`. */
const MOVES = new RegExp(
  String.raw`(?:(?<![a-z])moves|이동(?: 횟수)?)${VALUE}|\b(?:with)?in (\d{1,9}) moves?\b`,
  'gi',
);
const TARGET = new RegExp(String.raw`(?:\btarget|목표)${VALUE}|\bmake (\d{1,13})\b`, 'gi');

/** The move limit that stands beside a board. Throws if it may mean something else. */
export function statedMoves(text: string): unknown {
  // Most boards are only numbers, and start-up time counts.
  if (!/move|이동/i.test(text)) return undefined;
  const fields = fieldsOf(text);
  if (fields) return fields.moves ?? undefined;
  const moves = onlyValue(text, MOVES, 'moves');
  if (moves !== undefined && /score|점수/i.test(text) && !/["']board["']/.test(text))
    throw new InputError(
      `beside a score, "moves" may count the moves played or the moves allowed; give the limit with --moves`,
    );
  return moves;
}

/** The tile to aim for that stands beside a board. */
export function statedTarget(text: string): unknown {
  const fields = fieldsOf(text);
  return fields ? (fields.target ?? undefined) : onlyValue(text, TARGET, 'target');
}

/** In JSON only the fields count, and not the words of a note in one of them. */
function fieldsOf(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}

function onlyValue(text: string, pattern: RegExp, name: string): unknown {
  const [first, second] = new Set(
    Array.from(normalise(text).matchAll(pattern), ([, number, other, inWords]) =>
      (number ?? other ?? inWords)!.toLowerCase(),
    ),
  );
  if (second !== undefined)
    throw new InputError(`the text gives "${name}" more than one value; choose with --${name}`);
  if (first === undefined || /^(?:null|none)\b/.test(first)) return undefined;
  return Number.isNaN(Number(first)) ? first : Number(first);
}
