import { fstatSync, writeSync } from 'node:fs';

const STDOUT = 1;
const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** Asks without touching `process.stdout` unless it may be one: setting that up takes milliseconds. */
export const stdoutIsTerminal: boolean =
  fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY === true;

export function print(line: string): void {
  writeOutput(`${line}\n`);
}

/** It waits for a slow reader, so output never piles up in memory. */
export function writeOutput(text: string): void {
  if (stdoutIsTerminal) {
    process.stdout.write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STDOUT, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // A reader such as `head` has seen enough.
      if (code === 'EPIPE') process.exit();
      if (code !== 'EAGAIN') throw new Error(`cannot write the output: ${message}`);
      Atomics.wait(sleeper, 0, 0, 1);
    }
  }
}

export function warn(message: string): void {
  writeError(`tilefold: ${message}\n`);
}

export function writeError(text: string): void {
  // A message that nobody is left to read must not change the exit status.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(text);
}

/** Colour is for terminals, and NO_COLOR turns it off. */
export function useColour(): boolean {
  return stdoutIsTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

const STDERR = 2;
const BAR_CELLS = 24;
/** Work that is over sooner shows nothing, rather than a flicker. */
const QUIET_MS = 250;

/** One line on a terminal's standard error that is rewritten in place. Anywhere else it shows nothing. */
export class StatusLine {
  readonly #showsFrom = Date.now() + QUIET_MS;
  #visible = false;

  show(text: string): void {
    if (Date.now() < this.#showsFrom || !fstatSync(STDERR).isCharacterDevice() || !process.stderr.isTTY)
      return;
    process.stderr.write(`\r\x1b[2K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
    this.#visible = true;
  }

  clear(): void {
    if (this.#visible) process.stderr.write('\r\x1b[2K');
    this.#visible = false;
  }
}

export function progressBar(done: number, total: number): string {
  return `${bar(done / total)} ${done}/${total}`;
}

export function percentBar(share: number): string {
  return `${bar(share)} ${Math.floor(100 * share)}%`;
}

function bar(share: number): string {
  const filled = Math.round(BAR_CELLS * Math.min(share, 1));
  return '█'.repeat(filled) + '░'.repeat(BAR_CELLS - filled);
}
