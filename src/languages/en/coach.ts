export const coach = {
  loading: 'The coach is getting ready…',
  failed: 'The coach could not be loaded. It needs a connection the first time.',
  retry: 'Try again',
  comparison: 'How the moves compare',
  best: 'Best',
  safe: 'Safe',
  risky: 'Risky',
  rank: (place: number) => `${place}${['st', 'nd', 'rd', 'th'][place - 1]}`,
  illegal: 'no move',
  advice: (direction: string, estimate: boolean) =>
    `Hint${estimate ? ', an estimate' : ', exact'}: ${direction}.`,
  forced: 'There is only one move.',
  unsure: 'The coach is unsure on this board, and can only rank the moves.',
  allSafe: 'Any of these is safe.',
  safeButForPulls: (moves: readonly string[], tile: number) =>
    `${moves.join(' or ')} lifts ${tile} off its corner. The coach could mend that, but it is hard to do.`,
  close: (goal: number, chance: string) =>
    `It hardly matters: after each move, the coach’s chance of ${goal} is about ${chance}.`,
  chances: (goal: number) => `The figures are the coach’s chance of making ${goal} after each move.`,
  points: 'The figures are what each move loses of the points that the coach would go on to score.',
  exactPoints: 'Exact: the figures are what each move loses of the points that best play scores on average.',
  played: {
    forced: (move: string) => `${move} was the only move.`,
    best: (move: string) => `${move} was played, and was the best move.`,
    preferred: (move: string) => `${move} was played, as the coach would have.`,
    notPreferred: (move: string, best: string) => `${move} was played. The coach prefers ${best}.`,
    asGood: (move: string, best: string) => `${move} was played, and was about as good as ${best}.`,
    lostPoints: (move: string, best: string, share: string) =>
      `${move} gave up ${share} of the points to come. ${best} was best.`,
    lostChance: (move: string, best: string, goal: number, chance: string, bestChance: string) =>
      `${move} cut the chance of ${goal} from ${bestChance} to ${chance}. ${best} was best.`,
  },
  speed: 'Autoplay speed',
  speeds: (perSecond: number): string => (Number.isFinite(perSecond) ? `${perSecond} a second` : 'Fastest'),
  estimated: 'by estimate',
  exactly: 'exact',
  autoplaying: 'Autoplay is on. Any key or touch takes over.',
  gameOver: 'No move is possible.',
};
