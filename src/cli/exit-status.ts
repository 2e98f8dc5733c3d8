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

/** The signals that end a process, by their numbers, which POSIX fixes. */
const ENDING_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

/** Makes those signals end the process through its 'exit' listeners, with the status that a shell would give. */
export function exitOnSignals(): void {
  for (const [signal, number] of Object.entries(ENDING_SIGNALS))
    process.on(signal, () => process.exit(128 + number));
}
