import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { grid } from '../../tests/arbitraries.ts';
import { readJson, writeJson } from '../format/json.ts';
import { legalMoves } from '../rules/move.ts';
import { RUN } from './format.ts';
import { exerciseOf, exerciseOfMistake, giveUp, mergeRuns, newRun, playMove, playOn, retry } from './run.ts';
import { runUnderWay, trendOf } from './trend.ts';

const start = grid('8192 4096 2048 1024/64 128 256 512/0 4 2 0/0 0 0 0');
const task = { start, measure: { kind: 'exact', target: 64 }, target: 64, formation: '44' };
const fresh = newRun(task, 0, 1);

/** Plays a move that keeps this share of the best move's value. */
function play(run, move, share = 1, estimate = false) {
  const moves = { [move]: { value: share, share, isMistake: share < 0.9 } };
  return playMove(run, move, { best: 'L', estimate, moves }, run.updatedAt + 1);
}

describe('accuracy', () => {
  test("is the product of each move's share", () => {
    expect(play(play(fresh, 'L', 0.98), 'R', 0.95)).toMatchObject({
      moves: 'LR',
      accuracy: expect.closeTo(0.931, 9),
    });
  });

  test('counts the worst try at a move, once', () => {
    const missed = retry(play(fresh, 'R', 0.5), 1);
    expect(play(missed, 'L')).toMatchObject({ moves: 'L', accuracy: 0.5 });
    expect(play(missed, 'R', 0.5).accuracy).toBe(0.5);
    expect(play(missed, 'L', 0.2).accuracy).toBe(0.2);
    expect(play(play(missed, 'L'), 'R', 0.5).accuracy).toBe(0.25);
    expect(play(retry(play(fresh, 'D', 0), 1), 'R', 0.5).accuracy).toBe(0);
  });

  test('leaves out the noise of estimates, and is then marked as one', () => {
    expect(play(fresh, 'L', 0.98, true)).toMatchObject({ accuracy: 1, estimate: true });
    expect(play(fresh, 'L', 0.95, true).accuracy).toBe(0.95);
  });
});

describe('a mistake', () => {
  const stopped = play(play(fresh, 'L'), 'R', 0.5);

  test('stops the run before its new tile, until it is taken back or stands', () => {
    expect(stopped).toMatchObject({
      moves: 'L',
      stopped: true,
      mistakes: [{ number: 2, played: 'R', better: 'L' }],
    });
    expect(play(stopped, 'L')).toBe(stopped);
    expect(retry(stopped, 9)).toMatchObject({ moves: 'L', stopped: false, accuracy: 0.5 });
    expect(playOn(stopped, 9)).toMatchObject({ moves: 'LR', stopped: false, accuracy: 0.5 });
    expect([retry(fresh, 9), playOn(fresh, 9)]).toEqual([fresh, fresh]);
  });

  test('gives the exercise of the board before it', () => {
    const later = playOn(stopped, 9);
    expect(exerciseOfMistake(later, later.mistakes[0])).toEqual({ ...exerciseOf(stopped), played: 'R' });
  });
});

const chain = (rows) => ({ start: grid(`8192 4096 2048 1024/64 128 256 512/${rows}`) });

test.each([
  ['made', chain('32 32 2 0/0 0 0 0'), 'L'],
  ['broken', {}, 'D'],
  ['broken', chain('32 0 0 0/32 0 0 0'), 'D'],
  ['stuck', chain('16 8 16 32/0 8 16 8'), 'L'],
  ['lasted', { moveLimit: 1 }, 'L'],
  [null, { measure: { kind: 'coach' }, target: 16384 }, 'D'],
])('a run ends as %s (%#)', (result, changes, move) => {
  const run = play(newRun({ ...task, ...changes }, 0, 1), move);
  expect(run.result).toBe(result);
  expect(giveUp(run, 9).result).toBe(result ?? 'given-up');
});

