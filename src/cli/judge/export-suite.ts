import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import type { Problem } from '../../judge/problem.ts';
import { describeFileFault } from '../io/input.ts';

/** Writes 001.in, 001.out and so on. If any file with other contents is in the way, it writes none. */
export function exportSuite<C, A>(folder: string, problem: Problem<C, A>, suite: readonly C[]): void {
  const files = suite.flatMap((testCase, index) => {
    const stem = join(folder, String(index + 1).padStart(3, '0'));
    return [
      { file: `${stem}.in`, text: problem.writeInput(testCase) },
      { file: `${stem}.out`, text: problem.writeOutput(problem.answer(testCase)) },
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
