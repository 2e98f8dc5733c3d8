import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playCornerGame } from '../../../testbed/sample-games.ts';
import { scratchFolder } from '../../../tests/cli/run.ts';
import { Saves } from './saves.ts';

test.each(['v1', 'v2', 'v3'])(
  'an export of %s that stands in for the best scores is read, and never replaced',
  (version) => {
    const [folder, exported] = [scratchFolder(), `tests/fixtures/${version}/export.json`];
    copyFileSync(exported, join(folder, 'bests.json'));
    const [saves, game] = [new Saves(folder), playCornerGame({ rows: 2, columns: 2, seed: 1 })];
    saves.save(game);
    expect(saves.bests().bests).toMatchObject({ '4x4': 1480, '2x2': game.score });
    expect(readFileSync(join(folder, 'bests.json'))).toEqual(readFileSync(exported));
  },
);

test('a frozen folder of version 1 has its game and its best scores', () => {
  const { boards, bests } = JSON.parse(readFileSync('tests/fixtures/v1/expected.json'));
  const folder = scratchFolder();
  cpSync('tests/fixtures/v1/terminal', folder, { recursive: true });
  const saves = new Saves(folder);
  expect([...saves.everyGame()]).toMatchObject([{ game: { board: boards[1] } }]);
  expect(saves.storedBests()).toMatchObject({ bests, faults: [] });
});

test('saving removes the drafts of a crash, but not one that is being written', () => {
  const folder = scratchFolder();
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const [live, old] = ['live', 'old'].map((name) => `${name}.json.${process.pid}.tmp`);
  const game = playCornerGame({ rows: 2, columns: 2, seed: 1 });
  new Saves(folder).save(game);
  for (const name of [`bests.json.${ended}.tmp`, `games/a.json.${ended}.tmp`, live, old])
    writeFileSync(join(folder, name), '{');
  utimesSync(join(folder, old), 0, 0);
  new Saves(folder).save(game);
  expect(readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.tmp'))).toEqual([live]);
});
