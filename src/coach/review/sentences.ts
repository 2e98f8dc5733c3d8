// What a review says, in English, and what any language has to choose. It may be anyone's game, so none says "you".
import { counted, english } from '../../base/numbers.ts';
import { DIRECTION_NAMES, type Direction } from '../../rules/direction.ts';
import { type LastChance, SURVIVAL_MOVES, type UnluckyTile } from './ending.ts';
import type { Findings, Loss, TurningPoint } from './findings.ts';
import type { Balance, Figures } from './grades.ts';
import type { Edge, Reason } from './reasons.ts';

/** A risk is never rounded to a certainty. */
export function shownShare(share: number): number {
  return share < 1e-9 || share > 1 - 1e-9 ? Math.round(share) : Math.min(Math.max(share, 0.01), 0.99);
}

const percent = (share: number): string => english.percent(shownShare(share));
export const named = (direction: Direction): string =>
  DIRECTION_NAMES[direction].replace(/^./, (first) => first.toUpperCase());
const oneTimeIn = (count: number): string => (count === 1 ? 'for certain' : `1 time in ${count}`);
export const aTile = (tile: number): string => `${String(tile).startsWith('8') ? 'an' : 'a'} ${tile}`;
export const lineAt = (edge: Edge): string =>
  `${edge} ${edge === 'top' || edge === 'bottom' ? 'row' : 'column'}`;

export function howOften(share: number): string {
  if (shownShare(share) === 0) return 'never';
  if (shownShare(share) === 1) return 'every time';
  if (share < 0.005) return 'almost never';
  return share > 0.995 ? 'almost every time' : `${percent(share)} of the time`;
}

