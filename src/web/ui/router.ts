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

export function navigate(path: string): void {
  location.hash = `#/${path}`;
}

/** Changes the address alone: no step in the history, and no change of screen. */
export function rewriteAddress(path: string): void {
  history.replaceState(null, '', `#/${path}`);
}

/** Goes to another screen in place of this one. */
export function redirect(path: string): void {
  rewriteAddress(path);
  current.value = readRoute();
}

export function linkTo(path: string): string {
  return `${location.origin}${location.pathname}#/${path}`;
}
