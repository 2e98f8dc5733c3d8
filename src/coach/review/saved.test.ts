import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../../game/game.ts';
import { METHOD, openFindings, saveFindings } from './saved.ts';

const { record, saved } = JSON.parse(readFileSync('tests/fixtures/review-v1/saved.json', 'utf8'));
const { history } = Game.fromRecord(record);
const current = { ...saved, method: METHOD };

test('the frozen layout of version 1 opens, and is what is written', () => {
  const findings = openFindings(current, history);
  expect(findings).toMatchObject({
    score: record.score,
    moveCount: record.moves.length,
    ending: { cause: 'move' },
  });
  expect(saveFindings(findings, history)).toEqual(current);
});

test.each([
  ['nothing', undefined],
  ['an earlier method', { ...current, method: METHOD - 1 }],
  ['a later version', { ...current, version: 2 }],
  ['a changed figure', { ...current, findings: current.findings.replace(/\d/, '$&0') }],
])('%s is worked out again', (_, stored) => {
  expect(openFindings(stored, history)).toBeUndefined();
});

test('findings do not open for other moves or other tiles', () => {
  expect(openFindings(current, { ...history, moves: history.moves.slice(0, -1) })).toBeUndefined();
  expect(openFindings(current, { ...history, seed: history.seed + 1 })).toBeUndefined();
});
