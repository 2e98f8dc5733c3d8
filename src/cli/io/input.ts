import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../../base/errors.ts';
import { decodeText } from '../../base/text.ts';
import type { Board } from '../../rules/board.ts';
import { BoardError } from '../../rules/board-error.ts';
import { MAX_BOARD_BYTES, parseBoard } from '../../rules/read/parse.ts';
import { warn } from './output.ts';

const STDIN = 0;
const CHUNK_BYTES = 64 * 1024;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EEXIST: 'it already exists',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
};

export function describeFileFault(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_FAULTS[code] ?? message;
}

export function isFile(file: string | undefined): file is string {
  return file !== undefined && file !== '-';
}

export function nameOfInput(file: string | undefined): string {
  return isFile(file) ? file : 'standard input';
}

/** The bytes of a file, or of standard input, as they arrive. */
export async function* readChunks(file: string | undefined): AsyncGenerator<Buffer> {
  try {
    yield* isFile(file) ? readFile(file) : readStandardInput();
  } catch (error) {
    throw new InputError(`cannot read ${nameOfInput(file)}: ${describeFileFault(error)}`);
  }
}

async function* readStandardInput(): AsyncGenerator<Buffer> {
  if (fstatSync(STDIN).isCharacterDevice() && process.stdin.isTTY) {
    warn(
      `reading from the keyboard; end with ${process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D'}`,
    );
    return yield* process.stdin;
  }
  try {
    yield* readDescriptor(STDIN);
  } catch (error) {
    // A pipe that does not block needs the stream after all. Windows reports the end of a pipe as an error.
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EAGAIN') yield* process.stdin;
    else if (code !== 'EOF') throw error;
  }
}

function* readFile(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    yield* readDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads without a stream, since setting one up takes longer than solving a typical board. */
function* readDescriptor(descriptor: number): Generator<Buffer> {
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readSync(descriptor, chunk);
    if (length === 0) return;
    yield chunk.subarray(0, length);
  }
}

/** The whole input or, if it is over the limit, just enough of it to tell. */
export async function readUpTo(file: string | undefined, limit: number): Promise<Buffer> {
  let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let length = 0;
  for await (const chunk of readChunks(file)) {
    if (length + chunk.length > buffer.length) {
      // Room that is never written to takes no memory, so long strides copy the least and waste nothing.
      const larger = Buffer.allocUnsafe(Math.max(Math.min(16 * length, limit), length) + chunk.length);
      buffer.copy(larger, 0, 0, length);
      buffer = larger;
    }
    length += chunk.copy(buffer, length);
    if (length > limit) break;
  }
  return buffer.subarray(0, length);
}

/** A board, and the text round it, which may say what to ask. An error names the file. */
export async function readBoard(file: string | undefined): Promise<{ board: Board; text: string }> {
  const bytes = await readUpTo(file, MAX_BOARD_BYTES);
  if (bytes.length > CHUNK_BYTES) keepNurserySmall();
  try {
    return { board: parseBoard(bytes), text: decodeText(bytes) };
  } catch (error) {
    throw error instanceof BoardError && isFile(file) ? new InputError(`${file}: ${error.message}`) : error;
  }
}

let nurseryIsSmall = false;

/** Over a long game or much input, V8 would grow its nursery by 30 MB, mostly for garbage. */
export function keepNurserySmall(): void {
  if (nurseryIsSmall) return;
  nurseryIsSmall = true;
  // Not an import, which would slow the start of a command that solves one board.
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
}

/** V8 would also let the heap grow to four times what a command holds before it collects the garbage. */
export function keepHeapSmall(): void {
  keepNurserySmall();
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=30');
}
