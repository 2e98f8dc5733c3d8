import { Mutex } from '../base/mutex.ts';
import type { Control } from '../base/time-slices.ts';
import { decodeLayer, encodeLayer, type Layer } from './layer.ts';
import type { OddsThreads } from './partner.ts';
import { isSolvedWhole, type Subgame } from './question.ts';
import { Table } from './table.ts';
import type { Variant } from './variant.ts';

/**
 * Where whole tables outlive the process or the page. A table is an entry for each layer, about a thousand of up
 * to a third of a megabyte, such as `3x3-score/512`, and then `3x3-score/index`, which makes it count as built.
 * The index is a layer too: its keys are the layers' sums, and its values their sizes.
 *
 * It need not be reliable. Every entry is checked when it is read, any may vanish, and all but `lock` may reject.
 * Two writers of one entry write the same bytes.
 */
export interface TableStorage {
  read(entry: string): Promise<Uint8Array | undefined>;
  /** Replaces an entry at one stroke. */
  write(entry: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  remove(table: string): Promise<void>;
  /** The tables that have any entry. One is idle if nobody can be writing it. */
  list(): Promise<{ readonly table: string; readonly isIdle: boolean }[]>;
  /** Keeps others from building the table meanwhile. Without it, they only repeat the work. */
  lock?<Result>(table: string, signal: Control['signal'], work: () => Promise<Result>): Promise<Result>;
}

/** What a platform gives exact odds. */
export interface OddsHost {
  /** With none, or one that fails, a whole table stays in memory: 25 MB for 2×4, and 230 MB for 3×3. */
  readonly storage?: TableStorage | undefined;
  readonly threads?: OddsThreads | undefined;
}

/** Before new work, the least recent tables are dropped until the others take no more than this. */
export const IDLE_BYTES = 32 * 2 ** 20;
const MOST_TABLES = 64;
/** A review or a game reads each layer several times in a row, and then never again. */
const RECENT_LAYERS = 8;

const ignore = (): undefined => undefined;

/** Every table that is known, in memory or in a storage. */
export class TableCache {
  readonly #storage: TableStorage | undefined;
  readonly #threads: OddsThreads | undefined;
  /** By the variant's name, the least recently used first. */
  readonly #tables = new Map<string, Table>();
  readonly #locks = new Map<string, Mutex>();
  /** A table that a player waited for and that could not be stored. It is never dropped to make room. */
  #pinned: WholeTable | undefined;

  constructor({ storage, threads }: OddsHost) {
    this.#threads = threads;
    this.#storage = storage;
  }

