import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, scratchFolder } from './run.ts';

const run = (...args) => spawnSync(process.execPath, args, { input: '2 2/0 4', encoding: 'utf8' }).stdout;

test('Node accepts the bytecode of every file that a solve loads', () => {
  const spy = `
    const vm = require('node:vm');
    const rejections = new Set();
    vm.Script = class extends vm.Script {
      constructor(...args) {
        rejections.add(super(...args).cachedDataRejected);
      }
    };
    process.on('exit', () => console.log(...rejections));
    require(${JSON.stringify(COMMAND)});`;
  expect(run('-e', spy, 'solve')).toBe('8\nfalse\n');
});

test.each([
  ['missing', rmSync],
  ['not its own', (file) => writeFileSync(file, 'something else')],
])('the command runs when its bytecode is %s', (_name, spoil) => {
  const folder = scratchFolder();
  const bundle = join(folder, 'dist/cli');
  cpSync('dist/cli', bundle, { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  for (const name of readdirSync(bundle)) if (name.endsWith('.bytecode')) spoil(join(bundle, name));
  expect(run(join(bundle, 'tilefold.cjs'), 'solve')).toBe('8\n');
});
