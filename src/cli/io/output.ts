import { fstatSync, writeSync } from 'node:fs';

const STDOUT = 1;
const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** Asks without touching `process.stdout` unless it may be one: setting that up takes milliseconds. */
export const stdoutIsTerminal: boolean =
  fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY === true;

/** The one colour that the commands print, and its end. */
export const EMPHASIS = ['\x1b[1;33m', '\x1b[0m'] as const;
/** Control characters but for line ends and tabs, and the marks that reorder a line. */
const STEERING = /(?![\n\t])\p{Cc}(?:\[(?:1;33|0)m)?|[\u202a-\u202e\u2066-\u2069]/gu;

let outputIsClosed = false;

/** Spells out whatever could steer a terminal, as JSON would, so that printed JSON keeps its meaning. */
function printable(text: string, allowed: readonly string[] = []): string {
  return text.replace(STEERING, (found) =>
    allowed.includes(found)
      ? found
      : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}${found.slice(1)}`,
  );
}

export function print(line: string): void {
  writeOutput(`${printable(line, useColour() ? EMPHASIS : [])}\n`);
}

/** Prints a line that is too long to hold, and stops once nobody reads it. */
export function printInPieces(pieces: Iterable<string>): void {
  for (const piece of pieces) {
    writeOutput(printable(piece));
    if (outputIsClosed) return;
  }
}

/** Whether a reader such as `head` has seen enough. Work that only prints may stop; work that stores must go on. */
export function isOutputClosed(): boolean {
  return outputIsClosed;
}

/** It waits for a slow reader, so output never piles up in memory. */
export function writeOutput(output: string | Uint8Array): void {
  if (stdoutIsTerminal) {
    process.stdout.write(output);
    return;
  }
  const bytes = typeof output === 'string' ? Buffer.from(output) : output;
  for (let written = 0; written < bytes.length && !outputIsClosed; ) {
    try {
      written += writeSync(STDOUT, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE') outputIsClosed = true;
      else if (code === 'EAGAIN') Atomics.wait(sleeper, 0, 0, 1);
      else throw new Error(`cannot write the output: ${message}`);
    }
  }
}

export function warn(message: string): void {
  writeError(`tilefold: ${message}\n`);
}

export function writeError(text: string): void {
  // A message that nobody is left to read must not change the exit status.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(printable(text));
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
    process.stderr.write(`\r\x1b[2K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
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
