import { Command } from 'commander';
import { expect, test } from 'vitest';
import { InputError } from '../../base/errors.ts';
import { judge as english } from '../../languages/en/judge.ts';
import { judge as korean } from '../../languages/ko/judge.ts';
import { addJudgeCommand } from '../judge-command.ts';
import { toolchainOf } from './toolchains.ts';
import { JudgeCall } from './usage.ts';

const program = new Command();
addJudgeCommand(program);
const callOf = (words) => new JudgeCall(words, program.commands[0].options);

test.each([
  [['main.py', '--seed', '-3', '--json'], { file: 'main.py', toolchain: toolchainOf('main.py') }],
  [['--seed=2', 'my main.c'], { file: 'my main.c', toolchain: toolchainOf('main.c') }],
  [['--json', '--', 'java', '-cp', '.', '--json', '--'], { command: ['java', '-cp', '.', '--json', '--'] }],
  [['--', './main.py'], { command: ['./main.py'] }],
  [['--export', 'cases'], undefined],
  [['--'], undefined],
])('%j names what is to be judged', (words, submission) => {
  expect(callOf(words).readSubmission(english.setUp)).toEqual(submission);
});

test.each([
  [['./a.out'], '-- ./a.out'],
  [['python3', 'x.py'], '-- python3 x.py'],
  [['python3', '-u', 'x.py'], '-- python3 -u x.py'],
  [['python3', '--', '-u', 'x.py'], '-- python3 -u x.py'],
  [['python3 x.py'], '-- python3 x.py'],
  [['--seed', 'java', 'java', 'Main', '--lang=ko'], '--seed java --lang=ko -- java Main'],
  [['java', '-cp', 'my classes', 'Main', '--json'], '--json -- java -cp "my classes" Main'],
])('the command in %j is refused, and shown with its dashes', (words, right) => {
  for (const { setUp } of [english, korean])
    expect(() => callOf(words).readSubmission(setUp)).toThrow(new RegExp(`:\n  tilefold judge ${right}$`));
});

test.each([
  [['main.py', '--jsno'], /unknown option '--jsno'.* --json/, /--jsno 옵션은 없습니다.* --json/],
  [['-xy', '--', 'true'], /unknown option '-xy'/, /-xy 옵션은 없습니다/],
  [['--json=1', 'main.py'], /unknown option '--json=1'/, /--json=1 옵션은 없습니다/],
  [['main.py', '--problem', '1'], /cannot be "1".*12100, 12094/, /쓸 수 있는 값: 12100, 12094/],
  [['main.py', '--memory-limit=1'], /from 16 to 65536/, /--memory-limit 옵션의 값/],
  [['main.py', '--seed'], /--seed needs a value/, /값이 필요합니다/],
  [['main.py', 'input.txt'], /"input.txt" is one word too many/, /하나만 받습니다/],
  [['README.md'], /builds \(.py .c .cpp .java .js .ts .rs\)/, /컴파일하는 소스 파일/],
])('%j gets advice in both languages', (words, inEnglish, inKorean) => {
  expect(() => callOf(words).readSubmission(english.setUp)).toThrow(InputError);
  expect(() => callOf(words).readSubmission(english.setUp)).toThrow(inEnglish);
  expect(() => callOf(words).readSubmission(korean.setUp)).toThrow(inKorean);
});

test("the language is the judge's own --lang, and not that of the command", () => {
  expect(callOf(['--time-limit', 'x', '--lang', 'ko']).language).toBe('ko');
  expect(callOf(['--', 'solve', '--lang', 'ko']).language).toBeUndefined();
});
