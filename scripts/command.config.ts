// Bundles the command as a few CommonJS files, which Node starts much sooner than a graph of ES modules.
import { execFileSync } from 'node:child_process';
import { chmod } from 'node:fs/promises';
import { defineConfig, type Plugin } from 'vite';

/** This stub stays because Commander loads `child_process`, unused here, for a tenth of every start-up. */
const deferChildProcess: Plugin = {
  name: 'defer-child-process',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === 'node:child_process' && importer?.includes('commander') ? '\0deferred-child-process' : null,
  load: (id) =>
    id === '\0deferred-child-process'
      ? `module.exports = { spawn: (...args) => require('node:child_process').spawn(...args) };`
      : null,
};

const makeExecutable: Plugin = {
  name: 'make-executable',
  writeBundle: () => chmod('dist/cli/tilefold.cjs', 0o755),
};

/** Solves a board in each of the usual ways. Every run adds what it compiled to the launcher's bytecode. */
const keepBytecode: Plugin = {
  name: 'keep-bytecode',
  writeBundle() {
    const script = `process.on('exit', require('./dist/cli/tilefold.cjs').saveBytecode)`;
    const solve = (input: string, ...flags: string[]): unknown =>
      execFileSync(process.execPath, ['-e', script, 'solve', ...flags], { input });
    solve('3\n4 0 4\n2 0 8\n0 2 16\n', '--moves', '10');
    solve('{"board":[[4,0,4],[2,0,8],[0,2,16]],"moves":14}\n', '--batch');
  },
};

export default defineConfig({
  logLevel: 'warn',
  plugins: [deferChildProcess, makeExecutable, keepBytecode],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: {
        tilefold: 'src/cli/launcher.ts',
        main: 'src/cli/main.ts',
        'solver-thread': 'src/node/solver-thread.ts',
        'odds-thread': 'src/node/odds-thread.ts',
      },
      external: /^#networks\//,
      checks: { bundlerTimings: false },
      output: {
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name].cjs',
        codeSplitting: {
          groups: [
            // Each group takes in what it imports: all that a thread needs, then all else that a solve needs.
            { name: 'worker', test: /src[\\/](solver[\\/]threads[\\/]worker|node[\\/]thread-host)/ },
            { name: 'start', test: /src[\\/]cli[\\/](program|commands[\\/]solve)\.ts/ },
          ],
        },
        // Less to parse at every start. Names stay, for profiles and stack traces.
        minify: { mangle: false, compress: { keepNames: { function: true, class: true } } },
        dynamicImportInCjs: false,
      },
    },
  },
});
