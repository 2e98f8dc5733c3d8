import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveOf, playLongGame } from '../../testbed/sample-games.ts';
import { scratchFolder, tilefold, tilefoldOnFullDisk } from './run.ts';

const AUTOPLAY = ['autoplay', '--size', '3x3', '--ms', '0', '--seed', '5'];
const EXPORT_SUITE = ['judge', '--problem', 'super2048', '--export'];
const NO_ROOM = /^tilefold: cannot write .*: the file would be larger than the system allows.*\n$/;

test.each([[['export']], [[...AUTOPLAY, '--games', '1', '--save']]])(
  '%j gives status 70, and can be tried again',
  (args) => {
    const folder = scratchFolder();
    const command = [...args, join(folder, 'games.json')];
    const env = { XDG_STATE_HOME: folder };
    expect(tilefoldOnFullDisk(0, command, env)).toEqual({
      status: 70,
      stdout: '',
      stderr: expect.stringMatching(NO_ROOM),
    });
    expect(tilefold(command, '', env).status).toBe(0);
    expect(tilefold([...args, join(folder, 'missing/games.json')], '', env).status).toBe(2);
  },
);

test('judge --export gives status 70, and a retry completes the folder', () => {
  const [folder, whole] = [scratchFolder(), scratchFolder()];
  expect(tilefoldOnFullDisk(0, [...EXPORT_SUITE, folder])).toMatchObject({
    status: 70,
    stderr: expect.stringMatching(NO_ROOM),
  });
  expect(tilefoldOnFullDisk(1, [...EXPORT_SUITE, folder]).status).toBe(70);
  for (const target of [folder, whole]) expect(tilefold([...EXPORT_SUITE, target]).status).toBe(0);
  expect(readdirSync(folder)).toEqual(readdirSync(whole));
});

test('autoplay still sums up a run that does not fit, and leaves no cut file', () => {
  const folder = scratchFolder();
  const args = [...AUTOPLAY, '--games', '5', '--json', '--save', join(folder, 'games.json')];
  const { status, stdout, stderr } = tilefoldOnFullDisk(1, args, { TMPDIR: folder });
  expect({ status, stderr }).toEqual({ status: 70, stderr: expect.stringMatching(NO_ROOM) });
  expect(JSON.parse(stdout).scores).toHaveLength(5);
  expect(readdirSync(folder)).toEqual([]);
});

test('a game that does not fit leaves the shorter one that it was to replace whole', () => {
  const folder = scratchFolder();
  const [env, file] = [{ XDG_STATE_HOME: folder }, join(folder, 'long.json')];
  writeFileSync(file, archiveOf([playLongGame(1000)]));
  tilefold(['import', '-'], archiveOf([playLongGame(10)]), env);
  expect(tilefoldOnFullDisk(1, ['import', file], env)).toMatchObject({
    status: 70,
    stderr: expect.stringContaining('cannot be saved'),
  });
  expect(JSON.parse(tilefold(['export'], '', env).stdout).games).toEqual([playLongGame(10).toRecord()]);
  expect(readdirSync(join(folder, 'tilefold/imported'))).toHaveLength(1);
});
