import { describe, expect, test } from 'vitest';
import { grid } from '../../tests/arbitraries.ts';
import { Odds } from './odds.ts';

function memoryStorage(entries = new Map()) {
  const storage = {
    entries,
    reads: [],
    writes: [],
    /** The tables that someone else is writing. */
    busy: [],
    async read(entry) {
      storage.reads.push(entry);
      return entries.get(entry);
    },
    async write(entry, bytes) {
      storage.writes.push(entry);
      entries.set(entry, bytes);
    },
    async remove(table) {
      for (const entry of entries.keys()) if (entry.startsWith(`${table}/`)) entries.delete(entry);
    },
    tables: () => [...new Set([...entries.keys()].map((entry) => entry.split('/')[0]))],
    list: async () => storage.tables().map((table) => ({ table, isIdle: !storage.busy.includes(table) })),
  };
  return storage;
}

const refuse = () => Promise.reject(new Error('refused'));

describe('a table that is asked for', async () => {
  const TABLE = { rows: 2, columns: 3 };
  const EARLY = grid('2 4 0/0 0 2');
  const LAYER = '2x3-score/8';
  const built = memoryStorage();
  await new Odds({ storage: built }).buildTable(TABLE);
  const copy = () => memoryStorage(new Map(built.entries));
  const truth = await new Odds({ storage: copy() }).values(EARLY);

  test('answers a new engine from one layer, and is not built again', async () => {
    const storage = copy();
    const odds = new Odds({ storage });
    expect(await odds.hasTable({ rows: 3, columns: 2 })).toBe(true);
    expect(await odds.forecast(EARLY)).toMatchObject({ afterstates: 0 });
    expect(await odds.values(EARLY)).toEqual(truth);
    expect(storage.reads).toEqual(['2x3-score/index', LAYER]);
    expect([await odds.buildTable(TABLE), storage.writes]).toEqual([true, []]);
    expect(await odds.hasTable({ ...TABLE, target: 64 })).toBe(false);
  });

  test('is written once for two requests at a time', async () => {
    const storage = memoryStorage();
    const odds = new Odds({ storage });
    await Promise.all([odds.buildTable(TABLE), odds.buildTable(TABLE)]);
    expect(storage.writes).toEqual(built.writes);
  });

  test('keeps no question waiting, and is not built if another has built it meanwhile', async () => {
    const storage = memoryStorage();
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const odds = new Odds({ storage: { ...storage, lock: (_table, _signal, work) => released.then(work) } });
    const shares = [];
    const building = odds.buildTable(TABLE, { onProgress: (share) => shares.push(share) });
    expect(Object.keys(await odds.values(grid('2 0/0 2')))).toHaveLength(4);
    for (const [entry, bytes] of built.entries) storage.entries.set(entry, bytes);
    release();
    expect([await building, shares, storage.writes]).toEqual([true, [], []]);
  });

  test.each([
    ['a changed bit', LAYER, (bytes) => bytes.with(20, bytes[20] ^ 1)],
    ['another layer in its place', LAYER, () => built.entries.get('2x3-score/10')],
    ['a lost layer', LAYER, () => undefined],
    ['a cut index', '2x3-score/index', (bytes) => bytes.subarray(0, 9)],
  ])('counts as missing after %s, and is built again', async (_name, entry, damage) => {
    const storage = copy();
    storage.entries.set(entry, damage(storage.entries.get(entry)));
    const odds = new Odds({ storage });
    expect((await odds.values(EARLY)).L).toBeCloseTo(truth.L, 3);
    expect([await odds.hasTable(TABLE), await new Odds({ storage }).hasTable(TABLE)]).toEqual([false, false]);
    await odds.buildTable(TABLE);
    expect(Buffer.compare(storage.entries.get(entry), built.entries.get(entry))).toBe(0);
  });

  test.each([
    [
      'fills up',
      (storage) => ({ write: (...args) => (storage.writes.length < 20 ? storage.write(...args) : refuse()) }),
    ],
    ['is blocked', () => ({ read: refuse, write: refuse, remove: refuse, list: refuse })],
    [
      'is damaged and cannot be changed',
      () => ({
        read: async (entry) => (entry === LAYER ? undefined : built.entries.get(entry)),
        write: refuse,
        remove: refuse,
      }),
    ],
  ])('is held in memory, until it is removed, if the storage %s', async (_name, faultsOf) => {
    const storage = memoryStorage();
    const odds = new Odds({ storage: { ...storage, ...faultsOf(storage) } });
    await odds.values(EARLY);
    expect([await odds.buildTable(TABLE), storage.tables()]).toEqual([false, []]);
    odds.cache.forget();
    expect(await odds.values(EARLY)).toEqual(truth);
    expect(odds.cache.unstoredBytes).toBe(Buffer.concat([...built.entries.values()]).length);
    await odds.cache.clear();
    expect(odds.cache.unstoredBytes).toBe(0);
  });

  test.each([
    ['forward', 0],
    ['backward', 20],
  ])('leaves nothing after a stop in the %s sweep, and the engine goes on', async (_name, writes) => {
    const storage = memoryStorage();
    const odds = new Odds({ storage });
    let checks = 0;
    const throwIfAborted = () => {
      if (++checks > 30 && storage.writes.length >= writes) throw new Error('stopped');
    };
    await expect(odds.buildTable(TABLE, { signal: { throwIfAborted } })).rejects.toThrow('stopped');
    expect([storage.writes.length, storage.tables(), await odds.hasTable(TABLE)]).toEqual([
      writes,
      [],
      false,
    ]);
    await odds.buildTable(TABLE);
    expect(await odds.values(EARLY)).toEqual(truth);
  });

  test('clears away unfinished tables first, unless they are being written', async () => {
    const storage = copy();
    for (const entry of ['3x3-score/8', '3x3-512/8']) storage.entries.set(entry, new Uint8Array(9));
    storage.busy.push('3x3-512');
    const odds = new Odds({ storage });
    await odds.buildTable({ rows: 2, columns: 2 });
    expect(storage.tables()).toEqual(['2x3-score', '3x3-512', '2x2-score']);
    await odds.cache.clear();
    expect([storage.tables(), await odds.hasTable(TABLE)]).toEqual([[], false]);
  });
});

