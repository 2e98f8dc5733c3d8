import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGE_TAGS, LANGUAGES, pickLanguage } from './index.ts';

test.each([
  [['ko-KR', 'en'], 'ko'],
  [['ko_KR.UTF-8'], 'ko'],
  [[undefined, 'fr', 'KO'], 'ko'],
  [['kok-IN'], 'en'],
  [['constructor', 'C'], 'en'],
])('the locales %j pick %s', (locales, language) => {
  expect(pickLanguage(locales)).toBe(language);
});

test('every folder is a language that loads', async () => {
  const folders = readdirSync('src/languages', { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  expect(folders.map(({ name }) => name).sort()).toEqual(LANGUAGE_TAGS.toSorted());
  for (const [tag, { load }] of Object.entries(LANGUAGES)) {
    const { catalogue } = await load();
    expect((await catalogue.screens()).games.points(1234)).toContain((1234).toLocaleString(tag));
  }
});

test('English counts in the singular and the plural', async () => {
  const { play } = (await LANGUAGES.en.load()).catalogue;
  expect([0, 1, 1234].map(play.progress)).toEqual(['0 moves', '1 move', '1,234 moves']);
});

test('Korean words stand in their catalogue alone, but for the labels that are read around a board', () => {
  const mayHaveKorean = /^(languages|rules.read)/;
  const sources = readdirSync('src', { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const strays = sources.filter(
    (file) => !mayHaveKorean.test(file) && /[가-힣]/.test(readFileSync(`src/${file}`, 'utf8')),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(strays).toEqual([]);
});
