import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { archiveOf, playCornerGame } from '../../testbed/sample-games.ts';
import { scratchFolder } from '../../tests/cli/run.ts';
import { writeReplay } from '../game/verse.ts';
import { warn } from './io/output.ts';
import { readGame } from './read-game.ts';

vi.mock('./io/output.ts', () => ({ warn: vi.fn() }));

const sample = (seed, side = 4) => playCornerGame({ rows: side, columns: side, seed }, 30);
const replay = (game) => writeReplay(game.history);

async function pathIn(text, place, flags = {}) {
  const file = join(scratchFolder(), 'games');
  writeFileSync(file, text);
  return (await readGame(file, place, flags)).path();
}

test('takes a replay, or on request its lawful part', async () => {
  const [game, cut] = [sample(1), replay(sample(1)).slice(0, -1)];
  expect(await pathIn(replay(game))).toBe(game.path());
  await expect(pathIn(cut)).rejects.toThrow(/cut short at move 30; --partial takes the 29 moves/);
  expect(await pathIn(cut, undefined, { partial: true })).toBe(game.path(0, 29));
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining('taking the 29 moves'));
});

test('of several, takes the one asked for, the latest of an export, or the first replay that can be reviewed', async () => {
  const games = [sample(9, 5), sample(1), sample(3), sample(2)];
  expect(await pathIn(archiveOf(games), 4)).toBe(games[3].path());
  expect(await pathIn(archiveOf(games))).toBe(games[2].path());
  expect(await pathIn(games.map(replay).join('\n'))).toBe(games[1].path());
  await expect(pathIn(archiveOf(games), 5)).rejects.toThrow('has 4 games, so no game 5');
});
