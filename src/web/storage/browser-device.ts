import { afterPaint } from '../ui/after-paint.ts';
import { openDatabase } from './database.ts';
import { type Device, unlessBlocked, WebStorage } from './device.ts';

/** A channel does not hear itself, so one for the whole tab hears exactly the other tabs. */
const channel = unlessBlocked(() => new BroadcastChannel('tilefold'));

export const browserDevice: Device = {
  openDatabase: () => openDatabase('tilefold'),
  local: new WebStorage(() => localStorage),
  tab: new WebStorage(() => sessionStorage),
  afterPaint,
  tellOtherTabs: () => channel?.postMessage('saved'),

  /** A hidden tab waits until it is in view again. */
  onOutsideChange(listener) {
    const listening = new AbortController();
    const hear = (): void => {
      if (!document.hidden) listener();
    };
    channel?.addEventListener('message', hear, { signal: listening.signal });
    document.addEventListener('visibilitychange', hear, { signal: listening.signal });
    return () => listening.abort();
  },
};
