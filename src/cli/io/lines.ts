import { decodeStream } from '../../base/text.ts';
import { MAX_BOARD_BYTES } from '../../rules/read/parse.ts';

export interface Line {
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
