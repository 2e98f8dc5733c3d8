import { type ReadonlySignal, signal } from '@preact/signals';

/** The address after `#/`, as `name/argument`. Hash routes work on any static host and never reach it. */
export interface Route {
  readonly name: string;
  readonly argument: string;
}

function readRoute(): Route {
  const [name = '', ...rest] = location.hash.replace(/^#\/?/, '').split('/');
  return { name, argument: rest.join('/') };
}

const current = signal(readRoute());
export const route: ReadonlySignal<Route> = current;

addEventListener('hashchange', () => {
  current.value = readRoute();
});

/** Changes of the address that wait for their turn. They are made before it is left, so that Back finds them. */
export const waitingWrites = new Set<() => void>();

function writeWaiting(): void {
  for (const write of waitingWrites) write();
}

addEventListener('click', (click) => {
  const link = (click.target as Element).closest('a');
  if (!link) return;
  writeWaiting();
  if (!link.matches('[data-dialog]') || click.ctrlKey || click.metaKey || click.shiftKey) return;
  // Closing a dialog leads back here, so a step in the history for opening it would be a dead one.
  click.preventDefault();
  redirect(link.hash.slice(2));
});

export function navigate(path: string): void {
  writeWaiting();
  location.hash = `#/${path}`;
}

function replaceAddress(path: string): void {
  history.replaceState(null, '', `#/${path}`);
}

/** Changes the address alone: no step in the history, and no change of screen. */
export function rewriteAddress(path: string): void {
  // The address changes a moment before its event, and a screen that is being left must not take it back.
  if (readRoute().name === current.peek().name) replaceAddress(path);
}

/** Goes to another screen in place of this one. */
export function redirect(path: string): void {
  replaceAddress(path);
  current.value = readRoute();
}

export function linkTo(path: string): string {
  return `${location.origin}${location.pathname}#/${path}`;
}
