// What a review says, in English. The catalogues have the other languages.
import { counted, english } from '../../base/numbers.ts';
import { DIRECTION_NAMES, type Direction } from '../../rules/direction.ts';
import type { CostlyMove } from './costly-moves.ts';
import { type LastChance, SURVIVAL_MOVES, type UnluckyTile } from './ending.ts';
import type { Findings, Loss as Lost } from './findings.ts';
import { type Balance, countGrades, type Figures, type Grade, type ReviewedMove } from './grades.ts';
import type { Reason } from './reasons.ts';

/** What a move gave up, in the terms of whatever judged it. */
export type Loss =
  | Pick<CostlyMove, 'basis' | 'points' | 'survival'>
  | { readonly basis: 'play-outs' | 'endgame'; readonly goal: number; readonly chance: Figures };

export const MEANINGS: Readonly<Record<Loss['basis'], string>> = {
  'play-outs': 'The chances are those of a player of your level, in your corner.',
  endgame: 'An exact chance is with best play, while the tiles that large or larger stay where they are.',
  exact: 'Points to come are exact: the average with best play.',
  estimate: 'The coach picked the moves by estimate. A chance of lasting is exact, with best play.',
};
export const NO_MISTAKE = {
  'play-outs': 'No clear mistake: no single move was found to cost much of your chance of the next big tile.',
  exact: 'No mistake: no move cost as much as 2% of the final score to expect.',
  estimate: 'No clear mistake: no single move was found to cost much of the points to come.',
};
export const ONLY_ENDGAMES = 'After 16384 was made, only endgames are weighed.';

/** The kinds of figure that a review shows, each of which has a line in `MEANINGS`. */
export function basesOf(review: {
  turningPoints: readonly Loss[];
  moves: readonly ReviewedMove[];
}): Loss['basis'][] {
  const graded = review.moves.filter(({ grade }) => grade).map(({ goal }) => (goal ? 'endgame' : 'exact'));
  return [...new Set([...review.turningPoints.map(({ basis }) => basis), ...graded])];
}

/** A risk is never rounded to a certainty. */
export function shownShare(share: number): number {
  return share < 1e-9 || share > 1 - 1e-9 ? Math.round(share) : Math.min(Math.max(share, 0.01), 0.99);
}

const percent = (share: number): string => english.percent(shownShare(share));
const named = (direction: Direction): string =>
  DIRECTION_NAMES[direction].replace(/^./, (first) => first.toUpperCase());
const oneTimeIn = (count: number): string => (count === 1 ? 'for certain' : `1 time in ${count}`);
const aTile = (tile: number): string => `${String(tile).startsWith('8') ? 'an' : 'a'} ${tile}`;

function howOften(share: number): string {
  if (shownShare(share) === 0) return 'never';
  if (shownShare(share) === 1) return 'every time';
  if (share < 0.005) return 'almost never';
  return share > 0.995 ? 'almost every time' : `${percent(share)} of the time`;
}

export function describeReason(reason: Reason, worse: Direction, better: Direction): string {
  const [move, other] = [named(worse), named(better)];
  switch (reason.kind) {
    case 'risks-dead-board': {
      const when =
        reason.moves === 1
          ? 'the new tile ends the game'
          : `even best play is stuck within ${reason.moves} new tiles`;
      return `After ${move}, ${when} ${howOften(reason.risk)}; after ${other}, ${howOften(reason.otherRisk)}.`;
    }
    case 'leaves-corner':
      return reason.blocker
        ? `${move} lifts ${reason.tile} off its corner, and ${aTile(reason.blocker)} takes its place.`
        : `${move} lifts ${reason.tile} off its corner, and a new tile lands there ${oneTimeIn(reason.emptyCells)}.`;
    case 'misses-recovery':
      return `${other} puts ${reason.tile} back in its corner, and ${move} leaves it out.`;
    case 'allows-forced-move':
      return `After ${move}, the new tile forces you to lift ${reason.tile} off its corner ${howOften(reason.risk)}.`;
    case 'misses-merge-chain':
      if (reason.isLinedUp)
        return `${other} lines up ${reason.moves === 1 ? `two ${reason.tile / 2}s` : `a chain of ${reason.moves} merges up to ${reason.tile}`} for the next move, and ${move} does not.`;
      return reason.moves === 1
        ? `${other} merges two ${reason.tile / 2}s at once, and ${move} parts them.`
        : `${other} starts a chain of ${reason.moves} merges up to ${reason.tile}, and ${move} breaks it.`;
    case 'unlocks-row': {
      const line = `${reason.edge} ${reason.edge === 'top' || reason.edge === 'bottom' ? 'row' : 'column'}`;
      return reason.tile
        ? `${move} pulls ${reason.tile} out of your ${line}, where small tiles can take its place.`
        : `${move} unlocks your ${line}: it leaves a gap there, and ${other} keeps it full.`;
    }
    case 'buries-tile':
      return reason.tile
        ? `${move} buries ${aTile(reason.tile)} among tiles of ${reason.wall} and more.`
        : `${move} opens a hole among tiles of ${reason.wall} and more, and a new tile is buried there ${oneTimeIn(reason.emptyCells)}.`;
  }
}

