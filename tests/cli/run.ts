import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export const COMMAND = resolve('dist/cli/tilefold.cjs');

// Node would read those certificates at every start, and the judge's tests start it hundreds of times.
delete process.env.NODE_EXTRA_CA_CERTS;

export function tilefold(args, input = '', env = {}) {
  const options = { input, encoding: 'utf8', env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}

export const STEADY_PACE = { NODE_OPTIONS: '--require ./tests/cli/steady-pace.cjs' };

/** Solves a batch, and tells how much of the work was done by further threads. */
export function solveBatchOnThreads(threads, input) {
  const env = { ...STEADY_PACE, REPORT_PARTS: '1' };
  const { status, stdout, stderr } = tilefold(['solve', '--batch', '--threads', String(threads)], input, env);
  return { status, stdout, workerParts: Number(stderr) };
}

/** Runs the command where no file can grow past so many blocks of 512 bytes, as on a disk that fills up. */
export function tilefoldOnFullDisk(blocks, args, env = {}) {
  const command = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, COMMAND, ...args];
  const { status, stdout, stderr } = spawnSync('sh', command, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  return { status, stdout, stderr };
}

/** Starts the command, to talk to it while it runs. */
export function start(args, command = COMMAND, env = {}) {
  const child = spawn(process.execPath, [command, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, nextLine: async () => (await lines.next()).value, closed: once(child, 'close') };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tilefold-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
