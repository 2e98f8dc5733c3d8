import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newBrowser } from '../../../tests/device.ts';
import { Desk } from './desk.ts';
import { MOST_CHARACTERS } from './draft.ts';
import { breakLine, indent, outdent } from './indentation.ts';
import { guessLanguage, PROGRAMMING_LANGUAGES } from './programming-languages.ts';

const KEY = 'tilefold/v1/judge-draft';

/** A desk whose judge answers when the test says so. */
function open(device = newBrowser().newTab().store.device) {
  const calls = [];
  const desk = new Desk(
    device,
    (submission, signal, onProgress) =>
      new Promise((end) => calls.push({ submission, signal, onProgress, end })),
  );
  return { desk, calls, device };
}

describe('the draft', () => {
  const tabOf = (browser) => open(browser.newTab().store.device);

  test('of version 1 opens', () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/judge-draft-v1/local-storage.json', 'utf8'));
    expect(tabOf(newBrowser(stored)).desk.draft.value).toMatchObject({
      problem: '12094',
      language: 'javascript',
      source: '// 열 번\nconsole.log(2);\n',
    });
  });

  test('outlasts a reload whatever another tab does, and a new tab starts from the latest', () => {
    const browser = newBrowser();
    const [first, idle] = [tabOf(browser), tabOf(browser)];
    first.desk.edit('first');
    idle.desk.change({ problem: 'kattis' });
    const second = tabOf(browser);
    expect(second.desk.draft.value.source).toBe('first');
    second.desk.edit('second');
    expect(open(first.device).desk.draft.value.source).toBe('first');
    expect(tabOf(browser).desk.draft.value.source).toBe('second');
  });

  test('of a later version is left alone', () => {
    const { desk, device } = tabOf(newBrowser({ [KEY]: '{"version":2}' }));
    desk.edit('mine');
    expect([device.local.get('judge-draft'), open(device).desk.draft.value.source]).toEqual([
      '{"version":2}',
      'mine',
    ]);
  });

  test('that is too long is neither saved nor judged', () => {
    const { desk, calls } = open();
    desk.edit('x'.repeat(MOST_CHARACTERS + 1));
    desk.submit();
    expect([desk.isSaved.value, desk.refusal.value, calls]).toEqual([false, 'tooLong', []]);
  });
});

test('the language of every sample solution is noticed', () => {
  const files = ['tests/fixtures/solutions', 'tests/fixtures/students', 'docs/examples'].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  const endingOf = (file) => file?.split('.').at(-1);
  const guessed = files.map((file) => PROGRAMMING_LANGUAGES[guessLanguage(readFileSync(file, 'utf8'))]?.file);
  expect(guessed.map(endingOf)).toEqual(files.map(endingOf));
  expect(guessLanguage('const print = console.log;\nprint(2);')).toBe('javascript');
});

test('a language that was chosen by hand stays while the source is edited', () => {
  const { desk } = open();
  desk.edit('#include <stdio.h>');
  desk.change({ language: 'cpp' });
  desk.edit('#include <stdio.h>\nint n;');
  expect(desk.draft.value.language).toBe('cpp');
});

test('a file may be in CP949, and must be text', async () => {
  const { desk } = open();
  expect(await desk.read(new Blob([Uint8Array.of(0x23, 0xc7, 0xd1)]))).toBe('#한');
  expect([await desk.read(new Blob(['\x7fELF\0'])), desk.refusal.value]).toEqual([undefined, 'notText']);
});

test('a second Submit does nothing, but one after an edit takes the place of the first', async () => {
  const { desk, calls } = open();
  desk.edit('print(1)');
  const submits = [desk.submit(), desk.submit()];
  desk.edit('x\nprint(');
  submits.push(desk.submit());
  expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  calls[1].end({ compileError: 'File "Main.py", line 2' });
  calls[0].end({ compileError: 'the first' });
  await Promise.all(submits);
  calls[0].onProgress({ stage: 'judging' });
  expect([desk.progress.value, desk.blamedLine, desk.isOutdated]).toEqual([undefined, 2, false]);
  desk.edit('print(2)');
  expect([desk.blamedLine, desk.isOutdated]).toEqual([undefined, true]);
});

test.each([
  [indent, 'a|b', 'a    b'],
  [indent, '\ta\n|', '\ta\n\t'],
  [indent, 'x\na|a\n\nb|b\ny', 'x\n    aa\n\n    bb\ny'],
  [outdent, '      a|b', '  ab'],
  [breakLine, '  if a:|', '  if a:\n      '],
  [breakLine, '  a|b', '  a\n  b'],
])('indenting %#', (edit, marked, expected) => {
  const source = marked.replaceAll('|', '');
  const first = marked.indexOf('|');
  const { start, end, text } = edit(source, {
    start: first,
    end: Math.max(first, marked.lastIndexOf('|') - 1),
  });
  expect(source.slice(0, start) + text + source.slice(end)).toBe(expected);
});
