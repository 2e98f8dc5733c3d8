import { describe, expect, test } from 'vitest';
import { loadShipped } from '../../../testbed/networks.ts';
import { playCornerGame, playRandomGame } from '../../../testbed/sample-games.ts';
import { ScriptedPlayer } from '../../../testbed/scripted-players.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { Game } from '../../game/game.ts';
import { CLASSIC } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { Odds } from '../../odds/odds.ts';
import { emptyCells, largestTile, withTile } from '../../rules/board.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { Coach } from '../coach.ts';
import { rankMoves } from '../evaluator.ts';
import { meanOf } from '../intervals.ts';
import { gradeOf } from './grades.ts';
import { findingsOf, review } from './review.ts';
import { describeEnding, summarise } from './sentences.ts';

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

test('a game with no moves has an empty review', async () => {
  expect(await review(newCoach(), new Game({ ...CLASSIC, seed: 1 }).history)).toMatchObject({
    curve: [],
    turningPoints: [],
    ending: null,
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

  test('a game that outlasted its last chance is not blamed on the tiles within it', async () => {
    const games = await Promise.all(
      Array.from({ length: 40 }, (_, seed) =>
        playBy({ rows: 2, columns: 3, seed }, async (now) => (await bestFirst(now))[0]),
      ),
    );
    const endings = await Promise.all(
      games.map(async ({ history }) => (await review(coach, history)).ending),
    );
    expect(endings.filter(({ lasted }) => lasted >= 8).length).toBeGreaterThan(0);
    for (const ending of endings) expect(/bad ones/.test(describeEnding(ending))).toBe(ending.lasted < 8);
  });

  test('the tiles are not blamed after a last move that threw points and safety away', async () => {
    const { history } = playRandomGame({ rows: 2, columns: 2, seed: 2, start: grid('2 0/0 2') });
    const { ending, turningPoints } = await review(coach, history);
    expect([ending.cause, turningPoints[0].fatal, ending.number]).toEqual([
      'move',
      true,
      history.moves.length,
    ]);
  });

  test('with no leave to build its table, 3×3 gets an estimate that says so', async () => {
    const { history } = playRandomGame({ rows: 3, columns: 3, seed: 1 });
    const findings = await findingsOf(coach, history, { buildTable: false });
    expect(findings).toMatchObject({ needsTable: true, estimate: true });
    expect(await coach.odds.hasTable(history)).toBe(false);
  });
});

describe('at the level of its player', () => {
  const coach = newCoach();
  const snake = (depth, slips = 0) => new ScriptedPlayer({ habit: 'steep snake', depth, slips });

  /** The first seed on which the moves end the game, or do not. */
  function gameFrom(text, moves, over) {
    for (let seed = 1; seed < 200; seed++) {
      const game = new Game({ ...CLASSIC, seed, start: grid(text) });
      for (const move of moves) game.move(move);
      if (game.over === over) return game;
    }
    throw new Error('no seed does that');
  }

  test.each([
    ['4×4', snake(1, 20).play(3)],
    ['3×4', playCornerGame({ rows: 3, columns: 4, seed: 1 })],
    ['4×3', playCornerGame({ rows: 4, columns: 3, seed: 2 })],
    ['4×4 at random', playRandomGame({ ...CLASSIC, seed: 1 })],
  ])('%s speaks in one unit, and its graph agrees with its sentences', async (_, { history }) => {
    const heard = [];
    const whole = await review(coach, history, { onFindings: (findings) => heard.push(findings) });
    const { turningPoints, curve, ending, moves } = whole;
    expect(moves.map(({ played }) => played).join('')).toBe(history.moves);
    expect(turningPoints.length).toBeGreaterThan(0);
    for (const { number, goal, chance, played, better } of turningPoints) {
      const { board } = new Replay(history).seek(number - 1);
      expect([goal, history.moves[number - 1]]).toEqual([2 * largestTile(board), played]);
      expect(legalMoves(board).filter((move) => move !== played)).toContain(better);
      expect(curve).toContainEqual({ position: number - 1, value: chance.better, goal });
      expect(curve).toContainEqual({ position: number - 0.5, value: chance.played, goal });
    }
    const gains = turningPoints.map(({ chance }) => chance.better - chance.played);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
    expect(
      curve.every(
        ({ value, position }, index) =>
          value >= 0 && value <= 1 && position > (curve[index - 1]?.position ?? -1),
      ),
    ).toBe(true);
    expect(curve.at(-1)).toMatchObject({ position: history.moves.length, value: 0 });
    expect(turningPoints.filter(({ fatal }) => fatal).map(({ number }) => number)).toEqual(
      ending.cause === 'move' ? [ending.number] : [],
    );

    expect(heard.map(({ pending, curve }) => [pending, curve.length > 0])).toEqual([
      [true, false],
      [true, true],
    ]);
    expect(summarise(heard[1]).join(' ')).not.toMatch(/No single move/);
    expect(summarise(whole).join(' ')).not.toMatch(/\byour?\b/i);
    // It is the same whatever was reviewed before.
    expect(await review(newCoach(), history)).toEqual(whole);
  });

  test('a planted pull is named, and its better move really gains', async () => {
    const player = snake(2);
    const { game, number } = player.playWithPull(8, 1024);
    const pull = (await findingsOf(coach, game.history)).turningPoints.find(
      (point) => point.number === number,
    );
    expect(pull).toMatchObject({ goal: 2048, reason: { kind: 'leaves-corner', tile: 1024 } });
    const { board } = new Replay(game.history).seek(number - 1);
    const chance = (move) => player.chance(board, move, ScriptedPlayer.cornerOf(8), 100);
    expect(chance(pull.better) - chance(pull.played)).toBeGreaterThan(0.15);
  });

  test('no move is named after which the goal is certain', async () => {
    // Down lifts 256 off its corner, but leaves a chain that no new tile can spoil.
    const game = gameFrom('256 128 64 64/4 8 2 4/2 4 8 2/0 0 0 0', 'D', false);
    expect(coach.reviewer.playOuts.isSure(game.setup.start, 'D')).toBe(true);
    expect((await findingsOf(coach, game.history)).turningPoints).toEqual([]);
  });

  test('the move that ended a game is a turning point, however small the chance was', async () => {
    const findings = await findingsOf(
      coach,
      gameFrom('0 16 32 64/8 4 8 16/16 32 64 128/32 64 128 2048', 'L', true).history,
    );
    expect(findings.turningPoints).toMatchObject([
      {
        number: 1,
        played: 'L',
        better: 'U',
        fatal: true,
        chance: { played: 0 },
        reason: { kind: 'risks-dead-board', risk: 1 },
      },
    ]);
    expect(summarise(findings).join(' ')).toMatch(
      /The one turning point is move 1.* Move 1 ended the game\.$/,
    );
    expect(describeEnding(findings.ending)).toMatch(
      /^A move ended it\. After Left, no play lasts 8 more moves; after Up,/,
    );
  });

  test('a risk of one in ten is blamed, and not the tiles, if another move was safe', async () => {
    const { ending, turningPoints } = await findingsOf(
      coach,
      gameFrom('2 4 4 2/4 16 32 2/16 4 64 128/4 2 8 512', 'L', true).history,
    );
    expect(ending).toMatchObject({
      cause: 'move',
      survival: { played: expect.closeTo(0.9), best: expect.closeTo(1) },
    });
    expect(turningPoints).toMatchObject([{ fatal: true, reason: { kind: 'risks-dead-board', moves: 1 } }]);
  });

  test('a game that goes on, or that began past saving, has no ending', async () => {
    for (const game of [
      gameFrom('2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0', 'L', false),
      gameFrom('0 16 32 64/8 64 128 256/16 128 8 64/32 64 128 256', 'L', true),
    ])
      expect((await findingsOf(coach, game.history)).ending).toBeNull();
  });
});

describe('in an endgame', () => {
  const start = grid('2 0 0 2/0 4 8 16/128 256 512 1024/16384 8192 4096 2048');
  const odds = new Odds();
  const playRanked = (seed, pick) =>
    playBy({ ...CLASSIC, seed, start }, async (now) => {
      const values = await odds.values(now.board, { target: 128 }).catch(() => ({}));
      return now.position < 40 ? pick(rankMoves(values).filter((move) => values[move] > 0)) : undefined;
    });

  test('exact odds confirm the moves that throw its chance away, in the unit of the next big tile', async () => {
    const coach = newCoach();
    const named = [];
    for (const seed of [1, 2, 3]) {
      const { history } = await playRanked(seed, (ranked) => ranked.at(-1));
      named.push(
        ...(await findingsOf(coach, history)).turningPoints.filter(({ basis }) => basis === 'endgame'),
      );
    }
    expect(named.length).toBeGreaterThan(0);
    for (const { goal, chance } of named)
      expect([goal, chance.better > chance.played]).toEqual([32768, true]);
  });

  test('no move of best play is named', async () => {
    const { history } = await playRanked(1, (ranked) => ranked[0]);
    expect((await findingsOf(newCoach(), history)).turningPoints).toEqual([]);
  });
});
