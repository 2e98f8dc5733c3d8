import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { TableStorage } from '../odds/cache.ts';
import { replaceFile } from './replace-file.ts';

const TABLE_NAME = /^\d+x\d+-/;
/** A build adds a file many times a second, so a table that has had none for this long has no builder. */
const IDLE_MS = 60 * 60_000;

/** In this platform's folder for caches. `XDG_CACHE_HOME` is honoured everywhere, not only on Linux. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME } = process.env;
  return XDG_CACHE_HOME ? join(XDG_CACHE_HOME, 'tilefold') : envPaths('tilefold', { suffix: '' }).cache;
}

export function tableFolder(): string {
  return join(cacheFolder(), 'odds');
}

/** A folder for each table, and a file for each entry. Other processes may be reading or writing it too. */
export class TableFiles implements TableStorage {
  /** Why the last write failed, for a front end that can tell the user. */
  writeFault: unknown;

  async read(entry: string): Promise<Uint8Array> {
    return readFileSync(join(tableFolder(), entry));
  }

  async write(entry: string, bytes: Uint8Array): Promise<void> {
    try {
      // A file that a power cut has shortened fails its checksum, so nothing is flushed.
      replaceFile(join(tableFolder(), entry), bytes, { flush: false });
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
