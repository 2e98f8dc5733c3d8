import { describe, expect, test } from 'vitest';
import { loadShipped } from '../../../testbed/networks.ts';
import { playCornerGame, playRandomGame } from '../../../testbed/sample-games.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { Game } from '../../game/game.ts';
import { Replay } from '../../game/replay.ts';
import { Odds } from '../../odds/odds.ts';
import { emptyCells, withTile } from '../../rules/board.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { Coach } from '../coach.ts';
import { rankMoves } from '../evaluator.ts';
import { meanOf } from '../intervals.ts';
import { analyse } from './analysis.ts';
import { estimateCostlyMoves } from './costly-moves.ts';
import { gradeOf } from './grades.ts';
import { review } from './review.ts';
import { describeLoss } from './sentences.ts';

const newCoach = () => new Coach(loadShipped);

async function playBy(setup, choose) {
  const game = new Game(setup);
  for (let move = await choose(game); move; move = game.over ? undefined : await choose(game))
    game.move(move);
  return game;
}

test('a grade follows the loss, and a forced move is never blamed', () => {
  expect([0, 0.001, 0.03, 0.1, 0.5].map((loss) => gradeOf(loss, 2)).join()).toBe(
    'best,good,inaccuracy,mistake,blunder',
  );
  expect(gradeOf(0.5, 1)).toBe('forced');
});

test.each([0, 20])('an ordinary 4×4 game of %i moves has no grades, and loads no network', async (length) => {
  const { history, score } = playCornerGame({ rows: 4, columns: 4, seed: 1 }, length);
  const coach = new Coach(() => Promise.reject(new Error('loaded')));
  expect(await review(coach, history)).toEqual({
    score,
    turningPoints: [],
    ending: null,
    estimate: true,
    grades: { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0, forced: 0 },
    moves: [],
  });
});

describe('on a board that is solved whole', () => {
  const coach = newCoach();
  const bestFirst = async ({ board }) => rankMoves(await coach.odds.values(board));

  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
  ])('every move of %i×%i has its exact values, and the books balance', async (rows, columns) => {
    const odds = new Odds();
    for (const seed of [1, 2, 3]) {
      const { history, score } = playRandomGame({ rows, columns, seed });
      const { moves, estimate, balance, grades } = await review(coach, history);
      const replay = new Replay(history);
      expect([estimate, moves.length]).toEqual([false, history.moves.length]);
      for (const { number, values } of moves)
        for (const [move, value] of Object.entries(await odds.values(replay.seek(number - 1).board)))
          expect(values[move]).toBeCloseTo(value, 2);
      expect(moves[0].values[moves[0].best] - balance.givenUp + balance.fromTiles).toBeCloseTo(score, 1);
      expect(Object.values(grades).reduce((sum, count) => sum + count)).toBe(moves.length);
    }
  });

  test('luck is what the tile that came is worth over all that could have come', async () => {
    const start = grid('0 2 2/4 8 0');
    const odds = new Odds();
    const worth = async (board) => Math.max(0, ...Object.values(await odds.values(board)));
    const after = applyMove(start, 'L').board;
    const means = await Promise.all(
      emptyCells(after).map(
        async (at) =>
          0.9 * (await worth(withTile(after, at, 2))) + 0.1 * (await worth(withTile(after, at, 4))),
      ),
    );
    for (const seed of [1, 2, 3, 4]) {
      const game = new Game({ rows: 2, columns: 3, seed, start });
      game.move('L');
      const { balance } = await review(coach, game.history);
      expect(balance.fromTiles).toBeCloseTo((await worth(game.board)) - meanOf(means), 2);
    }
  });

  test('best play has no turning point, and the tiles end it', async () => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const game = await playBy({ rows: 2, columns: 3, seed }, async (now) => (await bestFirst(now))[0]);
      const { turningPoints, ending, balance } = await review(coach, game.history);
      expect([turningPoints, ending.cause]).toEqual([[], 'tiles']);
      expect(balance.givenUp).toBeCloseTo(0, 2);
    }
  });

  test('one blunder in best play is the one turning point', async () => {
    let planted: object | undefined;
    const game = await playBy({ rows: 2, columns: 3, seed: 1 }, async ({ board, score, position }) => {
      const values = await coach.odds.values(board);
      const ranked = rankMoves(values);
      const [better, played] = [ranked[0], ranked.at(-1)];
      if (planted || values[better] - values[played] < 0.2 * (score + values[better])) return better;
      planted = {
        number: position + 1,
        played,
        better,
        points: { played: values[played], better: values[better] },
      };
      return played;
    });
    const { turningPoints, grades } = await review(coach, game.history);
    expect(turningPoints).toMatchObject([{ basis: 'exact', ...planted }]);
    expect(grades.blunder).toBe(1);
  });

  test('with no leave to build its table, 3×3 gets an estimate that says so', async () => {
    const { history } = playRandomGame({ rows: 3, columns: 3, seed: 1 });
    const analysis = await analyse(coach, history, { buildTable: false });
    expect([analysis.needsTable, analysis.balance, await coach.odds.hasTable(history)]).toEqual([
      true,
      undefined,
      false,
    ]);
    expect(analysis.ending).not.toBeNull();
    expect(analysis.turningPoints.length).toBeGreaterThan(0);
    for (const point of analysis.turningPoints) {
      expect(point.survival.better - point.survival.played).toBeGreaterThanOrEqual(0.05);
      expect(describeLoss(point)).toMatch(/^Chance of lasting 8 more moves: \d+% → \d+%\.$/);
    }
  });
});

