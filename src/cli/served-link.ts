export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 2048;

/** The address of a screen while `tilefold serve` runs with its defaults. */
export function servedLink(route: string): string {
  return `http://${DEFAULT_HOST}:${DEFAULT_PORT}/#/${route}`;
}
