// What an exercise says of a move, in English, and what any language has to choose.
import { counted, english, type Numbers } from '../base/numbers.ts';
import { aTile, describeMistake, howOften, lineAt, named, shownChance } from '../coach/review/sentences.ts';
import type { Direction } from '../rules/direction.ts';
import type { Assessment, Difference, Unit } from './exercise.ts';

/** A language's words. Those for a merit speak of the good move, and name a mistake only beside its figure. */
export interface FeedbackWords {
  readonly numbers: Numbers;
  readonly correct: string;
  wrong(better: Direction): string;
  mistake(reason: Difference | undefined, worse: Direction, better: Direction): string;
  merit(reason: Difference, move: Direction, over: Direction): string;
  /** For a correct move with no merit that can be named. */
  readonly plainly: Record<'forced' | 'hopeless' | 'alike' | 'best' | 'nearBest', string>;
  readonly bestMove: string;
  /** The share of the best move's value that is lost, where two figures would not show it. */
  gaveUp(share: string): string;
  unit(unit: Unit): string;
  heading(unit: string, estimate: boolean): string;
}

type Sentence = (assessment: Assessment, move: Direction) => string;

/** Each takes a legal move. */
export interface Feedback {
  /** Whether it is correct, and if not which move is better. */
  readonly verdict: Sentence;
  /** Why it is good, or why it is bad. */
  readonly why: Sentence;
  /** What it gave up. */
  readonly cost: Sentence;
  /** Its value alone. It is empty where the coach has none. */
  readonly figure: Sentence;
  /** What the figures are. */
  heading(assessment: Assessment): string;
}

/** The least share that one decimal shows. */
const LEAST_SHOWN = 0.001;

export function feedbackIn(words: FeedbackWords): Feedback {
  const { whole, percent } = words.numbers;
  /** Rounding must not make it look certain or impossible. */
  const precisely = (share: number): string =>
    share === 0 || share > 1 - 1e-6
      ? percent(share)
      : percent(Math.min(Math.max(share, LEAST_SHOWN), 1 - LEAST_SHOWN), 1);
  const figure: Sentence = ({ unit, estimate, moves }, move) => {
    const { value, reason } = moves[move]!;
    if (unit.kind === 'none') return '';
    if (unit.kind === 'points') return (estimate ? '≈' : '') + whole(value);
    const isFatal = reason?.kind === 'risks-dead-board' && reason.risk > 1 - 1e-6 && value === 0;
    const isKnown = !estimate || isFatal || reason?.kind === 'breaks-formation';
    return isKnown ? precisely(value) : `≈${percent(shownChance(value))}`;
  };
  return {
    figure,
    verdict: ({ best, moves }, move) => (moves[move]!.isMistake ? words.wrong(best) : words.correct),
    why({ best, moves, unit }, move) {
      const { isMistake, reason, merit, share } = moves[move]!;
      if (isMistake) return words.mistake(reason, move, best);
      if (merit) return words.merit(merit.reason, move, merit.over);
      const all = Object.values(moves);
      if (all.length === 1) return words.plainly.forced;
      if (unit.kind !== 'none' && moves[best]!.value === 0) return words.plainly.hopeless;
      if (!all.some((other) => other.isMistake)) return words.plainly.alike;
      return share === 1 ? words.plainly.best : words.plainly.nearBest;
    },
    cost(assessment, move) {
      const { unit, best, moves } = assessment;
      if (unit.kind === 'none') return '';
      const { share } = moves[move]!;
      if (share === 1) return words.bestMove;
      const [before, after] = [figure(assessment, best), figure(assessment, move)];
      if (before !== after) return `${words.unit(unit)}: ${before} → ${after}.`;
      const mark = 1 - share < LEAST_SHOWN ? '<' : assessment.estimate ? '≈' : '';
      return words.gaveUp(mark + precisely(1 - share));
    },
    heading: ({ unit, estimate }) => words.heading(words.unit(unit), estimate),
  };
}

function describeFault(reason: Difference | undefined, worse: Direction, better: Direction): string {
  if (reason?.kind === 'breaks-formation')
    return `${named(worse)} moves ${reason.tile}, which has to stay in place here.`;
  if (reason?.kind === 'risks-formation')
    return `After ${named(worse)}, the new tile forces a large tile to move ${howOften(reason.risk)}; after ${named(better)}, ${howOften(reason.otherRisk)}.`;
  return describeMistake(reason, worse, better);
}

function describeMerit(reason: Difference, good: Direction, over: Direction): string {
  const [move, other] = [named(good), named(over)];
  switch (reason.kind) {
    case 'breaks-formation':
      return `${move} keeps the large tiles in place.`;
    case 'risks-formation':
      return `${move} is safer: the new tile lets the large tiles stay ${howOften(1 - reason.otherRisk)}; after ${other}, ${howOften(1 - reason.risk)}.`;
    case 'risks-dead-board': {
      const when = reason.moves === 1 ? 'the new tile' : `the next ${reason.moves} new tiles`;
      return `${move} is safer: best play survives ${when} ${howOften(1 - reason.otherRisk)}; after ${other}, ${howOften(1 - reason.risk)}.`;
    }
    case 'leaves-corner':
      return `${move} keeps ${reason.tile} in its corner.`;
    case 'misses-recovery':
      return `${move} puts ${reason.tile} back in its corner.`;
    case 'allows-forced-move':
      return `${move} makes it less likely that the new tile forces ${reason.tile} off its corner.`;
    case 'misses-merge-chain': {
      const { tile, moves, otherChance } = reason;
      if (moves === 1) return `${move} merges two ${tile / 2}s at once.`;
      const within = moves === 2 ? 'on the next move' : `within ${moves - 1} more moves`;
      return `${move} lines up a merge: ${aTile(tile)} can be made ${within} ${howOften(otherChance)}.`;
    }
    case 'parts-tiles':
      return `${move} leaves ${reason.tile === reason.other ? `two ${reason.tile}s` : `${reason.tile} and ${reason.other}`} side by side.`;
    case 'blocks-corner':
      return `After ${move}, the next move can take ${reason.tile} into a corner ${howOften(reason.otherChance)}.`;
    case 'crowds-board':
      return `${move} makes room: it leaves ${counted(reason.otherEmptyCells, 'empty cell')}.`;
    case 'unlocks-row':
      return reason.tile
        ? `${move} keeps ${reason.tile} in the ${lineAt(reason.edge)}.`
        : `${move} keeps the ${lineAt(reason.edge)} full, and so locked.`;
    case 'buries-tile':
      return `${move} leaves fewer small tiles and holes walled in by large ones.`;
  }
}

export const feedback: Feedback = feedbackIn({
  numbers: english,
  correct: 'Correct.',
  wrong: (better) => `Mistake. ${named(better)} is better.`,
  mistake: describeFault,
  merit: describeMerit,
  plainly: {
    forced: 'It is the only move.',
    hopeless: 'No move has a chance any more.',
    alike: 'No move here is clearly worse than another.',
    best: 'No other move does better.',
    nearBest: 'It does about as well as the best move.',
  },
  bestMove: 'Best move.',
  gaveUp: (share) => `It gave up ${share} of what the best move keeps.`,
  unit(unit) {
    if (unit.kind === 'chance') return `Chance of ${unit.goal}`;
    if (unit.kind === 'survival') return `Chance of lasting ${unit.moves} more moves`;
    return unit.kind === 'points' ? 'Points to come' : 'The order of the moves';
  },
  heading: (unit, estimate) => `${unit}, ${estimate ? 'estimated' : 'exact'}`,
});
