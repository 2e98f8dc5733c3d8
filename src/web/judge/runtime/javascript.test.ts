import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { toScript } from '../script.ts';

const [{ text: runtime }] = buildSync({
  entryPoints: ['src/web/judge/runtime/javascript.ts'],
  bundle: true,
  globalName: 'runtime',
  write: false,
}).outputFiles;

/** In a context that has only what a worker gives the runtime. */
function run(source, input = '') {
  const script = toScript(source);
  if (typeof script !== 'string') return script;
  const address = 'blob:null/1';
  const worker = createContext({
    ...{ Blob, TextEncoder, TextDecoder, performance },
    setTimeout: (run, ms) => setTimeout(run, ms),
    URL: { createObjectURL: () => address },
    addEventListener() {},
    importScripts: () => runInContext(script, worker, address),
    job: { source, script, megabytes: 16 },
    input,
  });
  return runInContext(`self = globalThis; ${runtime}; runtime.javaScriptRuntime(job)(input)`, worker).then(
    ({ run }) => run,
  );
}

const SUM = '.toString().trim().split("\\n").map(Number).reduce((a, b) => a + b)';
const LINES = 'require("readline").createInterface({ input: process.stdin, output: process.stdout })';

test.each([
  `console.log(require("fs").readFileSync("/dev/stdin")${SUM})`,
  `console.log("%d", require("node:fs").readFileSync(0, "utf8")${SUM})`,
  `const fs = require("fs"); fs.writeSync(1, "" + fs.readFileSync(process.stdin.fd, { encoding: "utf8" })${SUM})`,
  `console.log(require("fs").readFileSync(process.platform === "linux" ? "./dev/stdin" : __dirname + "/input.txt")${SUM})`,
  `require("fs").readFile("/dev/stdin", "utf8", (error, text) => console.log(text${SUM}))`,
  `const bytes = Buffer.alloc(99); console.log(bytes.slice(0, require("fs").readSync(0, bytes, 0, 99))${SUM})`,
  `let sum = 0; ${LINES}.on("line", (line) => (sum += +line)).on("close", () => { console.log(sum); process.exit(); });`,
  `const rl = ${LINES}, all = []; rl.on("line", (line) => all.push(+line) === 2 && rl.close()); rl.on("close", () => console.log(all[0] + all[1]))`,
  `const rl = ${LINES}; rl.question("", (a) => rl.question("", (b) => { console.log(+a + +b); rl.close(); }))`,
  `(async () => { let sum = 0; for await (const line of ${LINES}) sum += +line; console.log(sum); })()`,
  `(async () => { const lines = ${LINES}[Symbol.asyncIterator](); console.log(+(await lines.next()).value + +(await lines.next()).value); })()`,
  `let text = ""; process.stdin.resume(); process.stdin.setEncoding("utf8"); process.stdin.on("data", (chunk) => (text += chunk)); process.stdin.on("end", () => process.stdout.write(text${SUM} + "\\n"))`,
  `const chunks = []; process.stdin.on("data", (chunk) => chunks.push(chunk)).on("end", () => console.log(Buffer.concat(chunks)${SUM}))`,
  `let sum = 0; ${LINES}.on("line", (line) => (sum += +line)); process.on("exit", () => console.log(sum))`,
  `#!/usr/bin/env node\nconst { log } = require("console"), { fork } = require("child_process"); name = require("fs").readFileSync(0)${SUM}; log(name); return;`,
  `function process() { console.log(require("fs").readFileSync(0)${SUM}); } if (require.main === module) setTimeout(process, 5) // done`,
  `try { console.error("debug"); console.log(require("fs").readFileSync(0)${SUM}); process.exit(0); } catch { console.log("more"); }`,
  `console.log(fs.readFileSync(0)${SUM}); import fs from "fs"`,
  `import {\n  readFileSync as read,\n} from "node:fs";\nexport default function main() { console.log(read(0)${SUM}); }\nmain(); export { main };`,
  `import * as readline from "readline"; import { stdin as input } from "process"; export let sum = 0; for await (const line of readline.createInterface({ input })) sum += +line; console.log(sum)`,
  `import { createRequire } from "module"; const require = createRequire(import.meta.url); console.log(require("fs").readFileSync(0)${SUM})`,
  `const { readFile } = await import("fs/promises"); console.log((await readFile("/dev/stdin"))${SUM})`,
])('a solution reads and prints: %s', async (source) => {
  expect(await run(source, '1\n20\n')).toEqual({
    ended: 'normally',
    stdout: expect.stringMatching(/^21\n?$/),
  });
});

test("the command's own fixture gives its answer", async () => {
  expect((await run(readFileSync('tests/fixtures/solutions/main.js', 'utf8'), '2\n2 2\n2 2\n')).stdout).toBe(
    '8\n',
  );
});

test('what Node would not print as a bare number is not one here', async () => {
  expect((await run('console.log(16n); console.log([16]); console.log(-0)')).stdout).toBe(
    '16n\n[ 16 ]\n-0\n',
  );
  expect(await run('process.stdout.write(16)')).toMatchObject({ how: 'TypeError' });
});

test.each([
  ['let a = 1;\nlet b = (;', /^Main.js:2\nlet b = \(;\n {9}\^\n\nSyntaxError/],
  ['import fs from "fs";\nlet a;\nlet a;', /^Main.js:3\n.*already been declared/s],
])('a syntax error names its line: %j', (source, message) => {
  expect(run(source).compileError).toMatch(message);
});

test.each([
  [
    'function f(a) {\n  return a.b.c;\n}\nf({});',
    /^Main.js:2\n {2}return a.b.c;\n\nTypeError: .*\n {4}at Main.js:2\n {4}at Main.js:4$/,
  ],
  ['import {\n  readFileSync,\n} from "fs";\nreadFileSync("input.txt");', /^Main.js:4\n.*ENOENT.*input.txt/s],
  [`${LINES}.on("close", () => {\n  require("lodash");\n});`, /^Main.js:2\n.*Cannot find module 'lodash'/s],
])('an exception names its line: %j', async (source, message) => {
  expect((await run(source)).stderr).toMatch(message);
});

test.each([
  'const all = []; for (;;) all.push(1);',
  'const all = []; for (;;) all.push(new Uint8Array(1e6));',
  'const queue = [[[2, 2], [2, 2]]]; for (const board of queue) for (const _ of "LRUD") queue.push(board.map((row) => [...row]));',
  'const seen = new Set(); for (let n = 0; ; n++) seen.add(String(n).repeat(99));',
  'const memo = new Map(); for (let n = 0; ; n++) memo.set(n, { board: Array(400).fill(n) });',
])('a collection that grows without end is stopped: %s', async (source) => {
  expect(await run(source)).toEqual({ ended: 'out-of-memory' });
});

test('what is shared or let go does not count as memory', async () => {
  const source = `const board = Array(1000).fill(2), all = [];
    for (let n = 0; n < 1e5; n++) all.push({ board }), [].push([...board.slice(0, 99)]);
    all.push(Array(2e5).fill(0));`;
  expect(await run(source)).toMatchObject({ ended: 'normally' });
});

test('a status and a flood end the run', async () => {
  expect(await run('process.exitCode = 2')).toMatchObject({ ended: 'crashing', how: 'exit 2' });
  expect(await run('for (;;) console.log(1)')).toMatchObject({ ended: 'flooding' });
});
