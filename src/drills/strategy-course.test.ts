import { describe, expect, test } from 'vitest';
import { ScriptedPlayer } from '../../testbed/scripted-players.ts';
import { Coach } from '../coach/coach.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { canMove } from '../rules/move.ts';
import { assess } from './assess.ts';
import { STRATEGY_LESSON_NAMES, STRATEGY_LESSONS } from './strategy-course.ts';

const REASONS = {
  corner: { kind: 'leaves-corner', tile: 1024, emptyCells: 2 },
  'locked-row': { kind: 'unlocks-row', edge: 'top', tile: 512 },
  'forced-move': { kind: 'allows-forced-move', tile: 1024, risk: expect.closeTo(0.18) },
  recovering: { kind: 'blocks-corner', tile: 1024 },
  'merge-chain': { kind: 'misses-merge-chain', tile: 2048, otherChance: 1 },
};
const PLAY_OUTS = 300;
/** About three standard errors at that many play-outs. */
const MARGIN = 0.1;

const coach = new Coach();
const players = ['gentle snake', 'order'].map((habit) => [
  habit,
  new ScriptedPlayer({ habit, depth: 2, slips: 0 }),
]);

describe.each(STRATEGY_LESSON_NAMES)('the lesson %s', (name) => {
  const { board, measure, right, played: tempting } = STRATEGY_LESSONS[name];
  const others = DIRECTIONS.filter((move) => move !== right && canMove(board, move));

  test('has one move that the review accepts, and its own reason against the tempting one', async () => {
    const { best, moves } = await assess(coach, { board, measure });
    expect(best).toBe(right);
    expect(others).toContain(tempting);
    expect(others.filter((move) => moves[move].isMistake)).toEqual(others);
    expect(moves[tempting].reason).toEqual(expect.objectContaining(REASONS[name]));
  });

  test.each(players)('is confirmed by the play-outs of the %s player', (_habit, scripted) => {
    const chance = (move) => scripted.chance(board, move, measure.player.corner, PLAY_OUTS);
    expect(chance(right) - Math.max(...others.map(chance))).toBeGreaterThan(MARGIN);
  });
});