describe('two copies of a run', () => {
  const change = (run, [action, pick, share]) => {
    const legal = legalMoves(exerciseOf(run).board);
    const now = run.updatedAt + 1;
    return (
      [() => retry(run, now), () => playOn(run, now), () => giveUp(run, now)][action]?.() ??
      play(run, legal[pick % legal.length], share)
    );
  };
  const changes = fc.array(fc.tuple(fc.nat(9), fc.nat(3), fc.constantFrom(1, 0.95, 0.5)), { maxLength: 8 });

  test('merge into the later one, which can be stored', () => {
    fc.assert(
      fc.property(changes, changes, (first, more) => {
        const earlier = first.reduce(change, fresh);
        const later = more.reduce(change, earlier);
        expect(mergeRuns(earlier, later)).toEqual(later);
        expect(mergeRuns(later, earlier)).toBe(later);
        expect(readJson(RUN, JSON.parse(JSON.stringify(writeJson(RUN, later))))).toEqual(later);
      }),
      { seed: 1 },
    );
  });

  test('that went different ways merge alike in any order, and never to a higher accuracy', () => {
    const copy = changes.map((list) => list.reduce(change, fresh));
    fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => {
        const merged = mergeRuns(mergeRuns(a, b), c);
        expect(mergeRuns(c, mergeRuns(b, a))).toEqual(merged);
        expect(mergeRuns(a, mergeRuns(b, c))).toEqual(merged);
        expect(merged.accuracy).toBe(Math.min(a.accuracy, b.accuracy, c.accuracy));
      }),
      { seed: 1 },
    );
  });
});

describe('the trend', () => {
  const runsOf = (...list) =>
    list.map(([accuracy, result = 'made'], startedAt) => ({ ...newRun(task, startedAt), accuracy, result }));

  test('compares the last ten runs with the ten before, for one formation and target', () => {
    const runs = runsOf([1], ...Array(10).fill([0.25, 'stuck']), ...Array(10).fill([0.75]));
    const others = [
      { ...runs[0], target: 128 },
      { ...runs[0], formation: '43' },
      { ...newRun({ ...task, formation: undefined }, 0), result: 'made' },
    ];
    expect(trendOf([...others, ...runs.toReversed()], '44', 64)).toEqual({
      runs,
      recent: 0.75,
      before: 0.25,
      best: 1,
    });
    expect(trendOf([], '44', 64)).toEqual({ runs: [] });
  });

  test('counts a run that was left only if it lowers the mean, and never the one under way', () => {
    const runs = runsOf([0.5], [1, 'given-up'], [0.9, null], [0.3, 'given-up'], [0.1, null], [0, null]);
    expect(runUnderWay(runs)).toBe(runs[5]);
    expect(runUnderWay(runs.slice(0, 4))).toBeUndefined();
    expect(trendOf(runs, '44', 64)).toMatchObject({ runs: [runs[0], runs[3], runs[4]], best: 0.5 });
  });
});

describe('stored runs', () => {
  const frozen = JSON.parse(readFileSync('tests/fixtures/v3/export.json')).runs;
  const stopped = frozen.find((run) => run.stopped);

  test('of version 1 open, and are written as they were', () => {
    const runs = frozen.map((run) => readJson(RUN, run));
    expect(runs.map(({ result }) => result)).toEqual(['made', 'given-up', 'lasted', null]);
    expect(runs.map((run) => writeJson(RUN, run))).toEqual(frozen);
  });

  test.each([
    [{ version: 2 }, 'newer version'],
    [{ key: '../x' }, '"key"'],
    [{ start: [[2, 0]] }, '"start"'],
    [{ measure: { kind: 'exact', target: 3 } }, '"measure'],
    [{ accuracy: 1.5 }, '"accuracy"'],
    [{ moves: 'U'.repeat(99) }, 'is not possible'],
    [{ mistakes: [] }, 'do not fit'],
    [{ mistakes: [{ ...stopped.mistakes[0], number: 999 }], stopped: false }, 'do not fit'],
  ])('with %j are refused, and say why', (change, why) => {
    expect(() => readJson(RUN, { ...stopped, ...change })).toThrow(why);
  });
});
