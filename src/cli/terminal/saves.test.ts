import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playCornerGame } from '../../../testbed/sample-games.ts';
import { scratchFolder } from '../../../tests/cli/run.ts';
import { Saves } from './saves.ts';

test.each(['v1', 'v2'])(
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
