// The board's address. It follows a moment late, so the tab keeps the true one beside it.
import { effect } from '@preact/signals';
import type { WebStorage } from '../storage/device.ts';
import { rewriteSoon } from '../ui/address.ts';

const ADDRESS = 'analysis';

/** Where an address leads. The bare `analysis` leads to where the board last stood in this tab. */
export function resumed(tab: WebStorage, path: string): string {
  const [written, latest] = tab.get(ADDRESS)?.split(' ') ?? [];
  return latest && (path === written || /^analysis\/?$/.test(path)) ? latest : path;
}

/** Says whether the board last stood on this game. */
export function forget(tab: WebStorage, gamePath: string): boolean {
  const wasThere = resumed(tab, 'analysis').startsWith(`${gamePath}/`);
  if (wasThere) tab.remove(ADDRESS);
  return wasThere;
}

/** The address that was opened stays until the first change. Returns a function that stops. */
export function keepInAddress(tab: WebStorage, opened: string, addressOf: () => string): () => void {
  let written = opened;
  let unchanged = resumed(tab, opened) === opened ? addressOf() : undefined;
  return effect(() => {
    const address = addressOf();
    tab.set(ADDRESS, `${written} ${address}`);
    if (address === unchanged) return undefined;
    unchanged = undefined;
    return rewriteSoon(address, () => {
      written = address;
      tab.set(ADDRESS, `${address} ${address}`);
    });
  });
}
