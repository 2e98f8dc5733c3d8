// Packs the command for the Judge page, so that `npx` can run its judge from any site that hosts the game.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';

const { version, license, engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const files = {
  'package.json': JSON.stringify({ name: 'tilefold-judge', version, license, engines, bin: 'judge.cjs' }),
  // The other commands need files that are not here.
  'judge.cjs':
    "#!/usr/bin/env node\nprocess.argv.splice(2, 0, 'judge');\nrequire('./dist/cli/tilefold.cjs');\n",
  LICENSE: readFileSync('LICENSE'),
  ...Object.fromEntries(
    readdirSync('dist/cli')
      .filter((name) => !name.endsWith('.bytecode'))
      .map((name) => [`dist/cli/${name}`, readFileSync(`dist/cli/${name}`)]),
  ),
};
const archive = createTar(
  Object.entries(files).map(([name, data]) => ({ name: `package/${name}`, data })),
  { attrs: { mtime: 0, mode: '755' } },
);
// npx keeps a package by its address, so that changes with the contents.
const path = `command/judge-${createHash('sha256').update(archive).digest('hex').slice(0, 6)}.tgz`;

mkdirSync('dist/web/command', { recursive: true });
writeFileSync(`dist/web/${path}`, gzipSync(archive));
writeFileSync('src/web/judge/archive.generated.ts', `export const COMMAND_ARCHIVE = '${path}';\n`);
