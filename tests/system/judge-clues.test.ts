import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, tilefold } from '../cli/run.ts';

/** Judges one of the right programs in `students`, with a part of it written otherwise. */
function judgeEdited(name, right, wrong, ...flags) {
  const source = readFileSync(join('tests/fixtures/students', name), 'utf8');
  expect(source).toContain(right);
  const file = join(scratchFolder(), name);
  writeFileSync(file, source.replace(right, wrong));
  return tilefold(['judge', '--time-limit', '60', ...flags, file]).stdout;
}

test.each([
  [
    'rotating.py',
    'input = ',
    "sys.stdin = open('no-input.txt')\ninput = ",
    'ignores-input',
    /same way.*no input at all/,
  ],
  [
    'queues.cpp',
    'int main() {',
    'int main() { freopen("no-input.txt", "r", stdin);',
    'ignores-input',
    /input\.txt/,
  ],
  ['rotating.py', 'print(dfs', 'print(board)\nprint(dfs', 'extra-output', /among other text/],
  ['rotating.py', '[[0] * n for _ in range(n)]', '[[0] * n] * n', 'impossible-tile', /one shared list/],
  ['queues.cpp', 'j >= 0; j--', 'j > 0; j--', 'depends-on-direction', /need a move right\./],
  [
    'Main.java',
    '.equals(tiles.get(k + 1))',
    ' == tiles.get(k + 1)',
    'depends-on-values',
    /prints 128, not 256.*rightly prints 128 on:\n2\n/s,
  ],
  ['queues.cpp', '  int saved', '  static int saved', 'misses-paths', /misses the best path, [LRUD]+,/],
  ['queues.cpp', 'depth == 5', 'depth == 10', 'other-problem', /add --problem 12094/],
])('%s with %j as %j', (name, right, wrong, kind, message) => {
  const { clues } = JSON.parse(judgeEdited(name, right, wrong, '--json', '--lang', 'en'));
  expect(clues).toEqual([{ kind, message: expect.stringMatching(message) }]);
});

test.each([
  ['en', /\n\nClue: It is right or wrong on the same board.*moves down.*It rightly prints \d+ on:\n\d\n/s],
  ['ko', /\n\n단서: 같은 보드라도.*아래 이동 코드.*다음 입력에서는 맞습니다\(출력 \d+\):\n\d\n/s],
])('the report gives a clue in %s, with its input', (language, clue) => {
  expect(judgeEdited('queues.cpp', 'i >= 0; i--', 'i > 0; i--', '--lang', language)).toMatch(clue);
});
