export const ExitStatus = {
  ok: 0,
  /** A bad board, file, argument or port. */
  badInput: 2,
  /** Anything that is not the user's doing. */
  failure: 70,
} as const;
