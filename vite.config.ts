import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The policy goes in the page itself, so that it holds on hosts that send no headers. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(indented) {
      const html = indented.replace(/^ +/gm, '');
      const inlineScripts = Array.from(html.matchAll(/<script>(.*?)<\/script>/gs), ([, code]) => {
        return `'sha256-${createHash('sha256').update(code!).digest('base64')}'`;
      });
      const policy = [
        "default-src 'none'",
        `script-src 'self' 'wasm-unsafe-eval' ${inlineScripts.join(' ')}`,
        ...['style', 'img', 'manifest', 'child', 'connect'].map((kind) => `${kind}-src 'self'`),
        "base-uri 'none'",
        "form-action 'none'",
      ].join('; ');
      return html.replace(
        /<meta charset.*?>/,
        `$&\n<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
      );
    },
  },
};

/** This patch stays because Vite's own preloader, at 0.6 kB more, would take the first screen over its budget. */
const lightImports: Plugin = {
  name: 'light-imports',
  apply: 'build',
  transform: {
    filter: { id: /^\0vite\/preload-helper/ },
    handler: () => "export { __vitePreload } from '/ui/import-with-styles.ts';",
  },
};

/** A module goes whole into one chunk, so the first screen would carry the schemas that only later screens use. */
const ownValibot: Plugin = {
  name: 'own-valibot',
  apply: 'build',
  enforce: 'pre',
  async resolveId(id, importer = '') {
    if (id !== 'valibot' || !/(format.json|game.record|storage.patch)\.ts$/.test(importer)) return null;
    return `${(await this.resolve(id, importer))!.id}?first-screen`;
  },
};

/** Pyodide's package has no licence text for Vite to copy. */
const pythonLicenses: Plugin = {
  name: 'python-licenses',
  apply: 'build',
  writeBundle({ dir }) {
    const { version } = JSON.parse(readFileSync('node_modules/pyodide/package.json', 'utf8'));
    const notices = readFileSync('scripts/python-licenses.txt', 'utf8').replaceAll('VERSION', version);
    appendFileSync(`${dir}/licenses.txt`, `\n${notices}`);
  },
};

/** Otherwise every build warns of the minifier's time. */
const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the build run from any sub-path.
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/web',
    // The networks and the judge's archive are there already.
    emptyOutDir: false,
    assetsInlineLimit: 0,
    // The list of chunks to preload would weigh on the first screen, and the service worker soon has them all.
    modulePreload: false,
    // Slower than the default minifier, but the first screen comes out 2% lighter.
    minify: 'terser',
    terserOptions: { ecma: 2020, compress: { passes: 3, unsafe_arrows: true } },
    // The first screen holds the name of every chunk and style sheet that it may fetch, so those are short.
    rolldownOptions: {
      ...rolldownOptions,
      output: {
        // GitHub Pages hides a file whose name starts with `_`, as one in 64 would by default.
        hashCharacters: 'hex',
        chunkFileNames: 'assets/[hash:7].js',
        assetFileNames: ({ names }) =>
          `assets/${names[0]?.endsWith('.css') ? '[hash:7]' : '[name]-[hash]'}[extname]`,
      },
    },
    // As plain text, which a browser shows where it would download Markdown.
    license: { fileName: 'licenses.txt' },
  },
  worker: { format: 'es', rolldownOptions },
  plugins: [
    contentSecurityPolicy,
    lightImports,
    ownValibot,
    pythonLicenses,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Tilefold',
        short_name: 'Tilefold',
        description: 'Play 2048, and solve it exactly.',
        display: 'standalone',
        background_color: '#f6f3ec',
        theme_color: '#f6f3ec',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        // Python's files have other endings. The Judge page keeps them once it has needed them.
        globPatterns: ['**/*.{html,js,css,svg,txt}'],
        // Every screen is a hash of the one page, so no other address may be answered with the game.
        navigateFallback: null,
        // A link that was shared through an app may have gained a query.
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
