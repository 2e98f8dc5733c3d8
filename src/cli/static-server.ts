import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';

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
  readonly cacheControl: string;
  readonly hash: string;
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
      send(asset, request, response);
    }
  });
}

function send(asset: Asset, request: IncomingMessage, response: ServerResponse): void {
  const offered = asset.gzipped ? ['gzip', 'identity'] : ['identity'];
  // A client that refuses everything on offer gets the plain file, as HTTP allows.
  const gzipped = new Negotiator(request).encoding(offered) === 'gzip' && asset.gzipped;
  const body = gzipped || asset.plain;
  const tag = `"${asset.hash}${gzipped ? '-gzip' : ''}"`;
  const caching = { ETag: tag, 'Cache-Control': asset.cacheControl, Vary: 'Accept-Encoding' };
  const keptTags = request.headers['if-none-match'] ?? '';
  if (keptTags === '*' || keptTags.includes(tag)) {
    response.writeHead(304, caching).end();
    return;
  }
  response.writeHead(200, {
    ...caching,
    'Content-Type': asset.type,
    'Content-Length': body.length,
    ...(gzipped && { 'Content-Encoding': 'gzip' }),
  });
  response.end(body);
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
    const hash = createHash('sha256').update(plain).digest('base64url');
    const path = `/${relative(folder, file).replaceAll(sep, '/')}`;
    // The names in assets/ change with their contents.
    const cacheControl = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
    assets.set(path, { type, cacheControl, hash, plain, gzipped });
  }
  return assets;
}
