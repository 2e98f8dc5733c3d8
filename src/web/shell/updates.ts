import { Workbox } from 'workbox-window';
import { outdatedNetworks } from '../coach/network-cache.ts';
import { notices } from '../ui/notices.ts';
import { shellText } from '../ui/texts.ts';

/** An update waits until the player asks for it or closes the app, so none breaks in. */
export async function offerUpdates(): Promise<void> {
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('waiting', () => {
    // In every tab, whichever of them asks: the old files are gone from then on.
    workbox.addEventListener('controlling', () => location.reload());
    const action = { label: () => shellText.value.reload, run: () => workbox.messageSkipWaiting() };
    notices.show({ topic: 'update', kind: 'lasting', text: () => shellText.value.updateReady, action });
  });
  await workbox.register({ immediate: true });
  await renewNetworks();
}

/** What worked offline before an update goes on working after it. */
async function renewNetworks(): Promise<void> {
  for (const name of await outdatedNetworks())
    await (await import('../coach/client.ts')).askCoach('keepNetwork', name);
}
