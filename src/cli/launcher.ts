#!/usr/bin/env node
/**
 * Loads the files that every run needs as `require` would, but with the bytecode that the build kept for them.
 * Compiling would otherwise take longer than solving a typical board.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Bytecode suits only the Node that made it. Any other finds none, and compiles the source. */
const BYTECODE = `.${process.version}-${process.platform}-${process.arch}.bytecode`;

const scripts = new Map<string, Script>();
/** The files that load later are left to Node, because a `Script` cannot `import()` a network. */
let isStarting = true;

function load(name: string): unknown {
  if (!isStarting || !name.startsWith('./')) return require(name);
  const filename = join(__dirname, name);
  const known = require.cache[filename];
  if (known) return known.exports;
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const cachedData = existsSync(filename + BYTECODE) ? readFileSync(filename + BYTECODE) : undefined;
  const script = new Script(source, { filename, cachedData });
  const exports = {};
  scripts.set(filename, script);
  require.cache[filename] = { id: filename, filename, loaded: true, exports } as NodeJS.Module;
  script.runInThisContext()(exports, load, filename, __dirname);
  return exports;
}

/** Keeps the bytecode of every function that has run. */
export function saveBytecode(): void {
  for (const [filename, script] of scripts) writeFileSync(filename + BYTECODE, script.createCachedData());
}

load('./main.cjs');
isStarting = false;
