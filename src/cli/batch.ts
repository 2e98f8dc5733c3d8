import { InputError } from '../base/errors.ts';
import { decodeStream } from '../base/text.ts';
import type { Board } from '../rules/board.ts';
import { BoardError } from '../rules/board-error.ts';
import { checkBoard } from '../rules/check.ts';
import { MAX_BOARD_BYTES, parseBoard } from '../rules/read/parse.ts';
import { rejectTooMany } from '../rules/read/token.ts';
import { ExitStatus, raiseExitStatus } from './exit-status.ts';
import { keepNurserySmall, readChunks } from './io/input.ts';
import { isOutputClosed, print } from './io/output.ts';

/** A batch is long after so many lines, or characters. Before that, limiting its garbage costs more than it saves. */
const LONG_BATCH = { lines: 1000, characters: MAX_BOARD_BYTES / 2 };

export interface BatchRequest {
  readonly board: Board;
  /** All of the line's fields, which may say what to ask. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** Makes this line the last to be answered. */
  readonly stop: () => void;
}

/** Answers JSON Lines one by one. A bad line gets an error in its place, and makes the exit status 2. */
export async function runBatch(
  file: string | undefined,
  answer: (request: BatchRequest) => object | Promise<object>,
): Promise<void> {
  let characters = 0;
  let stopped = false;
  const stop = (): void => {
    stopped = true;
  };
  for await (const { number, text } of readLines(readChunks(file))) {
    characters += text?.length ?? MAX_BOARD_BYTES;
    if (number > LONG_BATCH.lines || characters > LONG_BATCH.characters) keepNurserySmall();
    let result: object;
    try {
      result = await answer({ ...parseRequest(text), stop });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result = { error: `line ${number}: ${error.message}` };
      raiseExitStatus(ExitStatus.badInput);
    }
    print(JSON.stringify(result));
    if (stopped || isOutputClosed()) return;
  }
}

function parseRequest(text: string | undefined): Omit<BatchRequest, 'stop'> {
  if (text === undefined) throw new BoardError({ kind: 'too-long' });
  if (text.includes('\0')) throw new BoardError({ kind: 'not-text' });
  // Each bracket would become an object.
  rejectTooMany(text, /[[{]/g);
  let fields: Record<string, unknown> | null;
  try {
    // Trimming also drops the byte-order marks of files that were joined.
    fields = JSON.parse(text.trim());
  } catch {
    throw new InputError('this is not JSON; expected a line such as {"board":[[2,2],[0,4]]}');
  }
  const given = fields?.board === undefined && isSavedState(fields) ? fields : fields?.board;
  if (!fields || given === undefined) {
    throw new InputError('there is no "board"; expected a line such as {"board":[[2,2],[0,4]]}');
  }
  if (typeof given === 'string') return { board: parseBoard(given), fields };
  const isRows = Array.isArray(given) && given.every(Array.isArray);
  // A flat list or a saved state reads as it does outside a batch.
  return { board: isRows ? checkBoard(given) : parseBoard(JSON.stringify(given)), fields };
}

/** The original game's `gameState` is JSON already, so it needs no quotes. */
function isSavedState(value: unknown): boolean {
  return (value as { grid?: { cells?: unknown } } | null | undefined)?.grid?.cells !== undefined;
}

interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Undefined for a line past the size limit, which is skipped without being kept. */
  readonly text: string | undefined;
}

/** The lines that are not blank, each as soon as it is complete. Memory stays constant, whatever their length. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let number = 1;
  let pending: string | undefined = '';
  let afterReturn = false;
  for await (const text of decodeStream(chunks)) {
    // A CRLF may be split between two chunks.
    const pieces = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    if (text !== '') afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (pending?.trim() !== '') yield { number, text: pending };
        number++;
        pending = '';
      }
      pending =
        pending === undefined || pending.length + piece.length > MAX_BOARD_BYTES
          ? undefined
          : pending + piece;
    }
  }
  if (pending?.trim() !== '') yield { number, text: pending };
}
