import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { COMMAND, scratchFolder } from '../cli/run.ts';

/** A shell in a real terminal, on a tmux server of its own. */
export function openTerminal(stateHome = scratchFolder()) {
  const socket = join(scratchFolder(), 'socket');
  const env = { ...process.env, XDG_STATE_HOME: stateHome, NO_COLOR: '', PS1: '$ ' };
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], { encoding: 'utf8', env });
  tmux('new-session', '-d', '-x', '100', '-y', '30', 'sh');
  onTestFinished(() => tmux('kill-server'));
  const screen = (...flags) => tmux('capture-pane', '-p', '-J', ...flags);
  const variable = (format) => tmux('display-message', '-p', format).trim();
  return {
    tmux,
    screen,
    variable,
    stateHome,
    press: (...keys) => tmux('send-keys', ...keys),
    /** Runs the command through a shell that leaves its process id in the pane's title. */
    run(args, prefix = '') {
      const script = `printf "\\033]2;$$\\007"; exec "${process.execPath}" "${COMMAND}" ${args}`;
      tmux('send-keys', `clear; ${prefix} sh -c '${script}'; echo "status $?"`, 'Enter');
    },
    signal: (name) => process.kill(Number(variable('#{pane_title}')), name),
    shows: (pattern) => expect.poll(screen, { timeout: 30_000 }).toMatch(pattern),
  };
}
