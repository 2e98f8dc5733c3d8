import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

export interface WebKitService {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs WebKitWebDriver on an X server of its own, since WebKitGTK has no headless mode. */
export async function startWebKitService(): Promise<WebKitService> {
  const home = mkdtempSync(join(tmpdir(), 'tilefold-webkit-'));
  const children: ChildProcess[] = [];
  const stop = async (): Promise<void> => {
    for (const child of children.toReversed()) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.push(screen);
    await once(screen, 'spawn');
    const { value: display } = await createInterface(screen.stdout)[Symbol.asyncIterator]().next();
    if (display === undefined) throw new Error('Xvfb did not start.');

    const port = await freePort();
    const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      stdio: 'ignore',
      // With nothing else, the browser finds neither the user's profile nor the desktop's services.
      env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' },
    });
    children.push(driver);
    await once(driver, 'spawn');

    const url = `http://127.0.0.1:${port}`;
    while (!(await fetch(`${url}/status`).catch(() => undefined))) {
      if (driver.exitCode !== null || driver.signalCode) throw new Error('WebKitWebDriver did not start.');
      await sleep(POLL_MS);
    }
    return { url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The driver cannot choose a port and report it. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
