import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadShipped } from '../../../testbed/networks.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { workerOf } from '../../../tests/worker.ts';
import { Coach } from '../../coach/coach.ts';
import { encodeLayer } from '../../odds/layer.ts';
import { connectTo } from '../engine/connect.ts';
import { Notices } from '../ui/notices.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { coachService } from './service.ts';
import { TableDatabase } from './table-database.ts';
import { Tables } from './tables.ts';

await loadScreenTexts();

const SMALL = { rows: 2, columns: 2 };
const NEW_3X3 = '2 0 0/0 0 0/0 0 2';
const ENDGAME = '2 0 0 2/0 4 8 16/128 256 512 1024/16384 8192 4096 2048';
const ESTIMATE = expect.objectContaining({ estimate: true });

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
});

/** A page with its worker. */
function openTab() {
  const database = new TableDatabase();
  const coach = new Coach(loadShipped, { storage: database });
  const ask = connectTo(() => workerOf(coachService(coach, database)));
  const notices = new Notices();
  const channel = new BroadcastChannel('tables');
  onTestFinished(() => channel.close());
  return {
    ask,
    database,
    tables: new Tables(ask, notices, channel),
    told: () => notices.showing.value.map(({ text }) => text()).join(),
    hearsNews: () => new Promise((resolve) => channel.addEventListener('message', resolve)),
    odds: (board, target, mayTakeLong = false) => ask('odds', { board: grid(board), target, mayTakeLong }),
  };
}

/** A lock that another tab never gives up. */
const waitForEver = (_table, signal) =>
  new Promise((_, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
  });

describe('a hint', () => {
  test('on 3×3 is exact late in the game, and before that an estimate, with no table built', async () => {
    const { ask } = openTab();
    const hint = (board) => ask('hint', { board: grid(board), ms: 20 });
    expect(await hint('1024 512 256/32 64 128/4 2 0')).toMatchObject({ estimate: false });
    expect([await hint(NEW_3X3), await ask('tableBytes')]).toEqual([ESTIMATE, 0]);
  });

  test('that is aborted while it is being solved is an estimate', async () => {
    const { ask, database } = openTab();
    database.lock = waitForEver;
    const stopping = new AbortController();
    const control = { signal: stopping.signal, onProgress: () => stopping.abort() };
    expect(await ask('hint', { board: grid('2 0 0 0/0 0 0 2'), ms: 0 }, control)).toEqual(ESTIMATE);
  });
});

describe('a request for odds', () => {
  test.each([
    [ENDGAME, 128, { kind: 'odds', hint: { target: 128, kept: 8, estimate: false } }],
    ['2 0 0 0/0 0 0 0/2 256 512 1024', 256, { kind: 'takes-long' }],
    [NEW_3X3, 512, { kind: 'refused', reason: 'needs-table' }],
    [ENDGAME, 8192, { kind: 'refused', reason: 'too-large' }],
    ['2 0 0 0 0/0 0 0 0 2', 64, { kind: 'refused', reason: 'size' }],
  ])('on %s for %i gets %j', async (board, target, reply) => {
    expect(await openTab().odds(board, target)).toMatchObject(reply);
  });

  test('removes a large table that is damaged, and does not build it unasked', async () => {
    const { ask, database, odds } = openTab();
    const index = { keys: Uint32Array.of(4), values: Float32Array.of(9) };
    await database.write('3x3-score/index', encodeLayer('3x3-score/index', index));
    expect(await ask('hasTable', { rows: 3, columns: 3 })).toBe(true);
    expect(await odds(NEW_3X3, undefined, true)).toEqual({ kind: 'refused', reason: 'needs-table' });
    expect([await ask('hasTable', { rows: 3, columns: 3 }), await database.list()]).toEqual([false, []]);
  });
});

describe('a table', () => {
  test('is built for every tab, and removed for every tab', async () => {
    const [tab, other] = [openTab(), openTab()];
    await Promise.all([tab.tables.build(SMALL), other.hearsNews()]);
    expect([tab.told(), tab.tables.building.value]).toEqual(['The table of exact odds is ready.', undefined]);
    expect(await other.ask('hasTable', SMALL)).toBe(true);
    expect(await other.ask('tableBytes')).toBeGreaterThan(0);

    await Promise.all([tab.tables.removeAll(), other.hearsNews()]);
    expect([await other.ask('hasTable', SMALL), await other.ask('tableBytes')]).toEqual([false, 0]);
    expect([tab.tables.revision.value, other.tables.revision.value]).toEqual([2, 2]);
  });

  test('lasts as long as its tab if the storage is blocked, and says so', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const { tables, ask, told } = openTab();
    await tables.build(SMALL);
    expect([told(), await ask('hasTable', SMALL)]).toEqual([
      expect.stringContaining('full or blocked'),
      true,
    ]);
    expect(await ask('tableBytes')).toBeGreaterThan(0);
    await tables.removeAll();
    expect([told(), await ask('hasTable', SMALL)]).toEqual(['', false]);
  });

  test('can be cancelled while it waits for another tab, with no complaint', async () => {
    const { tables, database, told } = openTab();
    database.lock = waitForEver;
    const building = tables.build(SMALL);
    tables.building.value.cancel();
    await building;
    expect([told(), tables.building.value, await database.list()]).toEqual(['', undefined, []]);
  });

  test('is idle only if there are locks, and no tab holds its own', async () => {
    const { database } = openTab();
    for (const entry of ['2x4-score/8', '3x3-score/8']) await database.write(entry, new Uint8Array(1));
    const idle = async () => (await database.list()).map(({ isIdle }) => isIdle);
    expect(await idle()).toEqual([false, false]);
    vi.stubGlobal('navigator', {
      locks: { query: async () => ({ held: [{ name: 'tilefold-odds/3x3-score' }] }) },
    });
    expect(await idle()).toEqual([true, false]);
  });
});