/** Where no reason holds, it claims none. */
export function describeMistake(reason: Reason | undefined, worse: Direction, better: Direction): string {
  return reason ? describeReason(reason, worse, better) : `${named(better)} is better than ${named(worse)}.`;
}

/** Play-outs that all succeed, or all fail, prove no certainty. */
export function shownChance(chance: number): number {
  return Math.min(Math.max(chance, 0.01), 0.99);
}

export function describeChances(goal: number, better: number, worse: number): string {
  return `Chance of ${goal}: ${percent(shownChance(better))} → ${percent(shownChance(worse))}.`;
}

/** Two or three sentences, of anyone's game. */
export function summarise({ score, moveCount, largestTile, turningPoints, ending }: Findings): string[] {
  return [
    `Score ${english.whole(score)} in ${counted(moveCount, 'move')}, with ${largestTile} as the largest tile.`,
    `${counted(turningPoints.length, 'turning point')}.`,
    ...(ending ? [describeEnding(ending)] : []),
  ];
}

export function describeLoss(lost: Loss | Lost): string {
  const loss = { basis: 'play-outs', ...lost } as Loss;
  if ('points' in loss) {
    const { points, survival } = loss;
    return survival
      ? `Chance of lasting ${SURVIVAL_MOVES} more moves: ${percent(survival.better)} → ${percent(survival.played)}.`
      : `Points to come: ${english.whole(points.better)} → ${english.whole(points.played)}.`;
  }
  const { basis, goal, chance } = loss;
  if (basis === 'play-outs') return describeChances(goal, chance.better, chance.played);
  return `Exact chance of the next ${goal}: ${percent(chance.better)} → ${percent(chance.played)}.`;
}

function describeGrades(grades: readonly Grade[]): string {
  const { best, good, inaccuracy, mistake, blunder, forced } = countGrades(grades);
  const counts: [number, string][] = [
    [best, `${english.whole(best)} best`],
    [good, `${english.whole(good)} good`],
    [inaccuracy, english.plural(inaccuracy, { one: 'inaccuracy', other: 'inaccuracies' })],
    [mistake, counted(mistake, 'mistake')],
    [blunder, counted(blunder, 'blunder')],
    [forced, `${english.whole(forced)} forced`],
  ];
  return counts.flatMap(([count, words]) => (count > 0 ? words : [])).join(', ');
}

export function describeExactGrading(grades: readonly Grade[], { givenUp, fromTiles }: Balance): string {
  const tiles = `the tiles were ${counted(Math.round(Math.abs(fromTiles)), 'point')} ${fromTiles < 0 ? 'worse' : 'better'} than average`;
  return `Every move is graded exactly: ${describeGrades(grades)}. Your moves gave up ${counted(Math.round(givenUp), 'point')}, and ${tiles}.`;
}

export function describeEndgameGrades(grades: readonly Grade[]): string {
  return `Exact chances grade ${counted(grades.length, 'move')} of endgames: ${describeGrades(grades)}.`;
}

export function describeUnluckyTile({ number, tile, goal, before, after }: UnluckyTile): string {
  const [what, write] = goal
    ? [`exact chance of the next ${goal}`, percent]
    : ['points to come', english.whole];
  return `The ${tile} that came after move ${english.whole(number)} cut the ${what} from ${write(before)} to ${write(after)}.`;
}

export function describeEnding({ played, best, survival, cause }: LastChance): string {
  const lasts = `After ${named(played)}, best play lasts ${SURVIVAL_MOVES} more moves ${howOften(survival.played)}`;
  if (cause === 'tiles') return `The tiles ended it. ${lasts}, but the tiles that came were bad ones.`;
  const otherwise = `after ${named(best)}, ${howOften(survival.best)}`;
  if (shownShare(survival.played) === 0)
    return `A move ended it. After ${named(played)}, no play lasts ${SURVIVAL_MOVES} more moves; after ${named(best)}, best play does ${howOften(survival.best)}.`;
  return `A ${survival.played < 0.5 ? 'move' : 'needless risk'} ended it. ${lasts}; ${otherwise}.`;
}
