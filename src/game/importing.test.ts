import { describe, expect, test } from 'vitest';
import { archiveOf, playCornerGame, recordedHistory } from '../../testbed/sample-games.ts';
import { scratchFolder } from '../../tests/cli/run.ts';
import { newBrowser } from '../../tests/device.ts';
import { gameStoreIn } from '../cli/terminal/state-folder.ts';
import { gameStoreOf } from '../web/storage/transfer.ts';
import { Game } from './game.ts';
import { GameImport, readGameFile } from './importing.ts';
import { readReplay, writeReplay } from './verse.ts';

const sample = (moves, seed = 1) => playCornerGame({ rows: 4, columns: 4, seed }, moves);
const timed = (game) => writeReplay(recordedHistory(game));
const untimed = (game) => writeReplay(game.history);
const copyOf = (replay) => Game.imported(readReplay(replay));
const fileOf = (text) => readGameFile(Buffer.from(text));

describe.each([
  ['the browser', async () => gameStoreOf(await newBrowser().newTab().store.database())],
  ['the terminal', async () => gameStoreIn(scratchFolder())],
])('in %s', (_name, openStore) => {
  async function recordsIn(store) {
    const stored = await Promise.all([...(await store.outlines()).keys()].map(store.read));
    return stored.map(({ record }) => record).sort((a, b) => a.moves.length - b.moves.length);
  }

  /** Imports the files one after another, and tells for each game whether it was new. */
  async function importing(...texts) {
    const store = await openStore();
    const games = new GameImport(store);
    const news = [];
    for (const text of texts)
      news.push(...(await games.addFile(fileOf(text))).arrivals.map(({ isNew }) => isNew));
    const records = await recordsIn(store);
    return { news, records, histories: records.map((record) => Game.fromRecord(record).history) };
  }

  test('a longer game replaces its own beginning, and another line is kept beside it', async () => {
    const other = sample(10);
    for (const direction of 'URUR') other.move(direction);
    const { news, records } = await importing(
      ...[sample(10), sample(40), other, other, sample(20)].map((game) => archiveOf([game])),
    );
    expect(news).toEqual([true, true, true, false, false]);
    expect(records.map(({ moves }) => moves)).toEqual([other.path(), sample(40).path()]);
  });

  test('a game that had help stays assisted when more of it comes', async () => {
    const helped = sample(10);
    helped.markAssisted();
    const { records } = await importing(archiveOf([helped]), archiveOf([sample(20)]));
    expect(records).toEqual([{ ...sample(20).toRecord(), assisted: true }]);
  });

  test('a replay takes the place of its part, and makes a later part known', async () => {
    const { news, histories } = await importing(...[20, 60, 40, 20, 90].map((moves) => timed(sample(moves))));
    expect(news).toEqual([true, true, false, false, true]);
    expect(histories).toEqual([readReplay(timed(sample(90)))]);
  });

  test('a replay gains its times when it comes again with them, and never loses them', async () => {
    const game = sample(30);
    const { histories } = await importing(untimed(game), timed(game), untimed(game));
    expect(histories).toEqual([readReplay(timed(game))]);
  });

  test("a replay of one's own game adds nothing, and never changes it", async () => {
    const own = sample(30);
    const { news, records } = await importing(
      archiveOf([own]),
      ...[30, 10, 31].map((moves) => timed(sample(moves))),
    );
    expect(news).toEqual([true, false, false, true]);
    expect(records).toEqual([own.toRecord(), expect.objectContaining({ imported: true })]);
  });

  test('replays with the same moves and one other tile are two games', async () => {
    const history = recordedHistory(sample(30));
    const last = history.spawns.at(-1);
    const other = { ...history, spawns: history.spawns.with(-1, { ...last, tile: 6 - last.tile }) };
    expect((await importing(writeReplay(history), writeReplay(other))).records).toHaveLength(2);
  });

  test('an export comes back whole and once, though its games share their boards', async () => {
    const games = [sample(40), copyOf(untimed(sample(30))), copyOf(timed(sample(20)))];
    const { news, records } = await importing(archiveOf(games), archiveOf(games));
    expect(news).toEqual([true, true, true, false, false, false]);
    expect(records).toEqual(games.map((game) => game.toRecord()).reverse());
  });

  test("a replay in another device's export takes the place of its part", async () => {
    const { histories } = await importing(timed(sample(20)), archiveOf([copyOf(timed(sample(50)))]));
    expect(histories).toEqual([readReplay(timed(sample(50)))]);
  });

  test('a game that another import stored meanwhile is not stored twice', async () => {
    const store = await openStore();
    const [one, other] = [new GameImport(store), new GameImport(store)];
    await one.add(sample(5, 2), 'record');
    await other.add(sample(10), 'record');
    expect(await one.add(sample(10), 'record')).toEqual({ id: sample(10).id, isNew: false });
    expect(await recordsIn(store)).toHaveLength(2);
  });

  test('a bad replay is named by its place, and costs no other', async () => {
    const lines = [
      timed(sample(20)),
      timed(sample(20, 2)).slice(0, -1),
      '',
      timed(sample(0)),
      timed(sample(20, 3)),
    ];
    const { arrivals, refused } = await new GameImport(await openStore()).addFile(fileOf(lines.join('\r\n')));
    expect(arrivals).toHaveLength(2);
    expect(refused).toMatchObject([
      { place: 2, fault: { kind: 'cut', move: 20 } },
      { place: 3, fault: { kind: 'cut', move: 1 } },
    ]);
  });
});

test.each(['{"name":"x","version":"1.0.0"}', '{"version":1,"moves":"e4 e5"}', '{ broken', 'Dear diary', ''])(
  '%j is foreign, and not damaged',
  (text) => expect(fileOf(text)).toBe('foreign'),
);

test('a cut export is damaged', () => {
  expect(fileOf(archiveOf([sample(5)]).subarray(0, 90))).toMatchObject({ reason: 'damaged' });
});
