import type { Direction } from '../../rules/direction.ts';

/** The order in which four move buttons stand in a row. */
export const KEYPAD_ORDER: readonly Direction[] = ['L', 'U', 'D', 'R'];

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'L',
  ArrowRight: 'R',
  ArrowUp: 'U',
  ArrowDown: 'D',
};

/** A cluster, so it goes by place: it keeps its shape in any layout. */
const WASD: Readonly<Record<string, Direction>> = { KeyA: 'L', KeyD: 'R', KeyW: 'U', KeyS: 'D' };
const HJKL: Readonly<Record<string, Direction>> = { H: 'L', L: 'R', K: 'U', J: 'D' };

export interface KeyActions {
  move?(direction: Direction): void;
  undo?(): void;
  redo?(): void;
  hint?(): void;
  restart?(): void;
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
}

export function arrowOf(event: KeyboardEvent): Direction | undefined {
  return ARROWS[event.key];
}

/** Listens for the game's keys on the whole page, and returns a function that stops. */
export function listenForKeys(actions: KeyActions): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const action = !event.defaultPrevented && !isForAnotherControl(event) && actionOf(event, actions);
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

export function isForAnotherControl(event: KeyboardEvent): boolean {
  return isInField(event) || document.querySelector('dialog[open]') !== null;
}

/** What a key asks for, if anything. */
export function actionOf(
  event: KeyboardEvent,
  { move, undo, redo, hint, restart }: KeyActions,
): (() => void) | undefined {
  // The printed letter, or the key's place where the layout or the input method is not Latin.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  if (!hasModifier(event)) {
    if (letter === 'T') return hint;
    const direction = arrowOf(event) ?? HJKL[letter] ?? WASD[event.code];
    // On Colemak, R is one of the four keys that move.
    if (direction) return move && (() => move(direction));
    return letter === 'R' && !event.repeat ? restart : undefined;
  }
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (letter === 'Z') return event.shiftKey ? redo : undo;
  return letter === 'Y' && event.ctrlKey && !event.shiftKey ? redo : undefined;
}
