import 'fake-indexeddb/auto';
import { Library } from '../src/web/games/library.ts';
import { Session } from '../src/web/session/session.ts';
import { openDatabase } from '../src/web/storage/database.ts';
import { WebStorage } from '../src/web/storage/device.ts';
import { Store } from '../src/web/storage/store.ts';
import { Notices } from '../src/web/ui/notices.ts';
import { loadScreenTexts } from '../src/web/ui/texts.ts';

await loadScreenTexts();

let profiles = 0;

function memoryStorage(entries) {
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, value) => Object.assign(entries, { [key]: value }),
    removeItem: (key) => delete entries[key],
  };
  return new WebStorage(() => Object.setPrototypeOf(entries, methods));
}

/** A browser profile in memory: one database and one local storage, and any number of tabs. */
export function newBrowser(localEntries = {}) {
  const name = `profile-${++profiles}`;
  const local = memoryStorage({ ...localEntries });
  const tabs = [];
  let now = Date.UTC(2026, 11, 25, 12);

  /** `changes` replaces parts of the device. A deaf tab hears nothing of the others. */
  function newTab({ deaf = false, ...changes } = {}) {
    const listeners = new Set();
    const heard = [];
    const device = {
      openDatabase: () => openDatabase(name),
      local,
      tab: memoryStorage({}),
      afterPaint: async () => {},
      tellOtherTabs: () => {
        for (const other of tabs) if (other !== tab) other.hear();
      },
      onOutsideChange(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      ...changes,
    };
    const notices = new Notices();
    const store = new Store(device, notices);
    const host = { store, notices, clock: () => ++now };
    const session = new Session(host);
    const tab = {
      ...host,
      session,
      library: Library.of(session),
      hear: () => deaf || heard.push(...[...listeners].map((listener) => listener())),
      settled: () => Promise.all([store.settled(), ...heard.splice(0)]),
      told: () => notices.showing.value.map(({ text }) => text()).join(' '),
      act: () => notices.showing.value.findLast(({ action }) => action).action.run(),
      async play(path) {
        for (const direction of path) session.move(direction);
        await settle();
      },
      /** The tab dies at once, and opens again with its own storage. */
      reload() {
        tabs.splice(tabs.indexOf(tab), 1);
        return openTab({ tab: device.tab });
      },
      exported: async () => JSON.parse(await tab.library.export()),
      import: (text) => tab.library.import([new File([text], 'games.json')]),
    };
    tabs.push(tab);
    return tab;
  }

  async function openTab(changes) {
    const tab = newTab(changes);
    await tab.session.open();
    return tab;
  }

  /** Waits for the saves, and then for the tabs that hear of them. */
  async function settle() {
    const living = tabs.filter(({ store }) => store.device.afterPaint !== never);
    for (let pass = 0; pass < 2; pass++) await Promise.all(living.map((tab) => tab.settled()));
  }

  async function fill(entriesByStore) {
    const database = await openDatabase(name);
    for (const [store, entries] of Object.entries(entriesByStore))
      for (const [key, value] of entries) await database.put(store, value, key);
    database.close();
  }

  return { name, local, newTab, openTab, settle, fill, wait: (ms) => (now += ms) };
}

/** As `afterPaint`, it makes a tab that dies before any of its writes reaches the database. */
export const never = () => new Promise(() => {});
