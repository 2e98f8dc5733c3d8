import { notices } from './notices.ts';
import { rewriteAddress, waitingWrites } from './router.ts';

/** Safari lets the address change a hundred times in half a minute. */
const LEAST_INTERVAL_MS = 320;

let writtenAt = -LEAST_INTERVAL_MS;

/** Rewrites the address as soon as a browser allows, which ends any complaint about it. Returns a function that cancels. */
export function rewriteSoon(path: string, onWritten?: () => void): () => void {
  const { hash } = location;
  const write = (): void => {
    cancel();
    // A link was followed meanwhile, and its event is still to come.
    if (location.hash !== hash) return;
    writtenAt = performance.now();
    notices.dismiss('link');
    rewriteAddress(path);
    onWritten?.();
  };
  const timer = setTimeout(write, writtenAt + LEAST_INTERVAL_MS - performance.now());
  const cancel = (): void => {
    clearTimeout(timer);
    waitingWrites.delete(write);
    removeEventListener('beforeunload', cancel);
  };
  waitingWrites.add(write);
  // A reload has taken its address by then, so a later one would be recorded and never opened.
  addEventListener('beforeunload', cancel);
  return cancel;
}
