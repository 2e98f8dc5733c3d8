import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { randomBoard } from '../../testbed/sample-boards.ts';
import { scratchFolder } from '../cli/run.ts';
import { openTerminal } from './tmux.ts';

/** No machine proves 30 moves of this. */
const HARD = randomBoard(new Random(1), 'dense', 32);

test.each(['C-c', 'SIGTERM'])(
  'a terminal shows progress, and %s gives the best so far',
  async (interrupt) => {
    const file = join(scratchFolder(), 'board.json');
    writeFileSync(file, JSON.stringify(HARD));
    const terminal = openTerminal();
    // The trap keeps the shell from giving up the rest of its line at Ctrl-C.
    terminal.run(`solve ${file} --moves 30`, 'trap : INT;');
    await terminal.shows(/best \d+, bound \d+, [\d.]+ million positions\/s/);
    if (interrupt === 'C-c') terminal.press(interrupt);
    else terminal.signal(interrupt);
    await terminal.shows(/^\d+\s+tilefold: unproved: the search was interrupted.*status 3/ms);
  },
);
