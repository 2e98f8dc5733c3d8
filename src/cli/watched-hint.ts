import type { Hint } from '../coach/coach.ts';
import type { HintOptions, HintProgress } from '../coach/options.ts';
import { tables } from '../node/coach.ts';
import { tableFolder } from '../node/table-folder.ts';
import { OddsError } from '../odds/limits.ts';
import type { Board } from '../rules/board.ts';
import { coach } from './coach.ts';
import { ExitStatus, INTERRUPTS } from './exit-status.ts';
import { describeFileFault } from './io/input.ts';
import { percentBar, StatusLine, warn } from './io/output.ts';

/** A hint, with a progress line on a terminal during exact work. Ctrl-C ends the process, once the cache is tidy. */
export async function watchedHint(board: Board, options: HintOptions): Promise<Hint> {
  const status = new StatusLine();
  const stopping = new AbortController();
  const interrupt = (): void => stopping.abort();
  let listening = false;
  const onProgress = ({ share }: HintProgress): void => {
    // Only during long work: a handler would be deaf while the next board is being read.
    if (!listening) for (const name of INTERRUPTS) process.on(name, interrupt);
    listening = true;
    status.show(`${percentBar(share)} solving every position; Ctrl-C stops`);
  };
  try {
    const hint = await coach.hint(board, { ...options, signal: stopping.signal, onProgress });
    stopping.signal.throwIfAborted();
    return hint;
  } catch (error) {
    if (stopping.signal.aborted) {
      status.clear();
      warn('stopped before the odds were known');
      process.exit(ExitStatus.unproved);
    }
    if (error instanceof OddsError && error.reason === 'needs-target')
      error.message = error.message.replace('give a target', 'add --target T');
    throw error;
  } finally {
    status.clear();
    for (const name of INTERRUPTS) process.off(name, interrupt);
    warnOfCacheFault();
  }
}

export function warnOfCacheFault(): void {
  if (!tables.writeFault) return;
  const fault = describeFileFault(tables.writeFault);
  warn(`cannot keep the table in ${tableFolder()}: ${fault}; the next run will build it again`);
  tables.writeFault = undefined;
}
