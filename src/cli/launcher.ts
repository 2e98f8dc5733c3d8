#!/usr/bin/env node
/**
 * Loads the command's files as `require` would, but with the bytecode that the build kept for them. Compiling would
 * otherwise take longer than solving a typical board.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** Bytecode suits only the Node that made it. Any other finds none, and compiles the source. */
const BYTECODE = `.${process.version}-${process.platform}-${process.arch}.bytecode`;

const loaded = new Map<string, { readonly script: Script; readonly exports: object }>();

/** As `require`, for a file of the bundle or for anything else. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const filename = __dirname + name.slice(1);
  const known = loaded.get(filename);
  if (known) return known.exports;
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const cachedData = existsSync(filename + BYTECODE) ? readFileSync(filename + BYTECODE) : undefined;
  const script = new Script(source, { filename, cachedData });
  const exports = {};
  loaded.set(filename, { script, exports });
  script.runInThisContext()(exports, load, filename, __dirname);
  return exports;
}

/** Keeps the bytecode of every function that has run. */
export function saveBytecode(): void {
  for (const [filename, { script }] of loaded) writeFileSync(filename + BYTECODE, script.createCachedData());
}

load('./main.cjs');
