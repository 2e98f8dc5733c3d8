import type { Database } from './database.ts';

const PREFIX = 'tilefold/v1/';

/** The name under which local storage has the time of the last export. */
export const EXPORTED = 'exported';

/** What a browser lends to the store. Tests lend their own. */
export interface Device {
  openDatabase(): Promise<Database>;
  readonly local: WebStorage;
  /** Lasts as long as this tab, reloads included. */
  readonly tab: WebStorage;
  tellOtherTabs(): void;
  /** Calls back when what is stored may have changed behind this tab's back. Returns a function that stops. */
  onOutsideChange(listener: () => void): () => void;
  /** Resolves once work that nobody sees will no longer delay a frame. */
  afterPaint(): Promise<void>;
}

/** Even looking at a kind of storage throws where the browser blocks it. */
export function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** `localStorage` or `sessionStorage` without exceptions: when blocked or full, it just does not remember. */
export class WebStorage {
  readonly #storage: Storage | undefined;

  constructor(storage: () => Storage) {
    this.#storage = unlessBlocked(storage);
  }

  get(name: string): string | undefined {
    return unlessBlocked(() => this.#storage?.getItem(PREFIX + name) ?? undefined);
  }

  set(name: string, value: string): void {
    unlessBlocked(() => this.#storage?.setItem(PREFIX + name, value));
  }

  remove(name: string): void {
    unlessBlocked(() => this.#storage?.removeItem(PREFIX + name));
  }

  namesStartingWith(start: string): string[] {
    const keys = unlessBlocked(() => Object.keys(this.#storage ?? {})) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }
}
