// What a review says, in English. The catalogues have the other languages.
import { english } from '../../base/numbers.ts';
import { DIRECTION_NAMES, type Direction } from '../../rules/direction.ts';
import { type Ending, SURVIVAL_MOVES } from './ending.ts';
import type { Facts } from './reasons.ts';

export const WHOSE_CHANCE = 'The chances are those of a player of your level, in your corner.';
export const NO_CLEAR_MISTAKE =
  'No clear mistake: no single move was found to cost much of your chance of the next big tile.';
export const NOT_WEIGHED = 'Moves after 16384 was made are not weighed.';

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

export function describeReason(facts: Facts, worse: Direction, better: Direction): string {
  const [move, other] = [named(worse), named(better)];
  switch (facts.kind) {
    case 'risks-dead-board': {
      const when =
        facts.moves === 1
          ? 'the new tile ends the game'
          : `even best play is stuck within ${facts.moves} new tiles`;
      return `After ${move}, ${when} ${howOften(facts.risk)}; after ${other}, ${howOften(facts.otherRisk)}.`;
    }
    case 'leaves-corner':
      return facts.blocker
        ? `${move} lifts ${facts.tile} off its corner, and ${aTile(facts.blocker)} takes its place.`
        : `${move} lifts ${facts.tile} off its corner, and a new tile lands there ${oneTimeIn(facts.emptyCells)}.`;
    case 'misses-recovery':
      return `${other} puts ${facts.tile} back in its corner, and ${move} leaves it out.`;
    case 'allows-forced-move':
      return `After ${move}, the new tile forces you to lift ${facts.tile} off its corner ${howOften(facts.risk)}.`;
    case 'misses-merge-chain':
      if (facts.isLinedUp)
        return `${other} lines up ${facts.moves === 1 ? `two ${facts.tile / 2}s` : `a chain of ${facts.moves} merges up to ${facts.tile}`} for the next move, and ${move} does not.`;
      return facts.moves === 1
        ? `${other} merges two ${facts.tile / 2}s at once, and ${move} parts them.`
        : `${other} starts a chain of ${facts.moves} merges up to ${facts.tile}, and ${move} breaks it.`;
    case 'unlocks-row': {
      const line = `${facts.edge} ${facts.edge === 'top' || facts.edge === 'bottom' ? 'row' : 'column'}`;
      return facts.tile
        ? `${move} pulls ${facts.tile} out of your ${line}, where small tiles can take its place.`
        : `${move} unlocks your ${line}: it leaves a gap there, and ${other} keeps it full.`;
    }
    case 'buries-tile':
      return facts.tile
        ? `${move} buries ${aTile(facts.tile)} among tiles of ${facts.wall} and more.`
        : `${move} opens a hole among tiles of ${facts.wall} and more, and a new tile is buried there ${oneTimeIn(facts.emptyCells)}.`;
  }
}

/** Where no reason holds, it claims none. */
export function describeMistake(facts: Facts | undefined, worse: Direction, better: Direction): string {
  return facts ? describeReason(facts, worse, better) : `${named(better)} is better than ${named(worse)}.`;
}

/** Play-outs that all succeed, or all fail, prove no certainty. */
export function shownChance(chance: number): number {
  return Math.min(Math.max(chance, 0.01), 0.99);
}

export function describeChances(goal: number, better: number, worse: number): string {
  return `Chance of ${goal}: ${percent(shownChance(better))} → ${percent(shownChance(worse))}.`;
}

export function describeEnding({ played, best, survival, cause }: Ending): string {
  const lasts = `After ${named(played)}, best play lasts ${SURVIVAL_MOVES} more moves ${howOften(survival.played)}`;
  if (cause === 'tiles') return `The tiles ended it. ${lasts}, but the new tile was a bad one.`;
  const otherwise = `after ${named(best)}, ${howOften(survival.best)}`;
  if (shownShare(survival.played) === 0)
    return `A move ended it. After ${named(played)}, no play lasts ${SURVIVAL_MOVES} more moves; after ${named(best)}, best play does ${howOften(survival.best)}.`;
  return `A ${survival.played < 0.5 ? 'move' : 'needless risk'} ended it. ${lasts}; ${otherwise}.`;
}
