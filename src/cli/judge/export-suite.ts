import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import type { Problem } from '../../judge/problem.ts';
import { writeError, writeNewFile } from '../io/write-file.ts';

/** Writes 001.in, 001.out and so on. If any file with other contents is in the way, it writes none. */
export function exportSuite<C, A>(folder: string, problem: Problem<C, A>, suite: readonly C[]): void {
  const files = suite.flatMap((testCase, index) => {
    const stem = join(folder, String(index + 1).padStart(3, '0'));
    return [
      { file: `${stem}.in`, text: problem.writeInput(testCase) },
      { file: `${stem}.out`, text: problem.writeOutput(problem.answer(testCase)) },
    ];
  });
  let inTheWay: (typeof files)[number] | undefined;
  try {
    inTheWay = files.find(({ file, text }) => existsSync(file) && readFileSync(file, 'utf8') !== text);
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw writeError(`cannot export to ${folder}`, error);
  }
  if (inTheWay)
    throw new InputError(
      `cannot export to ${folder}: ${inTheWay.file} already holds something else; choose an empty folder`,
    );
  // The suite can be made again, so it is not worth a thousand waits for the disk.
  for (const { file, text } of files) if (!existsSync(file)) writeNewFile(file, text, { flush: false });
}
