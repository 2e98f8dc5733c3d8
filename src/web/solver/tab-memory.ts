// What an address cannot hold of the editor, which the tab keeps over a reload.
import { effect } from '@preact/signals';
import { checksum } from '../../base/random.ts';
import { type Board, cellsOf, sameBoard } from '../../rules/board.ts';
import { checkBoard } from '../../rules/check.ts';
import { formatBoard } from '../../rules/format.ts';
import type { WebStorage } from '../storage/device.ts';
import type { Editor, Snapshot } from './editor.ts';

const DRAFT = 'solver-draft/';
const EDITS = 'solver-edits';

/** A text with a mistake in it, beside the board that it was to replace. Returns a function that stops. */
export function keepDraft(editor: Editor, tab: WebStorage): () => void {
  const name = (): string => DRAFT + checksum(cellsOf(editor.board.peek()));
  const draft = tab.get(name());
  if (draft !== undefined && draft !== editor.text.peek()) editor.type(draft);
  return effect(() => {
    for (const old of tab.namesStartingWith(DRAFT)) tab.remove(old);
    if (editor.mistake.value) tab.set(name(), editor.text.value);
  });
}

/** The boards that Undo goes back through, which in a followed game are its moves. Returns a function that stops. */
export function keepEdits(editor: Editor, tab: WebStorage): () => void {
  if (editor.earlier.peek().length === 0) {
    const kept = readEdits(tab);
    // The address follows a moment late, and a link may have brought another board altogether.
    const present = kept.findLastIndex(({ board }) => sameBoard(board, editor.board.peek()));
    editor.earlier.value = kept.slice(0, Math.max(present, 0));
  }
  return effect(() => {
    const edits = [...editor.earlier.value, { board: editor.board.value, tileIsDue: editor.tileIsDue.value }];
    tab.set(EDITS, JSON.stringify(edits.map(({ board, tileIsDue }) => [board, tileIsDue])));
  });
}

function readEdits(tab: WebStorage): Snapshot[] {
  try {
    return JSON.parse(tab.get(EDITS) ?? '[]').map(([board, tileIsDue]: [Board, unknown]) => ({
      board: checkBoard(board),
      text: formatBoard(board),
      tileIsDue: tileIsDue === true,
    }));
  } catch {
    return [];
  }
}
