/** A channel does not hear itself, so one for the whole tab hears exactly the other tabs. */
const channel = new BroadcastChannel('tilefold');

export function tellOtherTabs(): void {
  channel.postMessage('saved');
}

/**
 * Calls back when what is stored may have changed behind this tab's back: another tab has saved, or this one
 * has come into view again. Returns a function that stops.
 */
export function onOutsideChange(listener: () => void): () => void {
  const listening = new AbortController();
  const hear = (): void => {
    if (!document.hidden) listener();
  };
  channel.addEventListener('message', hear, { signal: listening.signal });
  document.addEventListener('visibilitychange', hear, { signal: listening.signal });
  return () => listening.abort();
}
