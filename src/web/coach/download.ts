import { fromBase64 } from '../../base/base64.ts';
import { readNetwork } from '../../coach/read-network.ts';
import type { NetworkName } from '../../coach/registry.ts';
import type { Network } from '../../coach/weights.ts';
import { addressOf, openCache, store } from './network-cache.ts';

/** A connection that has brought nothing for this long is given up, so that the player can try again. */
const STALL_MS = 20_000;

/** A hint that comes while its network is being fetched ahead waits for the same download. */
const loading = new Map<NetworkName, Promise<Network>>();

/** Fetches a network, checks it, and keeps it for use offline. */
export function loadNetwork(name: NetworkName): Promise<Network> {
  if (!loading.has(name))
    loading.set(
      name,
      readOrDownload(name).finally(() => loading.delete(name)),
    );
  return loading.get(name)!;
}

/** Fetches a network ahead of its use. A failure is left for that use to report. */
export async function keepNetwork(name: NetworkName): Promise<void> {
  try {
    const cache = await openCache();
    if (cache && !(await cache.match(addressOf(name)))) await loadNetwork(name);
  } catch {}
}

async function readOrDownload(name: NetworkName): Promise<Network> {
  const address = addressOf(name);
  const cache = await openCache();
  const kept = await cache
    ?.match(address)
    .then(async (response) => response && readNetwork(new Uint8Array(await response.arrayBuffer())))
    .catch(() => undefined);
  if (kept) return kept;

  const { file, network } = await download(address);
  if (cache) await store(cache, name, file).catch(() => undefined);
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
