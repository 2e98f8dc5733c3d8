import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { checkShape, jsonCodec, readJson, writeJson } from './json.ts';
import { decodeLink, linkCodec, packNumber, readLink, seal, writeLink } from './link.ts';
import { versioned } from './versions.ts';

describe('a format in its third version', () => {
  const third = versioned(jsonCodec(v.object({ laps: v.array(v.number()) })), [
    (stored) => ({ laps: [1000 * checkShape(v.object({ seconds: v.number() }), stored).seconds] }),
    (stored) => ({ laps: [checkShape(v.object({ ms: v.number() }), stored).ms] }),
  ]);

  test.each([
    [{ version: 1, seconds: 2 }, [2000]],
    [{ version: 2, ms: 2500 }, [2500]],
    [{ version: 3, laps: [1, 2] }, [1, 2]],
  ])('reads %j, and writes it in the latest version', (stored, laps) => {
    expect(writeJson(third, readJson(third, stored))).toEqual({ version: 3, laps });
  });

  test.each([
    [{ version: 4, laps: [] }, 'newer'],
    [{ version: 2, seconds: 2 }, 'damaged'],
    [{ version: 0, seconds: 2 }, 'damaged'],
    [{ version: '1', seconds: 2 }, 'damaged'],
    [null, 'damaged'],
  ])('refuses %j as %s', (stored, reason) => {
    expect(() => readJson(third, stored)).toThrow(expect.objectContaining({ reason }));
  });
});

test('a link opens in its own version and in later ones', () => {
  const unpackByte = (bytes) => bytes.number(1);
  const narrow = versioned(linkCodec((value) => [value], unpackByte));
  const wide = versioned(
    linkCodec(
      (value) => packNumber(value, 2),
      (bytes) => bytes.number(2),
    ),
    [(stored) => decodeLink(unpackByte, stored)],
  );
  expect([narrow, wide].map((format) => writeLink(format, 7))).toEqual([seal(1, [7]), seal(2, [0, 7])]);
  expect([seal(1, [7]), seal(2, [1, 7])].map((code) => readLink(wide, code))).toEqual([7, 263]);
  expect(() => readLink(narrow, seal(2, [1, 7]))).toThrow(/newer/);
  expect(() => readLink(narrow, seal(1, [1, 7]))).toThrow(/damaged/);
});