describe('an estimate', () => {
  test('names no move that only the evaluator dislikes', async () => {
    const { history } = playCornerGame({ rows: 3, columns: 4, seed: 1 }, 5);
    const hint = async (board) => ({
      values: Object.fromEntries(
        legalMoves(board).map((move) => [move, move === history.moves[0] ? 1 : 9999]),
      ),
    });
    expect(await estimateCostlyMoves(Object.assign(newCoach(), { hint }), history, {})).toEqual([]);
  });
});

describe('an endgame', () => {
  const start = grid('2 0 0 2/0 4 8 16/128 256 512 1024/32768 8192 4096 2048');

  test.each([
    ['4×4, past 16384', start],
    ['4×3', grid('2 0 2/0 4 8/16 256 512/4096 2048 1024')],
  ])('of %s has the chances of an exact hint, whatever was reviewed before', async (_, board) => {
    const { history } = playCornerGame(
      { rows: board.length, columns: board[0].length, seed: 1, start: board },
      12,
    );
    const coach = newCoach();
    const first = await review(coach, history);
    const [odds, replay] = [new Odds(), new Replay(history)];
    expect([first.estimate, first.moves[0].number]).toEqual([true, 1]);
    for (const { number, values, goal } of first.moves)
      expect(values).toEqual(await odds.values(replay.seek(number - 1).board, { target: goal }));
    expect(await review(coach, history)).toEqual(first);
  });

  test('names the moves that throw away its chance', async () => {
    const odds = new Odds();
    let named = 0;
    for (const seed of [1, 2, 3]) {
      // The worst of the moves that keep some chance.
      const game = await playBy({ rows: 4, columns: 4, seed, start }, async (now) => {
        const values = await odds.values(now.board, { target: 128 }).catch(() => ({}));
        return now.position < 40 ? rankMoves(values).findLast((move) => values[move] > 0) : undefined;
      });
      const { turningPoints, moves } = await review(newCoach(), game.history);
      for (const { basis, number, chance, better } of turningPoints) {
        const { best, grade } = moves.find((move) => move.number === number);
        expect([basis, best]).toEqual(['endgame', better]);
        expect(chance.better - chance.played).toBeGreaterThanOrEqual(0.1);
        expect(grade).toMatch(/mistake|blunder/);
        named++;
      }
    }
    expect(named).toBeGreaterThan(1);
  });
});
