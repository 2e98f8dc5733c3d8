// What an address cannot hold of the editor, which the tab keeps over a reload.
import { effect } from '@preact/signals';
import { checksum } from '../../base/random.ts';
import { cellsOf } from '../../rules/board.ts';
import type { WebStorage } from '../storage/device.ts';
import type { Editor } from './editor.ts';

const DRAFT = 'solver-draft/';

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
