import { expect, test } from 'vitest';
import { actionOf } from './keys.ts';

const ACTIONS = {
  move: (direction) => direction,
  undo: () => 'undo',
  redo: () => 'redo',
  hint: () => 'hint',
  restart: () => 'restart',
};

const meaningOf = (event) => actionOf(event, ACTIONS)?.();

/** Such as "ctrl+shift+z", on a QWERTY keyboard. */
function typed(chord) {
  const [key, ...modifiers] = chord.split('+').reverse();
  const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
  return meaningOf({ key, code, ...Object.fromEntries(modifiers.map((name) => [`${name}Key`, true])) });
}

test.each([[['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']], [[...'awds']], [[...'hklj']]])(
  '%j move left, up, right and down',
  (keys) => {
    expect(keys.map(typed)).toEqual([...'LURD']);
  },
);

test.each([
  ['t', 'hint'],
  ['r', 'restart'],
  ['ctrl+z', 'undo'],
  ['meta+z', 'undo'],
  ['ctrl+shift+Z', 'redo'],
  ['meta+shift+z', 'redo'],
  ['ctrl+y', 'redo'],
])('%s is %s', (chord, meaning) => {
  expect(typed(chord)).toBe(meaning);
});

test('other keys, and moves with a modifier, are left to the browser', () => {
  const chords = [
    'shift+ArrowUp',
    'ctrl+ArrowDown',
    'alt+w',
    'meta+d',
    'meta+y',
    'ctrl+alt+z',
    'ctrl+r',
    'meta+r',
    'ctrl+shift+R',
    'n',
    'Space',
  ];
  expect(chords.filter(typed)).toEqual([]);
});

test('under a Korean input method, letters go by their place', () => {
  expect(meaningOf({ key: 'ㅈ', code: 'KeyW' })).toBe('U');
  expect(meaningOf({ key: 'Process', code: 'KeyD' })).toBe('R');
  expect(meaningOf({ key: 'ㄱ', code: 'KeyR' })).toBe('restart');
});

test('R starts no game while it is held down, nor on Colemak, where it moves', () => {
  expect(meaningOf({ key: 'r', code: 'KeyR', repeat: true })).toBeUndefined();
  expect(meaningOf({ key: 'r', code: 'KeyS' })).toBe('D');
});

test('on Dvorak, T and HJKL go by their letters, and WASD by its place', () => {
  const places = { y: 'KeyT', t: 'KeyK', h: 'KeyJ', ',': 'KeyW' };
  const meanings = Object.entries(places).map(([key, code]) => meaningOf({ key, code }));
  expect(meanings).toEqual([undefined, 'hint', 'L', 'U']);
});
