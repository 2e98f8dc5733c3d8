import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../base/time.ts';
import { answerDrill, isDue, mergeDrills, newDrill } from './drill.ts';
import { STRATEGY_LESSONS } from './strategy-course.ts';

const { board, measure } = STRATEGY_LESSONS.corner;
const day = (number) => addDays('2026-12-25', number);
const fresh = newDrill({ board, measure, played: 'R' }, day(0));
const after = (answers) =>
  answers.reduce((drill, [on, isRight]) => answerDrill(drill, isRight, day(on)), fresh);
const [right, miss] = [(on) => [on, true], (on) => [on, false]];

describe('the schedule', () => {
  test.each([
    ['a new drill is due at once', [], '2026-12-25'],
    ['right the first time, it is done', [right(4)], null],
    ['a miss returns after three days', [miss(0)], '2026-12-28'],
    ['and once more, a week after it was right', [miss(0), right(5)], '2027-01-06'],
    ['and is then done', [miss(0), right(3), right(10)], null],
    ['a right answer before its time does not count', [miss(0), right(1), right(2)], '2026-12-28'],
    ['a second miss starts over', [miss(0), right(3), miss(10)], '2027-01-07'],
    ['a done drill that is missed returns', [right(0), miss(1)], '2026-12-29'],
  ])('%s', (_name, answers, due) => {
    expect(after(answers).due).toBe(due);
  });

  test.each([true, false])('after %s, another answer on the same day changes nothing', (isRight) => {
    const answered = answerDrill(fresh, isRight, day(0));
    expect(answerDrill(answered, !isRight, day(0))).toBe(answered);
  });

  test('a drill is due from its day on, and a new one on any calendar', () => {
    expect([2, 3, 99].map((on) => isDue(after([miss(0)]), day(on)))).toEqual([false, true, true]);
    expect(isDue(fresh, day(-1))).toBe(true);
    expect([after([right(0)]), { ...fresh, removed: true }].some((drill) => isDue(drill, day(99)))).toBe(
      false,
    );
  });
});

describe('merging', () => {
  test('joins answers that were given on different devices', () => {
    const merged = mergeDrills(after([miss(0), right(3)]), after([miss(0), right(10)]));
    expect(merged).toEqual(after([miss(0), right(3), right(10)]));
  });

  test('lets a miss stand against a right answer of the same day', () => {
    expect(mergeDrills(after([right(0)]), after([miss(0)])).due).toBe(day(3));
  });

  test('lets a later copy of the position change nothing', () => {
    const known = { ...after([miss(0)]), removed: true };
    const again = newDrill({ board, measure, played: 'D' }, day(9));
    expect(mergeDrills(known, again)).toBe(known);
    expect(mergeDrills(again, known)).toEqual(known);
  });

  test('gives the same in any order, and when repeated', () => {
    const copy = fc
      .tuple(fc.array(fc.tuple(fc.nat(15), fc.boolean()), { maxLength: 5 }), fc.boolean())
      .map(([answers, removed]) => ({ ...after(answers), removed }));
    fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => {
        const merged = mergeDrills(mergeDrills(a, b), c);
        expect(mergeDrills(c, mergeDrills(b, a))).toEqual(merged);
        expect(mergeDrills(a, mergeDrills(b, c))).toEqual(merged);
        expect(mergeDrills(merged, b)).toBe(merged);
      }),
      { seed: 1 },
    );
  });
});
