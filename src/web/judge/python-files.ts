/** Pyodide's files: fetched at the first Submit of Python, and kept for use offline. */
import glue from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.mjs?url';
import library from 'pyodide/python_stdlib.zip?url';
import type { PythonFiles } from './runtime/protocol.ts';

const CACHE = 'tilefold-python';
/** It only scales the progress. A host that compresses does not tell the size. */
const ABOUT_BYTES = 13_500_000;

/** An address changes with its contents. */
const ADDRESSES = { loader, glue, wasm, library };

/** Plain HTTP and some private windows have no cache storage. The browser's own cache has to do there. */
const openCache = async (): Promise<Cache | undefined> =>
  globalThis.caches?.open(CACHE).catch(() => undefined);

/** `onProgress` hears only of downloads. */
export async function loadPythonFiles(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<PythonFiles> {
  const cache = await openCache();
  let bytes = 0;
  async function load(address: string): Promise<ArrayBuffer> {
    const kept = await cache
      ?.match(address)
      .then((response) => response?.arrayBuffer())
      .catch(() => undefined);
    if (kept) return kept;
    onProgress(0);
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, output) {
        bytes += chunk.length;
        onProgress(Math.min(bytes / ABOUT_BYTES, 1));
        output.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    await cache?.put(address, new Response(file)).catch(() => {});
    return file;
  }
  const files = await Promise.all(
    Object.entries(ADDRESSES).map(async ([name, address]) => [name, await load(address)]),
  );
  for (const { url } of (await cache?.keys()) ?? [])
    if (!Object.values(ADDRESSES).includes(url)) await cache!.delete(url);
  return Object.fromEntries(files);
}

/** For files that do not start. A network's log-in page may have come in their place. */
export async function forgetPythonFiles(): Promise<void> {
  await globalThis.caches?.delete(CACHE).catch(() => {});
}
