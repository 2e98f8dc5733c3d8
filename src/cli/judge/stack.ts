import { spawnSync } from 'node:child_process';

/**
 * The stack that a program gets. It is half of the least memory limit, so a recursion with no end is always a
 * runtime error, and not now that and now a memory verdict.
 */
export const STACK_MEGABYTES = 256;
export const STACK_BYTES = STACK_MEGABYTES * 2 ** 20;

/** What node.exe is linked with. */
const WINDOWS_KILOBYTES = 8 * 1024;

let allowedKilobytes: number | undefined;

/** The stack of a program that does not ask for its own: as much of that as the system allows. macOS allows 64 MB. */
export function systemStackKilobytes(): number {
  if (process.platform === 'win32') return WINDOWS_KILOBYTES;
  allowedKilobytes ??=
    Number(spawnSync('/bin/sh', ['-c', 'ulimit -H -s']).stdout) || Number.POSITIVE_INFINITY;
  return Math.min(allowedKilobytes, STACK_BYTES / 1024);
}
