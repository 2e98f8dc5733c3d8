import { describe, expect, test, vi } from 'vitest';
import { archiveOf, playCornerGame, playRandomGame, recordedHistory } from '../../testbed/sample-games.ts';
import { scratchFolder } from '../../tests/cli/run.ts';
import { newBrowser } from '../../tests/device.ts';
import { withGameStore as withFolder } from '../cli/terminal/import-folder.ts';
import { withGameStore as withDatabase } from '../web/storage/transfer.ts';
import { Game } from './game.ts';
import { readGameFile } from './game-file.ts';
import { GameImport } from './importing.ts';
import { makeGameCode } from './link.ts';
import { readReplay, writeReplay } from './verse.ts';

const sample = (moves, seed = 1) => playCornerGame({ rows: 4, columns: 4, seed }, moves);
const timed = (game) => writeReplay(recordedHistory(game));
const untimed = (game) => writeReplay(game.history);
const copyOf = (replay) => Game.imported(readReplay(replay));
const linkOf = (game) => `https://example.org/2048/#/replay/${makeGameCode(game.history)}`;
const fileOf = (text) => readGameFile(Buffer.from(text));

describe.each([
  ['the browser', () => withDatabase(newBrowser().newTab().store, async (store) => store)],
  ['the terminal', () => withFolder(scratchFolder(), async (store) => store)],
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

  test('a replay of a few moves is known in, and replaced by, a longer one', async () => {
    const { news, histories } = await importing(
      ...[3, 2, 9, 10, 4, 11, 10, 1].map((moves) => timed(sample(moves))),
    );
    expect(news).toEqual([true, false, true, true, false, true, false, false]);
    expect(histories).toEqual([readReplay(timed(sample(11)))]);
  });

  test('a share link is the game that it shows, wherever it stands in a message', async () => {
    const { news, histories } = await importing(
      `Look: ${linkOf(sample(30))}/review!\nand ${linkOf(sample(40, 2))}`,
      `${untimed(sample(30))}\n${linkOf(sample(20, 2))}`,
    );
    expect(news).toEqual([true, true, false, false]);
    expect(histories).toEqual([sample(30).history, sample(40, 2).history]);
  });

  test("the player's mark reaches a stored replay, and outlasts a longer one", async () => {
    const own = copyOf(timed(sample(20)));
    own.markOwn(true);
    const { records } = await importing(timed(sample(20)), archiveOf([own]), timed(sample(40)));
    expect(records).toMatchObject([{ moves: sample(40).path(), imported: true, assisted: false }]);
  });

  const many = (make) => Array.from({ length: 60 }, (_, seed) => make(seed));
  const record = (game, change) => ({ ...game.toRecord(), startedAt: 0, ...change });
  const exportOf = (games) => JSON.stringify({ format: 'tilefold', version: 2, games });
  const lineOfOneOpening = (seed) => {
    const game = sample(15);
    for (const direction of playRandomGame({ rows: 4, columns: 4, seed }).path(0, 20)) game.move(direction);
    return timed(game);
  };

  test.each([
    ['replays with the same moves', () => many((seed) => timed(sample(4, seed))).join('\n')],
    ['lines of one opening', () => many(lineOfOneOpening).join('\n')],
    ['records of one moment', () => exportOf(many((seed) => record(sample(20, seed))))],
    ['records with one id', () => exportOf(many((seed) => record(sample(20, seed), { id: 'game' })))],
  ])('each of many %s costs the same', async (_name, make) => {
    const store = await openStore();
    const [read, outlines] = [vi.spyOn(store, 'read'), vi.spyOn(store, 'outlines')];
    const { arrivals } = await new GameImport(store).addFile(fileOf(make()));
    expect(arrivals.filter(({ isNew }) => isNew)).toHaveLength(60);
    expect(read.mock.calls.length).toBeLessThanOrEqual(60);
    expect(outlines).toHaveBeenCalledOnce();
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

test('a cut link is damaged', () => {
  expect(fileOf(linkOf(sample(50)).slice(0, -5)).open(1)).toMatchObject({ reason: 'damaged' });
});

test.each([
  ['UTF-16', (lines) => Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le')],
  ['both encodings', ([a, b]) => Buffer.concat([Buffer.from(`${a}\n`, 'latin1'), Buffer.from(b)])],
  ['lines that end in U+2028', (lines) => Buffer.from(lines.join('\u2028'))],
])('a file in %s has each of its replays', (_name, encode) => {
  const games = [sample(30), sample(30, 2)];
  const file = readGameFile(encode(games.map(timed)));
  expect([file.open(1).path(), file.open(2).path()]).toEqual(games.map((game) => game.path()));
});
