import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { createStaticServer } from '../src/cli/static-server.ts';

interface Site {
  readonly url: string;
  close(): void;
}

const PAGES_PATH = '/my/2048/';

/** Serves a built game on loopback, by default on a free port. */
export function serveBuild(folder = 'dist/web', port = 0): Promise<Site> {
  return listen(createStaticServer(folder), port, '/');
}

/** As GitHub Pages would: under a sub-path, with no headers of ours, and hiding what starts with `_` or `.`. */
export async function serveLikePages(): Promise<Site & { readonly requests: readonly string[] }> {
  const send = sirv('dist/web', { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url!;
    requests.push(path);
    if (!path.startsWith(PAGES_PATH) || /\/[_.]/.test(path)) return void response.writeHead(404).end();
    request.url = path.slice(PAGES_PATH.length - 1);
    response.setHeader('Access-Control-Allow-Origin', '*');
    send(request, response);
  });
  return { ...(await listen(server, 0, PAGES_PATH)), requests };
}

async function listen(server: Server, port: number, path: string): Promise<Site> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
