import { describe, expect, test } from 'vitest';
import { loadShipped } from '../../testbed/networks.ts';
import { playCornerGame } from '../../testbed/sample-games.ts';
import { grid } from '../../tests/arbitraries.ts';
import { Coach } from '../coach/coach.ts';
import { CORNERS, realMove, turned } from '../coach/review/corner.ts';
import { findingsOf } from '../coach/review/review.ts';
import { readJson, writeJson } from '../format/json.ts';
import { Replay } from '../game/replay.ts';
import { assess } from './assess.ts';
import { newDrill } from './drill.ts';
import { exerciseAt } from './exercise.ts';
import { DRILL } from './format.ts';

const coach = new Coach(loadShipped);
const mistakesOf = ({ moves }) => [...'LRUD'].filter((move) => moves[move]?.isMistake).join('');

describe('an endgame', () => {
  const board = grid('8192 4096 2048 1024/64 128 256 512/8 8 32 4/0 0 0 0');
  const measure = { kind: 'exact', target: 64 };

  test('has the exact chances, and each move has its share of the best', async () => {
    const { unit, estimate, best, moves } = await assess(coach, { board, measure });
    const exact = await coach.exactHint(board, { target: 64 });
    expect([unit, estimate, best]).toEqual([{ kind: 'chance', goal: 64 }, false, exact.best]);
    for (const move of 'LR') {
      expect(moves[move].value).toBe(exact.values[move]);
      expect(moves[move].share).toBeCloseTo(exact.values[move] / exact.values[best], 4);
    }
  });

  test.each(['exact', 'coach'])(
    'valued as %s gives nothing for shifting a kept tile, in any corner',
    async (kind) => {
      for (const corner of CORNERS) {
        const { moves } = await assess(coach, {
          board: turned(board, corner),
          measure: { ...measure, kind },
        });
        expect(moves[realMove('D', corner)]).toEqual({
          value: 0,
          share: 0,
          isMistake: true,
          reason: { kind: 'breaks-formation', tile: 8192 },
        });
      }
    },
  );

  test.each(['exact', 'coach'])(
    'valued as %s sees that a new tile may force a kept tile to move',
    async (kind) => {
      // One new tile in five fills the third row. After right a 2 then leaves only down, and after left only a 4 does.
      const risky = grid('8192 4096 2048 1024/64 128 256 512/4 8 8 2/0 0 0 0');
      const { moves, best } = await assess(coach, { board: risky, measure: { ...measure, kind } });
      expect(best).toBe('L');
      expect(moves.R).toMatchObject({
        isMistake: true,
        reason: { kind: 'risks-formation', risk: expect.closeTo(0.18), otherRisk: expect.closeTo(0.02) },
      });
      expect(moves.L.merit.over).toBe('R');
    },
  );

  test('blames no move when every one shifts a kept tile', async () => {
    const forced = grid('8192 4096 2048 1024/64 128 256 512/2 4 8 16/0 0 0 0');
    const { moves } = await assess(coach, { board: forced, measure });
    expect(moves).toEqual({ D: { value: 0, share: 1, isMistake: false } });
  });

  test('that is too large for a table gets estimates, and says so', async () => {
    const large = grid('16384 8192 4096 2/512 1024 2048 4/4 2 2 0/4 0 0 0');
    const assessment = await assess(coach, { board: large, measure: { kind: 'exact', target: 512 } });
    expect(assessment).toMatchObject({ estimate: true, unit: { kind: 'chance', goal: 32768 } });
    expect(mistakesOf(assessment)).toBe('D');
  });
});

test('a known mistake is one below the bar too, but never if it is as good as the best move', async () => {
  const board = grid('8192 4096 2048 1024/64 128 256 512/16 8 0 2/2 0 4 0');
  const measure = { kind: 'exact', target: 64 };
  const plain = await assess(coach, { board, measure });
  const slight = [...'LRU'].find((move) => plain.moves[move]?.share < 1);
  expect(plain.moves[slight].isMistake).toBe(false);
  expect((await assess(coach, { board, measure, played: slight })).moves[slight].isMistake).toBe(true);
  expect((await assess(coach, { board, measure, played: plain.best })).moves[plain.best].isMistake).toBe(
    false,
  );
});

test('a board with no move has no assessment, and one that the coach only ranks has no mistake', async () => {
  const measure = { kind: 'coach' };
  expect(await assess(coach, { board: grid('2 4/4 2'), measure })).toBeUndefined();
  const ranked = await assess(coach, {
    board: playCornerGame({ rows: 8, columns: 8, seed: 1 }, 9).board,
    measure,
  });
  expect(ranked.unit).toEqual({ kind: 'none' });
  expect(Object.values(ranked.moves).every(({ share, isMistake }) => share === 1 && !isMistake)).toBe(true);
});

describe('every turning point gives a drill that can be stored, and that agrees with its review', () => {
  async function check(board, point) {
    const stored = JSON.stringify(writeJson(DRILL, newDrill(exerciseAt(board, point), '2026-12-25')));
    const assessment = await assess(coach, readJson(DRILL, JSON.parse(stored)));
    const { [point.played]: played, [point.better]: better } = assessment.moves;
    expect([played.isMistake, better.isMistake]).toEqual([true, false]);
    return assessment;
  }

  test.each([
    [2, 3],
    [3, 3],
    [3, 4],
    [4, 3],
    [4, 4],
  ])('on %i×%i', async (rows, columns) => {
    const { history } = playCornerGame({ rows, columns, seed: 2 });
    const { turningPoints } = await findingsOf(coach, history, { buildTable: false });
    expect(turningPoints).not.toEqual([]);
    for (const point of turningPoints) await check(new Replay(history).seek(point.number - 1).board, point);
  });

  test('in an endgame, where it is exact', async () => {
    const start = grid('16384 8192 4096 2048/128 256 512 1024/64 32 16 8/2 0 4 4');
    const history = { rows: 4, columns: 4, seed: 1, start, moves: 'L' };
    const [point] = (await findingsOf(coach, history)).turningPoints;
    expect(point).toMatchObject({ basis: 'endgame', target: 128 });
    expect((await check(start, point)).moves).toMatchObject({
      L: { value: expect.closeTo(0.0905, 4) },
      R: { value: 1 },
    });
  });

  test('where it ended the game at no cost to the chance', async () => {
    const point = { played: 'L', better: 'R', fatal: true, goal: 2048, chance: { played: 0, better: 0 } };
    const { unit, moves } = await check(grid('1024 512 256 128/8 16 32 64/64 32 8 128/16 16 64 32'), point);
    expect([unit.kind, moves.L.value]).toEqual(['survival', 0]);
  });
});
