// Holds the manual to the product: its links, its options, its examples and its Korean pages.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { anchorsOf, codeBlocks, linksOf, sectionOf, tables } from './markdown.ts';
import { scratchFolder, tilefold } from './run.ts';

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', 'README.ko.md', 'CHANGELOG.md', ...MANUAL];
const read = (page) => readFileSync(page, 'utf8');

test.each(PAGES)('every link of %s leads to a file, and to a heading if it names one', (page) => {
  const broken = linksOf(read(page)).filter((link) => {
    const [path, anchor] = link.split('#');
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(read(file)).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README links to every page', () => {
  expect(linksOf(read('README.md'))).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test('every file and folder of the code that the manual names exists', () => {
  const text = PAGES.map(read).join('');
  const paths = text.match(/(?<=`)(?:src|tests|kernel|scripts|testbed|bench|train)\/[^`]*/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('every option of every command is described where its command is', () => {
  const commands = tilefold(['--help']).stdout.match(/(?<=^ {2})(?!help|echo)[a-z]+/gm);
  const elsewhere = {
    judge: read('docs/judging.md'),
    play: sectionOf('docs/playing.md', 'In the terminal'),
    export: sectionOf('docs/commands.md', 'games and export'),
  };
  const missing = commands.flatMap((command) => {
    const options =
      tilefold([command, '--help']).stdout.match(/(?<=^ {2}(?:-\w, )?)--(?!help)[\w-]+/gm) ?? [];
    const text = elsewhere[command] ?? sectionOf('docs/commands.md', command);
    return options.filter((option) => !text.includes(option)).map((option) => `${command} ${option}`);
  });
  expect(commands).toContain('solve');
  expect(missing).toEqual([]);
});

test('the shell examples print what their comments say', () => {
  const lines = PAGES.flatMap((page) => codeBlocks(read(page), 'sh')).join('');
  const examples = [...lines.matchAll(/^(?:echo|printf) '(.*)' \| (?:npx )?tilefold (.*?) +# ([\d{].*)$/gm)];
  const printed = examples.map(([, input, args]) => tilefold(args.split(' '), input.replaceAll('\\n', '\n')));
  expect(examples.length).toBeGreaterThan(3);
  expect(printed.map(({ stdout }) => stdout.trim())).toEqual(examples.map((example) => example[3]));
});

test('the example of a game record can be imported', () => {
  const [record] = codeBlocks(read('docs/formats.md'), 'json');
  const { status, stdout } = tilefold(['import', '-', '--out', '-'], record, {
    XDG_STATE_HOME: scratchFolder(),
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).games).toMatchObject([{ id: 'example', moves: 'LDRU' }]);
});

test.each(['problems', 'solving', 'judging'])(
  'the Korean page on %s has the same headings and tables',
  (name) => {
    const outline = (page) => ({
      headings: page.match(/^#+(?= )/gm),
      rows: tables(page).map((rows) => rows.length),
      names: page.match(/^\|.*/gm).map((row) => (row.match(/`[^`]+`/g) ?? []).sort()),
    });
    expect(outline(read(`docs/${name}.ko.md`))).toEqual(outline(read(`docs/${name}.md`)));
  },
);
