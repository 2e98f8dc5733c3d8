import { guardDoublePresses } from './input/double-press.ts';
import './ui/theme.css';
import './ui/controls.css';
import './shell/shell.css';
import { render } from 'preact';
import { Session } from './session/session.ts';
import { App } from './shell/App.tsx';
import { browserDevice } from './storage/browser-device.ts';
import { Store } from './storage/store.ts';
import { catchDroppedFiles } from './ui/dropped-files.ts';
import { notices } from './ui/notices.ts';
import { persistSettings } from './ui/settings.ts';

const session = new Session({ store: new Store(browserDevice, notices), notices, clock: Date.now });

Promise.all([session.open(), persistSettings(browserDevice.local)]).then(() => {
  render(<App session={session} />, document.getElementById('app')!);
  guardDoublePresses();
  catchDroppedFiles();
  installForOffline();
});

session.host.store.holdsData.subscribe((holdsData) => {
  if (holdsData)
    import('./shell/persistent-storage.ts')
      .then(({ requestPersistence }) => requestPersistence(session, navigator.storage))
      .catch(() => {});
});

async function installForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register('./sw.js');
    // From then on the code for updates comes out of the cache.
    await navigator.serviceWorker.ready;
    await (await import('./shell/updates.ts')).offerUpdates();
  } catch {
    // Plain HTTP on another host and some private windows have no service workers. The game needs none.
  }
}
