import { describe, expect, test } from 'vitest';
import { playCornerGame } from '../../../testbed/sample-games.ts';
import { ScriptedPlayer } from '../../../testbed/scripted-players.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { Game } from '../../game/game.ts';
import { CLASSIC, NEW_TILES } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { emptyCells } from '../../rules/board.ts';
import { DIRECTIONS } from '../../rules/direction.ts';
import { applyMove, canMove } from '../../rules/move.ts';
import { CORNERS, choicesOf, realMove, upright } from './corner.ts';
import { findEnding } from './ending.ts';
import { PlayOuts } from './play-outs.ts';
import { Reviewer } from './reviewer.ts';
import { describeEnding } from './sentences.ts';
import { findSkill } from './skill.ts';

const playOuts = new PlayOuts();
const newReviewer = () => new Reviewer(() => Promise.reject(new Error('These players need no network')));
const snake = (depth, slips = 0) => new ScriptedPlayer({ habit: 'steep snake', depth, slips });

function gameFrom(text, moves) {
  const game = new Game({ ...CLASSIC, seed: 1, start: grid(text) });
  for (const move of moves) game.move(move);
  return game;
}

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
  const skillOf = (player) => findSkill(playOuts, choicesOf(player.play(1).history));
  expect([skillOf(snake(1)).depth, skillOf(snake(2)).depth]).toEqual([1, 2]);
  expect(skillOf(snake(2)).slips).toBeLessThan(10);
  expect(skillOf(snake(2, 60)).slips).toBeGreaterThan(20);
});

test('the formation tells a snake from a player who builds along both edges', () => {
  const formations = ['steep snake', 'reflex', 'order'].map((habit) => {
    const { history } = new ScriptedPlayer({ habit, depth: 2, slips: 20 }).play(1);
    return findSkill(playOuts, choicesOf(history)).formation;
  });
  expect(formations).toEqual(['edge', 'edge', 'diagonal']);
});

describe('the search for mistakes', () => {
  const player = snake(2);
  const { game, number } = player.playWithPull(203, 1024);

  test('names a planted pull, in separate episodes whose better moves really gain', async () => {
    const turningPoints = await newReviewer().findMistakes(game.history);
    expect(turningPoints.length).toBeLessThanOrEqual(3);
    const gains = turningPoints.map(({ chance }) => chance.better - chance.played);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
    const numbers = turningPoints.map((point) => point.number).sort((a, b) => a - b);
    expect(numbers.every((own, index) => index === 0 || own - numbers[index - 1] >= 25)).toBe(true);

    const pull = turningPoints.find((point) => point.number === number);
    expect(pull).toMatchObject({ goal: 2048, reason: { kind: 'leaves-corner', tile: 1024 } });
    const { board } = new Replay(game.history).seek(number - 1);
    const chance = (move) => player.chance(board, move, ScriptedPlayer.cornerOf(203), 100);
    expect(chance(pull.better) - chance(pull.played)).toBeGreaterThan(0.15);
  });

  test('is the same whatever was reviewed before', async () => {
    const used = newReviewer();
    await used.findMistakes(snake(1).play(2).history);
    const { history } = snake(1, 20).play(3);
    const mistakes = await used.findMistakes(history);
    expect(mistakes).not.toEqual([]);
    expect(mistakes).toEqual(await newReviewer().findMistakes(history));
  });

  test('gives no larger chance than that of surviving the move', async () => {
    const { history } = playCornerGame({ ...CLASSIC, seed: 1 });
    const [{ reason, chance, player }] = await newReviewer().findMistakes(history);
    expect([reason.kind, player.level.formation]).toEqual(['risks-dead-board', 'diagonal']);
    expect(chance.played).toBeLessThanOrEqual(1 - reason.risk + 0.005);
  });
});

describe('an ending', () => {
  function plainSurvival(board, move, moves) {
    const after = applyMove(board, move).board;
    const cells = emptyCells(after);
    if (cells.length > moves) return 1;
    let sum = 0;
    for (const { row, column } of cells)
      for (const { tile, chance } of NEW_TILES) {
        const next = after.with(row, after[row].with(column, tile));
        const legal = DIRECTIONS.filter((direction) => canMove(next, direction));
        sum += chance * Math.max(0, ...legal.map((direction) => plainSurvival(next, direction, moves - 1)));
      }
    return sum / cells.length;
  }

  test('rests on chances that a plain search confirms', () => {
    const truths = [];
    for (let seed = 0; seed < 10; seed++)
      for (const { board, played } of choicesOf(snake(1).play(seed).history, 6)) {
        truths.push(plainSurvival(board, played, 4));
        expect(Math.abs(playOuts.survival(board, played, 4) - truths.at(-1))).toBeLessThan(0.001);
      }
    expect(truths.filter((truth) => truth > 0.05 && truth < 0.95).length).toBeGreaterThan(10);
  });

  test('blames a move that threw a safe game away', () => {
    const ending = findEnding(
      playOuts,
      gameFrom('0 16 32 64/8 4 8 16/16 32 64 128/32 64 128 256', 'L').history,
    );
    expect(ending).toMatchObject({
      number: 1,
      played: 'L',
      best: 'U',
      cause: 'move',
      survival: { played: 0 },
    });
    expect(describeEnding(ending)).toMatch(
      /^A move ended it\. After Left, no play lasts 8 more moves; after Up,/,
    );
  });

  test('blames the tiles only after a move that was as safe as any, or nearly', () => {
    const endings = Array.from({ length: 30 }, (_, seed) =>
      findEnding(playOuts, snake(2, 40).play(seed).history),
    );
    const unlucky = endings.filter(({ cause }) => cause === 'tiles');
    expect(unlucky.length).toBeGreaterThan(0);
    for (const { survival } of unlucky)
      expect(survival.played).toBeGreaterThan(Math.max(0.4, survival.best - 0.1));
  });

  test('is missing from a game that goes on, or that began past saving', () => {
    expect(findEnding(playOuts, gameFrom('2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0', 'L').history)).toBeNull();
    const lost = gameFrom('0 16 32 64/8 64 128 256/16 128 8 64/32 64 128 256', 'L');
    expect([lost.over, findEnding(playOuts, lost.history)]).toEqual([true, null]);
  });
});
