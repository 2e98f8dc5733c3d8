import { type ChildProcess, spawn } from 'node:child_process';
import type { Writable } from 'node:stream';

/** Reads "+ PID" and "- PID" until its input ends, and then kills what is still listed and removes the folder. */
const SCRIPT = `
end() {
  kill -s STOP -- "-$1" "$1"
  for child in $(cat /proc/"$1"/task/*/children || pgrep -P "$1"); do end "$child"; done
  kill -s KILL -- "-$1" "$1"
}
running=
while read -r change pid; do
  others=
  for other in $running; do [ "$other" = "$pid" ] || others="$others $other"; done
  running=$others
  [ "$change" = - ] || running="$running $pid"
done
for pid in $running; do end "$pid"; done
rm -rf "$1"`;

/**
 * Shell code with which a process reports to the watchdog, on descriptor 3. If the judge did that, it could be
 * killed between starting a process and reporting it.
 */
export const REPORT_FOR_WATCHING = 'echo + $$ 2>/dev/null >&3; exec 3>&-';

/** A shell that outlives the judge, to clean up after a SIGKILL. It learns of that by the end of its input. */
export class Watchdog {
  readonly #shell: ChildProcess;

  constructor(folder: string) {
    this.#shell = spawn('/bin/sh', ['-c', SCRIPT, 'tilefold-watchdog', folder], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    });
    // Judging goes on without it.
    for (const emitter of [this.#shell, this.#shell.stdin]) emitter?.on('error', () => {});
  }

  /** Descriptor 3 of a process that is to be watched. */
  get input(): Writable | 'ignore' {
    const { stdin } = this.#shell;
    return stdin?.writable ? stdin : 'ignore';
  }

  /** The process has ended, and another may get its number. */
  forget(pid: number): void {
    this.#shell.stdin?.write(`- ${pid}\n`);
  }

  dismiss(): void {
    this.#shell.kill('SIGKILL');
  }
}
