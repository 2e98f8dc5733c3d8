// Findings as they are kept between runs. They are only a cache: whatever cannot be used is worked out again.
import * as v from 'valibot';
import { seedOf } from '../../base/random.ts';
import { Count, jsonCodec, readJson, writeJson } from '../../format/json.ts';
import { tryToRead, UnreadableError, versioned } from '../../format/versions.ts';
import type { History } from '../../game/history.ts';
import type { Findings } from './findings.ts';

/** Raise it when a game's findings would change, as with a new network, so that saved ones are worked out again. */
export const METHOD = 5;

/** docs/formats.md describes the fields. The checksum stands in for a check of the findings' shape. */
const SAVED = versioned(
  jsonCodec(v.object({ method: Count, game: v.string(), checksum: Count, findings: v.string() })),
);

/** Differs between games that differ in any move or tile. It is safe as a file's name. */
export function fingerprintOf({ rows, columns, seed, start, moves, spawns = [] }: History): string {
  const text = JSON.stringify([rows, columns, seed, start, moves, spawns]);
  return [moves.length, seedOf(text), seedOf(`again ${text}`)].map((part) => part.toString(36)).join('-');
}

/** A few kilobytes of JSON, whatever the game's length. */
export function saveFindings(findings: Findings, history: History): object {
  const text = JSON.stringify(findings);
  return writeJson(SAVED, {
    method: METHOD,
    game: fingerprintOf(history),
    checksum: seedOf(text),
    findings: text,
  });
}

/** Undefined if they are damaged, are of another game or of fewer moves, or were found by another method. */
export function openFindings(stored: unknown, history: History): Findings | undefined {
  const saved = tryToRead(() => readJson(SAVED, stored));
  if (saved instanceof UnreadableError) return undefined;
  const { method, game, checksum, findings } = saved;
  const isUsable = method === METHOD && game === fingerprintOf(history) && checksum === seedOf(findings);
  return isUsable ? JSON.parse(findings) : undefined;
}
