import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { PROBLEM_NAMES } from '../../judge/names.ts';
import { LANGUAGE_TAGS, LANGUAGES } from '../../languages/index.ts';
import { addJudgeCommand } from '../judge-command.ts';
import { helpPage, statementPage, terminalStyle } from './pages.ts';

const MARKDOWN = {
  title: (text) => `## ${text}`,
  heading: (text) => `### ${text}`,
  paragraph: (text) => text,
  item: (text) => `- ${text}`,
  listing: (label, text) => `${label}:\n\n\`\`\`text\n${text}\`\`\``,
};

const tooWide = (page) => page.split('\n').filter((line) => line.replace(/[가-힣]/g, '..').length > 80);

describe.each(LANGUAGE_TAGS)('in %s', async (language) => {
  const { catalogue } = await LANGUAGES[language].load();
  const statements = await catalogue.statements();

  test('the help describes every option and names every problem, within 80 columns', async () => {
    const program = new Command();
    addJudgeCommand(program);
    const [judge] = program.commands;
    const page = helpPage(judge, await catalogue.judge());
    for (const { flags } of judge.options) expect(page).toMatch(new RegExp(`${flags} {2,}\\S`));
    for (const name of PROBLEM_NAMES) expect(page).toContain(name);
    expect(tooWide(page)).toEqual([]);
  });

  test('a statement fits 80 columns', () => {
    expect(
      PROBLEM_NAMES.flatMap((name) => tooWide(statementPage(name, statements, terminalStyle()))),
    ).toEqual([]);
  });

  // `vitest --update` rewrites the page, below its introduction.
  test('the manual has the statements', async () => {
    const file = new URL(
      `../../../docs/problems${language === 'en' ? '' : `.${language}`}.md`,
      import.meta.url,
    );
    const [introduction] = readFileSync(file, 'utf8').split(/^## /m);
    const pages = PROBLEM_NAMES.map((name) => statementPage(name, statements, MARKDOWN));
    await expect(`${introduction}${pages.join('\n\n')}\n`).toMatchFileSnapshot(fileURLToPath(file));
  });
});
