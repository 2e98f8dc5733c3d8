import { createServer, type Server } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';
import sirv, { type RequestHandler } from 'sirv';

/** Serves the files of a folder, as they are at each request, so that a new build needs no new server. */
export function createStaticServer(folder: string): Server {
  // At its default quality of 4, Brotli does worse than gzip.
  const compress = compression({
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } },
  }) as RequestHandler;
  const send = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader('X-Content-Type-Options', 'nosniff');
      // The names in assets/ change with their contents.
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  return createServer((request, response) => {
    // The game asks for no ranges, and sirv throws at one that runs backwards.
    delete request.headers.range;
    compress(request, response, () => send(request, response));
  });
}
