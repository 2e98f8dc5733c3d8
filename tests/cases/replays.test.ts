// Imports real games, and checks them against the table in their folder's README.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { largestTile } from '../../src/rules/board.ts';
import { scratchFolder, tilefold } from '../cli/run.ts';
import { pathOf } from './folder.ts';

const numberIn = (cell) => Number(cell.replace(/\D/g, ''));
const GAMES = readFileSync(pathOf('replays/README.md'), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('| `verse-'))
  .map((line) => {
    const [name, _form, moves, score, largest, time] = line.split('|').slice(1);
    // Times are in seconds with three decimals, or "none".
    const figures = [moves, score, largest, time].map(numberIn);
    return { name: name.trim().replaceAll('`', ''), figures };
  });

test('the table has every file', () => {
  const files = readdirSync(pathOf('replays')).filter((name) => name !== 'README.md');
  expect(GAMES.map(({ name }) => name).sort()).toEqual(files.sort());
  expect(files.length).toBeGreaterThanOrEqual(4);
});

test.each(GAMES)('$name has its moves, score, largest tile and time', ({ name, figures }) => {
  const home = scratchFolder();
  const run = (args, input) => tilefold(args, input, { XDG_STATE_HOME: home });
  const [file, out] = [pathOf(`replays/${name}`), join(home, 'out.json')];
  expect(run(['import', file, '--out', out]).status).toBe(0);
  const [record] = JSON.parse(readFileSync(out)).games;
  const game = Game.fromRecord(record);
  expect([record.moves.length, record.score, largestTile(game.board), game.elapsedMs]).toEqual(figures);
  expect(name).toContain(`${record.rows}x${record.columns}`);
  expect(game.over).toBe(true);

  expect(run(['import', file, file]).status).toBe(0);
  run(['export', '--replay', join(home, 'saved.vrs')]);
  const again = run(['import', join(home, 'saved.vrs'), '--out', '-']);
  const { startedAt: _started, updatedAt: _updated, ...content } = record;
  for (const { stdout } of [run(['export']), again])
    expect(JSON.parse(stdout).games).toMatchObject([content]);
});
