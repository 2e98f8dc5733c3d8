// Where the networks are kept for use offline. Both the page and the coach's worker look at it.
import type { NetworkName } from '../../coach/registry.ts';
import { DIGESTS } from './digests.generated.ts';

/** Every script is in one folder. As a constant, it keeps the bundler from taking the networks for assets. */
const SCRIPT = import.meta.url;

/** An address changes with its contents. */
export const addressOf = (name: NetworkName): string =>
  new URL(`../networks/${name}.json?${DIGESTS[name]}`, SCRIPT).href;

const nameAt = (address: string): NetworkName | undefined =>
  (Object.keys(DIGESTS) as NetworkName[]).find((name) => address.includes(`/networks/${name}.json?`));

/** Plain HTTP and some private windows have no cache storage. The browser's own cache has to do there. */
export async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open('tilefold-coach').catch(() => undefined);
}

/** Also drops its earlier releases, and networks that are gone. The others stay until they are renewed. */
export async function store(cache: Cache, name: NetworkName, file: Uint8Array<ArrayBuffer>): Promise<void> {
  for (const { url } of await cache.keys()) if ((nameAt(url) ?? name) === name) await cache.delete(url);
  await cache.put(addressOf(name), new Response(file));
}

/** The networks that were kept under an earlier release, and have changed since. */
export async function outdatedNetworks(): Promise<NetworkName[]> {
  const kept = (await (await openCache())?.keys()) ?? [];
  return kept.flatMap(({ url }) => {
    const name = nameAt(url);
    return name && url !== addressOf(name) ? name : [];
  });
}
