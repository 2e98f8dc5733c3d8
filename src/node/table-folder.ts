import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import type { TableStorage } from '../odds/cache.ts';

const TABLE_NAME = /^\d+x\d+-/;
/** A build adds a file many times a second, so a table that has had none for this long has no builder. */
const IDLE_MS = 60 * 60_000;

/** In this platform's folder for caches. `XDG_CACHE_HOME` is honoured everywhere, not only on Linux. */
export function tableFolder(): string {
  const { XDG_CACHE_HOME } = process.env;
  const cache = XDG_CACHE_HOME
    ? join(XDG_CACHE_HOME, 'tilefold')
    : envPaths('tilefold', { suffix: '' }).cache;
  return join(cache, 'odds');
}

/** A folder for each table, and a file for each entry. Other processes may be reading or writing it too. */
export class TableFiles implements TableStorage {
  /** Why the last write failed, for a front end that can tell the user. */
  writeFault: unknown;

  async read(entry: string): Promise<Uint8Array> {
    return readFileSync(join(tableFolder(), entry));
  }

  async write(entry: string, bytes: Uint8Array): Promise<void> {
    const file = join(tableFolder(), entry);
    try {
      // The library would make the folder too, but hide why it cannot.
      mkdirSync(dirname(file), { recursive: true });
      atomically ??= importAtomically();
      // A file that a crash has cut fails its checksum, so nothing is flushed.
      (await atomically).writeFileSync(file, bytes, { fsync: false });
    } catch (error) {
      this.writeFault = error;
      throw error;
    }
  }

  async remove(table: string): Promise<void> {
    rmSync(join(tableFolder(), table), { recursive: true, force: true });
  }

  async list(): ReturnType<TableStorage['list']> {
    const folder = tableFolder();
    return readdirSync(folder)
      .filter((name) => TABLE_NAME.test(name))
      .map((table) => ({ table, isIdle: Date.now() - statSync(join(folder, table)).mtimeMs > IDLE_MS }));
  }
}

let atomically: ReturnType<typeof importAtomically> | undefined;

/** Its import handles every fatal signal and sends it again, which would cut short the host's own handling. */
async function importAtomically(): Promise<typeof import('atomically')> {
  const signals = Object.keys(constants.signals) as NodeJS.Signals[];
  const hosts = new Set(signals.flatMap((signal) => process.listeners(signal)));
  const library = await import('atomically');
  for (const signal of signals)
    for (const listener of process.listeners(signal)) if (!hosts.has(listener)) process.off(signal, listener);
  return library;
}
