export const ExitStatus = {
  ok: 0,
  /** A question's answer is no. */
  no: 1,
  /** A bad board, file, argument or port. */
  badInput: 2,
  /** A search was stopped before its proof, or autoplay before its last game. */
  unproved: 3,
  /** Anything that is not the user's doing. */
  failure: 70,
} as const;

const BY_GRAVITY: readonly unknown[] = [ExitStatus.no, ExitStatus.unproved, ExitStatus.badInput];

/** Where the lines of a batch differ, the gravest status wins. */
export function raiseExitStatus(status: number): void {
  if (BY_GRAVITY.indexOf(status) > BY_GRAVITY.indexOf(process.exitCode)) process.exitCode = status;
}

const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

/** Makes those signals end the process through its 'exit' listeners, with the status that a shell would give. */
export function exitOnSignals(): void {
  // Not an import, since every command loads this file as it starts.
  const { signals } = process.getBuiltinModule('node:os').constants;
  for (const signal of ENDING_SIGNALS) process.on(signal, () => process.exit(128 + signals[signal]));
}

/** The signals that stop long work in good order, with the status `unproved`. */
export const INTERRUPTS = ['SIGINT', 'SIGTERM'] as const;
