// Ships each network once, as a JSON module: the library imports it, so every bundler finds it, and the game fetches it.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const digests: Record<string, string> = {};

mkdirSync('dist/web/networks', { recursive: true });
for (const file of readdirSync('src/coach/networks').filter((file) => file.endsWith('.bin'))) {
  const name = basename(file, '.bin');
  const weights = readFileSync(`src/coach/networks/${file}`);
  writeFileSync(`dist/web/networks/${name}.json`, JSON.stringify(weights.toString('base64')));
  digests[name] = createHash('sha256').update(weights).digest('hex').slice(0, 8);
}
writeFileSync('src/web/coach/digests.generated.ts', `export const DIGESTS = ${JSON.stringify(digests)};\n`);
