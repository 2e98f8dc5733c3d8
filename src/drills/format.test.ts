import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { upgradedDrill } from '../../testbed/sample-games.ts';
import { readJson, writeJson } from '../format/json.ts';
import { mergeDrills } from './drill.ts';
import { DRILL } from './format.ts';

const frozen = JSON.parse(readFileSync('tests/fixtures/v2/export.json')).drills;
const [sample] = frozen;
const read = (stored) => readJson(DRILL, stored);

test('the frozen drills of version 1 keep their keys, their days and their player', () => {
  const drills = frozen.map(read);
  expect(drills.map(({ key, due, removed }) => [key, due, removed])).toEqual([
    ['1a98035501330212', '2026-12-20', false],
    ['a966135731321310', '2026-12-30', false],
    ['a976456532101000', null, false],
    ['a987436624540031', '2026-12-20', true],
  ]);
  expect(drills.map((drill) => writeJson(DRILL, drill))).toEqual(frozen.map(upgradedDrill));
});

const latest = JSON.parse(readFileSync('tests/fixtures/v3/export.json')).drills;

test('the frozen drills of version 2 have every measure and other sizes, and are written as they were', () => {
  const drills = latest.map(read);
  expect(drills.map(({ key, measure }) => [key, measure.kind])).toEqual([
    ['2x4-43211001', 'exact'],
    ['4x3-762832921a11', 'exact'],
    ['a966135731321310', 'player'],
    ['a987345665374465', 'survival'],
    ['edc19ab221102000', 'coach'],
  ]);
  expect(drills.map((drill) => writeJson(DRILL, drill))).toEqual(latest);
});

test('a drill whose measure cannot value its board is refused', () => {
  const wide = { ...latest[0], board: latest[0].board.map((row) => [...row, 0]) };
  expect(() => read({ ...wide, measure: { kind: 'survival' } })).toThrow('does not suit');
  expect(() => read({ ...latest[1], measure: latest[2].measure })).toThrow('does not suit');
});

test('fields that this release does not know survive a merge, whichever copy has them', () => {
  const noted = { ...sample, note: 'later' };
  expect(writeJson(DRILL, mergeDrills(read(sample), read(noted)))).toEqual(upgradedDrill(noted));
  expect(writeJson(DRILL, mergeDrills(read(noted), read(sample)))).toEqual(upgradedDrill(noted));
});

test.each([
  [{ version: 3 }, 'newer version'],
  [{ version: undefined }, '"version"'],
  [{ board: sample.board.slice(3) }, '"board"'],
  [{ board: sample.board.with(1, [0, 3, 0, 0]) }, '"board.1.1"'],
  [{ board: sample.board.with(1, [0, 0, 0]) }, '"board"'],
  [
    { player: { ...sample.player, level: { formation: 'edge', depth: 9, slips: 0 } } },
    '"player.level.depth"',
  ],
  [{ played: 'X' }, '"played"'],
  [{ played: 'U' }, 'its move is impossible on its board'],
  [{ addedOn: '2026-02-30' }, '"addedOn"'],
  [{ answers: { yesterday: true } }, '"answers.yesterday"'],
])('a drill with %j is refused, and says why', (change, why) => {
  expect(() => read({ ...sample, ...change })).toThrow(why);
});
