import { fromBase64 } from '../../base/base64.ts';
import { readNetwork } from '../../coach/read-network.ts';
import type { NetworkName } from '../../coach/registry.ts';
import type { Network } from '../../coach/weights.ts';
import { DIGESTS } from './digests.generated.ts';

const CACHE_NAME = 'tilefold-coach';
/** A connection that has brought nothing for this long is given up, so that the player can try again. */
const STALL_MS = 20_000;

/** Relative to the worker's script. An address changes with its contents. */
const addressOf = (name: NetworkName): string =>
  new URL(`../networks/${name}.json?${DIGESTS[name]}`, location.href).href;

/** Fetches a network, checks it, and keeps it for use offline. */
export async function loadNetwork(name: NetworkName): Promise<Network> {
  const address = addressOf(name);
  // Plain HTTP and some private windows have no cache storage. The browser's own cache has to do there.
  const cache = await globalThis.caches?.open(CACHE_NAME).catch(() => undefined);
  const kept = await cache
    ?.match(address)
    .then(async (response) => response && readNetwork(new Uint8Array(await response.arrayBuffer())))
    .catch(() => undefined);
  if (kept) return kept;

  const { file, network } = await download(address);
  if (cache) await keep(cache, address, file).catch(() => undefined);
  return network;
}

/** The browser's own cache may hold a damaged copy of an address that has failed. */
const failed = new Set<string>();

async function download(address: string): Promise<{ file: Uint8Array<ArrayBuffer>; network: Network }> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const watchdog = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      output.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(address, {
      cache: failed.has(address) ? 'reload' : 'default',
      signal: stall.signal,
    });
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    const file = fromBase64(await new Response(response.body?.pipeThrough(watchdog)).json());
    return { file, network: await readNetwork(file) };
  } catch (error) {
    failed.add(address);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Also drops the networks of earlier releases. */
async function keep(cache: Cache, address: string, file: Uint8Array<ArrayBuffer>): Promise<void> {
  const current = (Object.keys(DIGESTS) as NetworkName[]).map(addressOf);
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  await cache.put(address, new Response(file));
}
