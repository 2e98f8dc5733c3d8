import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createStaticServer } from '../src/cli/static-server.ts';

/** Serves a built game on loopback, by default on a free port. */
export async function serveBuild(folder = 'dist/web', port = 0): Promise<{ url: string; close(): void }> {
  const server = createStaticServer(folder);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