  /** Of the whole tables that could not be stored. */
  get unstoredBytes(): number {
    const wholes = new Set([this.#pinned, ...[...this.#tables.values()].map(({ whole }) => whole)]);
    return [...wholes].reduce((total, whole) => total + (whole?.bytes ?? 0), 0);
  }

  /** An empty one, if nothing is known. */
  tableOf(variant: Variant): Table {
    const table = this.#tables.get(variant.name) ?? new Table(variant, this.#wholeOf(variant), this.#threads);
    this.#tables.delete(variant.name);
    this.#tables.set(variant.name, table);
    return table;
  }

  /** Builds the table of a whole game, unless it is built. Stopped work leaves nothing behind. */
  async build(game: Subgame, control: Control, { pin = false, store = true } = {}): Promise<WholeTable> {
    const { variant } = game;
    await this.removeAbandoned();
    return this.#exclusively(variant.name, control.signal, async () => {
      const known = this.tableOf(variant).whole!;
      if (await known.isBuilt()) return known;
      control.onProgress?.(0);
      // Two large tables in memory would be too much for a phone.
      if (pin) this.#pinned = undefined;
      this.#tables.delete(variant.name);
      this.makeRoomFor(variant);
      const whole = new WholeTable(variant.name, store ? this.#storage : undefined);
      const table = new Table(variant, whole, this.#threads);
      try {
        await table.buildWhole(game, control);
      } catch (error) {
        await this.#removeUnlessBuilt(variant.name);
        throw error;
      }
      this.#tables.set(variant.name, table);
      if (pin && !whole.isStored) this.#pinned = whole;
      return whole;
    });
  }

  makeRoomFor({ name }: Variant): void {
    const others = [...this.#tables].filter(([other]) => other !== name).reverse();
    let total = 0;
    for (const [index, [other, table]] of others.entries()) {
      const bytes = table.bytes + (table.whole?.bytes ?? 0);
      if (total + bytes > IDLE_BYTES || index >= MOST_TABLES) this.#tables.delete(other);
      else total += bytes;
    }
  }

  /** Drops what it knows of the storage, for when someone else has built or removed a table there. */
  forget(): void {
    this.#tables.clear();
  }

  /** Removes what killed builds have left, and tables of other versions. */
  async removeAbandoned(): Promise<void> {
    for (const { table, isIdle } of await this.#list()) if (isIdle) await this.#removeUnlessBuilt(table);
  }

  /** Removes every table. It waits for those that are being written. */
  async clear(): Promise<void> {
    for (const { table } of await this.#list())
      await this.#exclusively(table, undefined, () => this.#storage!.remove(table));
    this.#pinned = undefined;
    this.forget();
  }

  #wholeOf(variant: Variant): WholeTable | undefined {
    if (this.#pinned?.name === variant.name) return this.#pinned;
    return isSolvedWhole(variant) ? new WholeTable(variant.name, this.#storage) : undefined;
  }

  async #list(): ReturnType<TableStorage['list']> {
    return (await this.#storage?.list().catch(ignore)) ?? [];
  }

  async #removeUnlessBuilt(name: string): Promise<void> {
    const stored = new WholeTable(name, this.#storage);
    if (!(await stored.isBuilt())) await stored.remove();
  }

  #exclusively<Result>(
    name: string,
    signal: Control['signal'],
    work: () => Promise<Result>,
  ): Promise<Result> {
    const lock = this.#locks.get(name) ?? new Mutex();
    this.#locks.set(name, lock);
    return lock.run(signal, () => this.#storage?.lock?.(name, signal, work) ?? work());
  }
}

/** A stored table has lost a layer, and has been removed. */
export class DamagedTable extends Error {}

/** The layers of every game from the usual start. They are in the storage or, if that fails, all in memory. */
export class WholeTable {
  readonly name: string;
  /** Of the entries in memory. */
  bytes = 0;
  #storage: TableStorage | undefined;
  #isBuilt = false;
  /** The size of each layer, by its sum. */
  readonly #counts = new Map<number, number>();
  readonly #unstored = new Map<string, Uint8Array>();
  readonly #recent = new Map<number, Layer>();

  constructor(name: string, storage: TableStorage | undefined) {
    this.name = name;
    this.#storage = storage;
  }

  get isStored(): boolean {
    return this.#storage !== undefined;
  }

  /** Someone else may have built it since the last call. */
  async isBuilt(): Promise<boolean> {
    if (this.#isBuilt) return true;
    const index = await this.#read('index');
    for (const [place, sum] of index?.keys.entries() ?? []) this.#counts.set(sum, index!.values[place]!);
    this.#isBuilt = this.#counts.size > 0;
    return this.#isBuilt;
  }

  /** Undefined if the table has no such layer. Throws `DamagedTable` if it should have. */
  async layerAt(sum: number): Promise<Layer | undefined> {
    const count = this.#counts.get(sum);
    if (count === undefined) return undefined;
    const layer = this.#recent.get(sum) ?? (await this.#read(sum));
    if (layer?.keys.length !== count) {
      await this.remove();
      throw new DamagedTable();
    }
    this.#recent.set(sum, layer);
    if (this.#recent.size > RECENT_LAYERS) this.#recent.delete(this.#recent.keys().next().value!);
    return layer;
  }

  async add(sum: number, layer: Layer): Promise<void> {
    await this.#write(sum, layer);
    this.#counts.set(sum, layer.keys.length);
  }

  async finish(): Promise<void> {
    const keys = Uint32Array.from(this.#counts.keys()).sort();
    await this.#write('index', { keys, values: Float32Array.from(keys, (sum) => this.#counts.get(sum)!) });
    this.#isBuilt = true;
  }

  async remove(): Promise<void> {
    this.#isBuilt = false;
    this.#counts.clear();
    await this.#leaveStorage();
  }

  /** It never looks there again, since a storage that cannot be changed would still call the table built. */
  async #leaveStorage(): Promise<void> {
    const storage = this.#storage;
    this.#storage = undefined;
    await storage?.remove(this.name).catch(ignore);
  }

  async #read(part: number | 'index'): Promise<Layer | undefined> {
    const entry = `${this.name}/${part}`;
    const bytes = this.#unstored.get(entry) ?? (await this.#storage?.read(entry).catch(ignore));
    return bytes && decodeLayer(entry, bytes);
  }

  async #write(part: number | 'index', layer: Layer): Promise<void> {
    const entry = `${this.name}/${part}`;
    const bytes = encodeLayer(entry, layer);
    await this.#storage?.write(entry, bytes).catch(() => this.#moveToMemory());
    if (!this.#storage) this.#hold(entry, bytes);
  }

  /** Half a table is of no use to anyone later, and saved games need the space that it took. */
  async #moveToMemory(): Promise<void> {
    for (const sum of this.#counts.keys()) {
      const entry = `${this.name}/${sum}`;
      const bytes = await this.#storage!.read(entry).catch(ignore);
      if (bytes) this.#hold(entry, bytes);
    }
    await this.#leaveStorage();
  }

  #hold(entry: string, bytes: Uint8Array): void {
    this.#unstored.set(entry, bytes);
    this.bytes += bytes.length;
  }
}
