const PREFIX = 'tilefold/v1/';

/** `localStorage` or `sessionStorage` without exceptions: when blocked or full, it just does not remember. */
class SafeStorage {
  readonly #storage: () => Storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get(name: string): string | undefined {
    return this.#attempt((storage) => storage.getItem(PREFIX + name) ?? undefined);
  }

  set(name: string, value: string): void {
    this.#attempt((storage) => storage.setItem(PREFIX + name, value));
  }

  remove(name: string): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + name));
  }

  namesStartingWith(start: string): string[] {
    const keys = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  #attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}

export const local = new SafeStorage(() => localStorage);
export const thisTab = new SafeStorage(() => sessionStorage);
