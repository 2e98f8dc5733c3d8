import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 2048;

export function gameFolder(): string {
  return fileURLToPath(new URL('../web', import.meta.url));
}

/** The judge that a site hands out through `npx` comes without the game. */
export function canServe(): boolean {
  return existsSync(gameFolder());
}

/** The address of a screen while `tilefold serve` runs with its defaults. */
export function servedLink(route: string): string {
  return `http://${DEFAULT_HOST}:${DEFAULT_PORT}/#/${route}`;
}
