import type { Direction } from '../../rules/direction.ts';

/** The order in which four move buttons stand in a row. */
export const KEYPAD_ORDER: readonly Direction[] = ['L', 'U', 'D', 'R'];

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'L',
  ArrowRight: 'R',
  ArrowUp: 'U',
  ArrowDown: 'D',
};

/** By physical key, so that they work in any layout and under any input method. */
const LETTERS: Readonly<Record<string, Direction>> = {
  KeyA: 'L',
  KeyD: 'R',
  KeyW: 'U',
  KeyS: 'D',
  KeyH: 'L',
  KeyL: 'R',
  KeyK: 'U',
  KeyJ: 'D',
};

export interface KeyActions {
  move?(direction: Direction): void;
  undo?(): void;
  redo?(): void;
  hint?(): void;
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
}

export function arrowOf(event: KeyboardEvent): Direction | undefined {
  return ARROWS[event.key];
}

/** Listens for the game's keys on the whole page, and returns a function that stops. */
export function listenForKeys({ move, undo, redo, hint }: KeyActions): () => void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || isForAnotherControl(event)) return;
    const direction = hasModifier(event) ? undefined : (arrowOf(event) ?? LETTERS[event.code]);
    const action = direction
      ? move && (() => move(direction))
      : { undo, redo, hint, none: undefined }[commandKey(event)];
    if (!action) return;
    event.preventDefault();
    action();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

export function isInField({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, select, [contenteditable]') !== null;
}

function isForAnotherControl(event: KeyboardEvent): boolean {
  return isInField(event) || document.querySelector('dialog[open]') !== null;
}

function commandKey(event: KeyboardEvent): 'undo' | 'redo' | 'hint' | 'none' {
  if (event.code === 'KeyT' && !hasModifier(event)) return 'hint';
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return 'none';
  // Shortcuts follow the printed letter, and the physical key where the layout is not Latin.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && event.ctrlKey && !event.shiftKey ? 'redo' : 'none';
}
