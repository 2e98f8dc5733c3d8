import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { toJavaScript } from './typescript.ts';

test.each([
  ['const enum Way { Left, Up } Way.Up', 1],
  ['class Board<T> { constructor(private readonly side: T) {} } new Board<number>(4).side', 4],
  [
    "import fs = require('fs'); import * as os from 'os'; <string>fs.name + os.name + require('x').name",
    'fsosx',
  ],
  [
    "import type { Board } from './board'; namespace Types { export type N = number } const n: Types.N = 2; n",
    2,
  ],
])('%s', async (typescript, value) => {
  const { source, extension } = await toJavaScript(typescript, '.ts');
  expect(extension).toBe('.cjs');
  expect(runInNewContext(source, { exports: {}, require: (name) => ({ name }) })).toBe(value);
});

test.each([
  ['await 1;', '.ts'],
  ['import.meta.url;', '.ts'],
  ['1;', '.mts'],
])('%s in a %s file makes a module', async (source, extension) => {
  expect(await toJavaScript(source, extension)).toEqual({ source, extension: '.mjs' });
});

test.each([
  ['\nlet a: = 1', /^Unexpected token$/],
  ['\nnamespace Game { export const side = 4 }\nconsole.log(Game.side)', /namespace.*Game/],
])('%j is refused at its line', async (source, message) => {
  expect(await toJavaScript(source, '.ts')).toEqual({ line: 2, message: expect.stringMatching(message) });
});
