import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { jsonCodec, readJson, writeJson } from './json.ts';
import { linkCodec, readLink, seal, writeLink } from './link.ts';
import { nextVersion } from './next-version.ts';
import { firstVersion } from './versions.ts';

describe('a format in its third version', () => {
  const first = firstVersion(jsonCodec(v.object({ seconds: v.number() })));
  const second = nextVersion(first, jsonCodec(v.object({ ms: v.number() })), {
    upgrade: ({ seconds }) => ({ ms: 1000 * seconds }),
    downgrade: ({ ms }) => (ms % 1000 === 0 ? { seconds: ms / 1000 } : undefined),
  });
  const third = nextVersion(second, jsonCodec(v.object({ laps: v.array(v.number()) })), {
    upgrade: ({ ms }) => ({ laps: [ms] }),
    downgrade: ({ laps }) => (laps.length === 1 ? { ms: laps[0] } : undefined),
  });

  test.each([
    [[2000], { version: 1, seconds: 2 }],
    [[2500], { version: 2, ms: 2500 }],
    [[1, 2], { version: 3, laps: [1, 2] }],
  ])('writes %j in the lowest version that holds it, and upgrades it again', (laps, stored) => {
    expect(writeJson(third, { laps })).toEqual(stored);
    expect(readJson(third, stored).laps).toEqual(laps);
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

test('a link that needs no later version keeps its old code', () => {
  const narrow = firstVersion(
    linkCodec(
      (value) => [value],
      (bytes) => bytes.number(1),
    ),
  );
  const wide = nextVersion(
    narrow,
    linkCodec(
      (value) => [value >> 8, value & 255],
      (bytes) => bytes.number(2),
    ),
    {
      upgrade: (value) => value,
      downgrade: (value) => (value < 256 ? value : undefined),
    },
  );
  expect([7, 263].map((value) => writeLink(wide, value))).toEqual([seal(1, [7]), seal(2, [1, 7])]);
  expect([seal(1, [7]), seal(2, [1, 7])].map((code) => readLink(wide, code))).toEqual([7, 263]);
  expect(() => readLink(narrow, seal(2, [1, 7]))).toThrow(/newer/);
  expect(() => readLink(narrow, seal(1, [1, 7]))).toThrow(/damaged/);
});
