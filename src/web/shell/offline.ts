import { shellText } from './messages.ts';
import { notify } from './notices.tsx';

/** Caches the whole app. An update waits until the player asks for it or closes the app, so none breaks in. */
export async function installForOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    const offerUpdate = (): void => {
      const { waiting, active } = registration;
      if (!waiting || !active) return;
      const action = { label: () => shellText.value.reload, run: () => switchTo(waiting) };
      notify({ topic: 'update', kind: 'lasting', text: () => shellText.value.updateReady, action });
    };
    const watchInstall = (): void => registration.installing?.addEventListener('statechange', offerUpdate);
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    offerUpdate();
  } catch {
    // Plain HTTP on another host and some private windows have no service workers. The game needs none.
  }
}

function switchTo(worker: ServiceWorker): void {
  // Another tab may have switched already.
  if (worker.state !== 'installed') location.reload();
  worker.addEventListener('statechange', () => worker.state === 'activated' && location.reload());
  worker.postMessage({ type: 'SKIP_WAITING' });
}