function describeReason(reason: Reason, worse: Direction, better: Direction): string {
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
      return `After ${move}, the new tile forces ${reason.tile} off its corner ${howOften(reason.risk)}.`;
    case 'misses-merge-chain': {
      const { tile, moves, chance, otherChance } = reason;
      if (moves === 1) return `${other} merges two ${tile / 2}s at once, and ${move} does not.`;
      const within = moves === 2 ? 'on the next move' : `within ${moves - 1} more moves`;
      return `${other} lines up a merge: ${aTile(tile)} can be made ${within} ${howOften(otherChance)}; after ${move}, ${howOften(chance)}.`;
    }
    case 'parts-tiles':
      return `${other} leaves ${reason.tile === reason.other ? `two ${reason.tile}s` : `${reason.tile} and ${reason.other}`} side by side, and ${move} leaves them apart.`;
    case 'blocks-corner':
      return `After ${other}, the next move can take ${reason.tile} into a corner ${howOften(reason.otherChance)}; after ${move}, ${howOften(reason.chance)}.`;
    case 'crowds-board':
      return `${move} leaves ${counted(reason.emptyCells, 'empty cell')}, where ${other} merges more and leaves ${reason.otherEmptyCells}.`;
    case 'unlocks-row': {
      const line = lineAt(reason.edge);
      return reason.tile
        ? `${move} pulls ${reason.tile} out of the ${line}, where small tiles can take its place.`
        : `${move} unlocks the ${line}: it leaves a gap there, and ${other} keeps it full.`;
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

/** Whole percentages would hide the drop of a smaller chance. */
const SMALL_CHANCE = 0.05;

/** How a loss of chance is best told. A fatal move may have cost none, as when it made the goal. */
export function kindOfDrop({ played, better }: Figures): 'none' | 'share' | 'figures' {
  if (better < SMALL_CHANCE) return played < 0.99 * better ? 'share' : 'none';
  return Math.round(100 * shownChance(played)) < Math.round(100 * shownChance(better)) ? 'figures' : 'none';
}

export function describeLoss(loss: Loss): string {
  if ('points' in loss)
    return `Points to come: ${english.whole(loss.points.better)} → ${english.whole(loss.points.played)}.`;
  const { goal, chance } = loss;
  const kind = kindOfDrop(chance);
  if (kind === 'figures') return describeChances(goal, chance.better, chance.played);
  if (kind === 'none') return `It cost little or none of the chance of ${goal}.`;
  const lost = 1 - chance.played / chance.better;
  return `The chance of ${goal} was small, and this gave up ${lost > 0.99 ? 'all or nearly all' : percent(lost)} of it.`;
}

export function describeUnluckyTile({ number, tile, goal, before, after }: UnluckyTile): string {
  const [what, write] = goal ? [`chance of ${goal}`, english.percent] : ['points to come', english.whole];
  return `The ${tile} that came after move ${english.whole(number)} cut the ${what} from ${write(before)} to ${write(after)}.`;
}

export function describeBalance({ givenUp, fromTiles }: Balance): string {
  const tiles = `${counted(Math.round(Math.abs(fromTiles)), 'point')} ${fromTiles < 0 ? 'worse' : 'better'}`;
  return `In all, the moves gave up ${counted(Math.round(givenUp), 'point')}, and the tiles were ${tiles} than average.`;
}

/** A game that outlasted its last chance ran out of room, and no tile is to blame for that. */
export function kindOfEnding({ cause, survival, lasted }: LastChance): 'move' | 'risk' | 'tiles' | 'room' {
  if (cause === 'move') return survival.played < 0.5 ? 'move' : 'risk';
  return lasted < SURVIVAL_MOVES ? 'tiles' : 'room';
}

export function describeEnding(ending: LastChance): string {
  const { played, best, survival } = ending;
  const kind = kindOfEnding(ending);
  if (kind === 'room')
    return `The board ran out of room. After move ${english.whole(ending.number)}, even best play was never again likely to last ${SURVIVAL_MOVES} more moves.`;
  const lasts = `After ${named(played)}, best play lasts ${SURVIVAL_MOVES} more moves ${howOften(survival.played)}`;
  const otherwise = `after ${named(best)}, ${howOften(survival.best)}`;
  if (kind === 'tiles') {
    const safer =
      best === played ? '' : ` ${named(best)} was safer (${percent(survival.best)}), but not clearly better.`;
    return `The tiles ended it. ${lasts}, but the tiles that came were bad ones.${safer}`;
  }
  if (shownShare(survival.played) === 0)
    return `A move ended it. After ${named(played)}, no play lasts ${SURVIVAL_MOVES} more moves; after ${named(best)}, best play does ${howOften(survival.best)}.`;
  return `A ${kind === 'move' ? 'move' : 'needless risk'} ended it. ${lasts}; ${otherwise}.`;
}

/** A language's sentences for a summary. */
export interface SummaryWords {
  result(findings: Findings): string;
  /** Of so many turning points, this one cost most. */
  worst(point: TurningPoint, count: number): string;
  noMistake(findings: Findings): string;
  ended(kind: ReturnType<typeof kindOfEnding>, number: number): string;
}

/** The result, the worst move and the end, as far as each is known. */
export function summaryIn(words: SummaryWords): (findings: Findings) => string[] {
  return (findings) => {
    const { turningPoints, ending, pending } = findings;
    const [worst] = turningPoints;
    const sentences = [words.result(findings)];
    if (!pending)
      sentences.push(worst ? words.worst(worst, turningPoints.length) : words.noMistake(findings));
    if (ending) sentences.push(words.ended(kindOfEnding(ending), ending.number));
    return sentences;
  };
}

export const summarise: (findings: Findings) => string[] = summaryIn({
  result: ({ moveCount, largestTile, over }) =>
    `The game reached ${largestTile}, and ${over ? 'lasted' : 'has had'} ${counted(moveCount, 'move')}.`,
  worst(point, count) {
    const move = `move ${english.whole(point.number)}`;
    const which =
      count === 1 ? `The one turning point is ${move}` : `The worst of ${count} turning points is ${move}`;
    if ('points' in point)
      return `${which}, which gave up ${counted(Math.round(point.points.better - point.points.played), 'point')}.`;
    const { better, played } = point.chance;
    if (kindOfDrop(point.chance) !== 'figures') return `${which}.`;
    return `${which}, which cut this player's chance of ${point.goal} from ${percent(shownChance(better))} to ${percent(shownChance(played))}.`;
  },
  noMistake: ({ estimate }) =>
    estimate
      ? 'No single move was found to cost much of the chance of the next big tile.'
      : 'No move cost as much as 2% of the final score to expect.',
  ended: (kind, number) =>
    ({
      move: `Move ${english.whole(number)} ended the game.`,
      risk: `A needless risk at move ${english.whole(number)} ended the game.`,
      tiles: `Bad tiles after move ${english.whole(number)} ended the game.`,
      room: `After move ${english.whole(number)}, the board ran out of room.`,
    })[kind],
});