describe('a table that a question needs', async () => {
  const EARLY = grid('2 4 0 0/0 0 2 0');
  /** Its table is a quarter of that for the score. */
  const target = 256;
  const built = memoryStorage();
  const shares = [];
  const truth = await new Odds({ storage: built }).values(EARLY, {
    target,
    onProgress: (share) => shares.push(share),
  });
  const copy = () => memoryStorage(new Map(built.entries));

  test('is built with rising progress, but not for a late position', async () => {
    expect([built.tables(), shares[0]]).toEqual([['2x4-256'], 0]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b).filter((share) => share <= 1));
    const storage = memoryStorage();
    await new Odds({ storage }).values(grid('128 64 32 0/2 4 0 0'), { target });
    expect(storage.writes).toEqual([]);
  });

  test('serves a board that no game reaches', async () => {
    const board = grid('16 16 16 16/16 16 16 16');
    const odds = new Odds({ storage: copy() });
    expect((await odds.forecast(board, target)).afterstates).toBeGreaterThan(0);
    const values = await odds.values(board, { target, mostAfterstates: 5000 });
    for (const [direction, value] of Object.entries(await new Odds().values(board, { target })))
      expect(values[direction]).toBeCloseTo(value, 6);
  });

  test('is mended once for two questions at a time', async () => {
    const storage = copy();
    storage.entries.delete('2x4-256/8');
    const odds = new Odds({ storage });
    const ask = () => odds.values(EARLY, { target });
    expect(await Promise.all([ask(), ask()])).toEqual([truth, truth]);
    expect(storage.writes).toEqual(built.writes);
  });

  test('is built again in memory if the storage drops what it is given', async () => {
    const odds = new Odds({ storage: { ...memoryStorage(), write: async () => {} } });
    expect(await odds.values(EARLY, { target })).toEqual(truth);
    expect(await odds.hasTable({ rows: 2, columns: 4, target })).toBe(true);
  });
});
