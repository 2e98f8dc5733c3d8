// Bundles the command as a few CommonJS files, which Node starts much sooner than a graph of ES modules.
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

export default defineConfig({
  logLevel: 'warn',
  plugins: [deferChildProcess, makeExecutable],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { tilefold: 'src/cli/main.ts', thread: 'src/node/thread.ts' },
      external: /^#networks\//,
      checks: { bundlerTimings: false },
      output: {
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name].cjs',
        codeSplitting: {
          groups: [
            { name: 'rules', test: /src[\\/]rules[\\/]/ },
            { name: 'io', test: /src[\\/]cli[\\/]io[\\/]/ },
          ],
        },
        // Less to parse at every start. Names stay, for profiles and stack traces.
        minify: { mangle: false, compress: { keepNames: { function: true, class: true } } },
        dynamicImportInCjs: false,
      },
    },
  },
});
