// What a paste into the board's field means: a new board, further rows, or a piece for the caret.
import { BoardError } from '../../rules/board-error.ts';
import { parseBoard } from '../../rules/read/parse.ts';

export interface Selection {
  readonly start: number;
  readonly end: number;
}

/** How many cells each row of a text has, whatever stands in them. */
function widthsOf(text: string): number[] {
  return text.split(/[\n\r/]/).flatMap((row) => row.match(/[^\s,;|[\]{}]+/g)?.length ?? []);
}

/** Several rows count even with a mistake in them, which is then shown in its place. */
function isWholeBoard(piece: string): boolean {
  if (widthsOf(piece).length > 1) return true;
  try {
    return parseBoard(piece).length > 1 || /^\s*[[{]/.test(piece);
  } catch (error) {
    if (error instanceof BoardError) return false;
    throw error;
  }
}

/**
 * Rows as wide as those beside the caret are further rows: on a line of their own, or at the end of a board that
 * is still short of a square. `new-line` is for those, which have to be set apart from the last row.
 */
export function placeOfPaste(
  text: string,
  { start, end }: Selection,
  piece: string,
): 'whole' | 'caret' | 'new-line' {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if ((before + after).trim() === '') return 'whole';
  const [rows, pasted] = [widthsOf(before + after), widthsOf(piece)];
  const width = widthsOf(before).at(-1) ?? rows[0];
  const hasRows = pasted.length > 0 && pasted.every((cells) => cells === width && cells > 1);
  const beginsLine = /(^|[\n/]) *$/.test(before.slice(-100)) || /^ *[\n\r/]/.test(piece);
  const endsLine = /^ *($|[\n/])/.test(after) || /[\n\r/] *$/.test(piece.slice(-100));
  if (hasRows && beginsLine && endsLine) return 'caret';
  const isShort = rows.filter((cells) => cells === width).length + pasted.length <= width!;
  if (hasRows && isShort && start === text.length) return 'new-line';
  return start === end && isWholeBoard(piece) ? 'whole' : 'caret';
}
