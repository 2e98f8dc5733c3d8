import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where this platform keeps an application's state. `XDG_STATE_HOME` is honoured everywhere. */
export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'tilefold');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'tilefold');
  if (process.platform === 'win32')
    return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'tilefold');
  return join(homedir(), '.local', 'state', 'tilefold');
}
