import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { answerOf } from '../../judge/problem.ts';
import type { Board } from '../../rules/board.ts';
import { formatBoard } from '../../rules/format.ts';
import { describeFileFault } from '../io/input.ts';

/** Writes 001.in, 001.out and so on. If any file with other contents is in the way, it writes none. */
export function exportSuite(folder: string, suite: readonly Board[], moves: number): void {
  const files = suite.flatMap((board, index) => {
    const stem = join(folder, String(index + 1).padStart(3, '0'));
    return [
      { file: `${stem}.in`, text: `${formatBoard(board)}\n` },
      { file: `${stem}.out`, text: `${answerOf(board, moves)}\n` },
    ];
  });
  try {
    const inTheWay = files.find(({ file, text }) => existsSync(file) && readFileSync(file, 'utf8') !== text);
    if (inTheWay) throw new Error(`${inTheWay.file} already holds something else; choose an empty folder`);
    mkdirSync(folder, { recursive: true });
    for (const { file, text } of files) writeFileSync(file, text);
  } catch (error) {
    throw new InputError(`cannot export to ${folder}: ${describeFileFault(error)}`);
  }
}
