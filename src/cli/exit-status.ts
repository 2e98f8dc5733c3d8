export const ExitStatus = {
  ok: 0,
  /** A question's answer is no. */
  no: 1,
  /** A bad board, file, argument or port. */
  badInput: 2,
  /** A search was stopped before its proof. */
  unproved: 3,
  /** Anything that is not the user's doing. */
  failure: 70,
} as const;

const BY_GRAVITY: readonly unknown[] = [ExitStatus.no, ExitStatus.unproved, ExitStatus.badInput];

/** Where the lines of a batch differ, the gravest status wins. */
export function raiseExitStatus(status: number): void {
  if (BY_GRAVITY.indexOf(status) > BY_GRAVITY.indexOf(process.exitCode)) process.exitCode = status;
}
