import { describe, expect, test } from 'vitest';
import { playRandomGame } from '../../../testbed/sample-games.ts';
import { ScriptedPlayer } from '../../../testbed/scripted-players.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { CLASSIC, NEW_TILES } from '../../game/history.ts';
import { emptyCells, withTile } from '../../rules/board.ts';
import { DIRECTIONS } from '../../rules/direction.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { meanOf } from '../intervals.ts';
import { CORNERS, choicesOf, realMove, upright } from './corner.ts';
import { PlayOuts } from './play-outs.ts';
import { findSkill } from './skill.ts';

const playOuts = new PlayOuts();
const snake = (depth, slips = 0) => new ScriptedPlayer({ habit: 'steep snake', depth, slips });

test.each(CORNERS)('the corner %o turns moves as it turns boards, and is found from a game', (corner) => {
  const board = grid('2 2 4 0/8 0 4 16/0 32 32 2/8 0 64 2');
  for (const move of DIRECTIONS)
    expect(upright(applyMove(board, realMove(move, corner)).board, corner)).toEqual(
      applyMove(upright(board, corner), move).board,
    );
  const game = snake(2).play(CORNERS.indexOf(corner), ({ position }) => (position < 250 ? undefined : null));
  expect(choicesOf(game.history).at(-1).corner).toEqual(corner);
});

test('the skill tells a hasty player from a sound one, and a careless one by their slips', () => {
  const skillOf = (player) => findSkill(playOuts, choicesOf(player.play(1).history), CLASSIC);
  const depths = (player) =>
    [1, 2, 3, 4, 5, 6, 7].map(
      (seed) => findSkill(playOuts, choicesOf(player.play(seed).history), CLASSIC).depth,
    );
  const median = (values) => values.toSorted()[3];
  expect([median(depths(snake(1))), median(depths(snake(2)))]).toEqual([1, 2]);
  expect(skillOf(snake(2)).slips).toBeLessThan(10);
  expect(skillOf(snake(2, 60)).slips).toBeGreaterThan(20);
});

test('the formation tells a snake from a player who builds along both edges', () => {
  const formations = ['steep snake', 'reflex', 'order'].map((habit) => {
    const { history } = new ScriptedPlayer({ habit, depth: 2, slips: 20 }).play(1);
    return findSkill(playOuts, choicesOf(history), CLASSIC).formation;
  });
  expect(formations).toEqual(['edge', 'edge', 'diagonal']);
});

test('only a player whose largest tile is mostly in one corner keeps it', () => {
  const keeps = ({ history }) =>
    meanOf(
      choicesOf(history)
        .slice(50)
        .map(({ keepsCorner }) => Number(keepsCorner)),
    );
  expect(keeps(snake(2).play(1))).toBeGreaterThan(0.9);
  expect(keeps(playRandomGame({ ...CLASSIC, seed: 1 }))).toBeLessThan(0.1);
});

test.each([1, 2, 3])(
  'a careless model of depth %i finishes a plain chain, even away from its corner',
  (depth) => {
    const level = { formation: 'edge', depth, slips: 300 };
    const board = grid('256 4 8 2/128 2 16 4/64 8 4 8/64 2 2 4');
    expect(playOuts.play(board, 'L', { level, count: 60, moves: 3, first: 0 })).toMatchObject({ made: 60 });
  },
);

describe('the exact search', () => {
  /** With the tile 0, the aim is to last. */
  function plainChance(board, move, tile, moves) {
    const { board: after, merges } = applyMove(board, move);
    if (merges.some((merge) => merge.tile === tile)) return 1;
    if (moves === 0) return Number(tile === 0);
    const cells = emptyCells(after);
    let sum = 0;
    for (const cell of cells)
      for (const spawn of NEW_TILES) {
        const next = withTile(after, cell, spawn.tile);
        sum +=
          spawn.chance *
          Math.max(0, ...legalMoves(next).map((reply) => plainChance(next, reply, tile, moves - 1)));
      }
    return sum / cells.length;
  }

  test.each([0, 8, 32])('agrees with a plain one, for the tile %i', (tile) => {
    const truths = [];
    for (let seed = 0; seed < 10; seed++)
      for (const { board, played } of choicesOf(snake(1).play(seed).history).slice(-8)) {
        const truth = plainChance(board, played, tile, 3);
        truths.push(truth);
        expect(Math.abs(playOuts.quickChance(board, played, tile, 3) - truth)).toBeLessThan(0.001);
        expect(playOuts.quickChance(board, played, tile, 3, true)).toBe(Number(truth > 1 - 1e-9));
      }
    expect(truths.filter((truth) => truth > 0.05 && truth < 0.95).length).toBeGreaterThan(5);
  });

  test('gives up on a long question, and on tiles that downgrading would join', () => {
    expect(playOuts.quickChance(grid('2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4'), 'R', 32, 14)).toBeUndefined();
    expect(playOuts.isSure(grid('32768 8192 8192 0/2 4 8 16/0 0 0 0/0 0 0 0'), 'L')).toBe(false);
  });
});
