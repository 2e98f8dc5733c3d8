import { InputError } from '../base/errors.ts';
import { normalise } from '../rules/read/token.ts';
import { isMoveLimit, MAX_MOVES, type MoveLimit } from '../solver/options.ts';
import { warn } from './io/output.ts';

/** As in `moves = 7`, `'moves': 7` and `Make 128 in 7 moves`. */
const MENTION = /\bmoves["']? ?[:=] ?(\d{1,4})\b|\b(?:with)?in (\d{1,4}) moves?\b/i;

/**
 * The move limit for a board's text: the `moves` of an object such as a batch line, or else `fallback`.
 * A count in any other form may be of moves already played, so it only gets a warning.
 */
export function statedMoves(text: string, fallback: MoveLimit): MoveLimit {
  // Most boards are only numbers, and start-up time counts.
  if (!text.toLowerCase().includes('move')) return fallback;
  const moves = movesField(text);
  if (isMoveLimit(moves)) return moves;
  if (moves !== undefined) {
    throw new InputError(
      `"moves" beside the board must be a whole number from 0 to ${MAX_MOVES}, or "unlimited"; --moves overrides it`,
    );
  }
  const mention = MENTION.exec(text);
  const count = Number(mention?.[1] ?? mention?.[2]);
  if (isMoveLimit(count) && count !== fallback)
    warn(
      `solving for ${fallback} moves, although the text mentions ${count}; for that, give --moves ${count}`,
    );
  return fallback;
}

/** Code fences, comments and trailing commas are allowed around a board, so they must not hide its `moves`. */
function movesField(text: string): unknown {
  const fields = fieldsOf(text) ?? fieldsOf(normalise(text).replace(/,\s*(?=[\]}])/g, ''));
  return fields?.board === undefined ? undefined : fields.moves;
}

function fieldsOf(json: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
