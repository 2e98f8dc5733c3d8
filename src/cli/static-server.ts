import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

interface Asset {
  readonly type: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer | undefined;
}

/** Serves the files of a folder from memory. A request never names a file, so it cannot reach any other. */
export function createStaticServer(folder: string): Server {
  const assets = loadAssets(folder);
  return createServer((request, response) => {
    const path = request.url!.split('?')[0]!;
    const asset = assets.get(path === '/' ? '/index.html' : path);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!asset) {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    } else {
      const gzipped = /\bgzip\b/.test(String(request.headers['accept-encoding'])) && asset.gzipped;
      const body = gzipped || asset.plain;
      response.writeHead(200, {
        'Content-Type': asset.type,
        'Content-Length': body.length,
        // The names in assets/ change with their contents.
        'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
        Vary: 'Accept-Encoding',
        ...(gzipped && { 'Content-Encoding': 'gzip' }),
      });
      response.end(body);
    }
  });
}

function loadAssets(folder: string): Map<string, Asset> {
  const assets = new Map<string, Asset>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const plain = readFileSync(file);
    const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
    // The coach's networks are compressed already.
    const gzipped = extname(file) === '.bin' ? undefined : gzipSync(plain);
    assets.set(`/${relative(folder, file).replaceAll(sep, '/')}`, { type, plain, gzipped });
  }
  return assets;
}
