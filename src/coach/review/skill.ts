// Finds the model player that is most like a game's player.
import type { Size } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { networkFor } from '../registry.ts';
import { chancesByStage, stretchesOf } from './chances.ts';
import type { Choice } from './corner.ts';
import type { PlayOuts } from './play-outs.ts';
import { BY_NETWORK, type Formation, type Skill } from './player-model.ts';

const MOST_SAMPLED = 300;
/** Before this goal, nobody minds where their tiles are. */
const LEAST_TELLING_GOAL = 64;
/** No style gets here more than now and then. */
const LEAST_MASTER_GOAL = 16384;
/** Only a slip explains a move with this much regret at every depth. */
const GROSS_REGRET = 0.04;
/** A trap is the best move at one depth, and has this much regret at the next. */
const TRAP_REGRET = 0.003;
/** A player looks no further than a depth whose traps they take more often. `bench:coach -- --only traps` shows why. */
const TRAP_RATES = [0.5, 0.45];
/** Until a game's moves say otherwise, its player is the usual one. So many moves of doubt are given to that. */
const USUAL: Skill = { formation: 'edge', depth: 2, slips: 10 };
const WEIGHT_OF_USUAL = 5;
/** A level is too low if it gets as far as the player did less often than this, by depth. The outer steps are long. */
const LEAST_PLAUSIBLE_CHANCE = [0.002, 0.05, 0.005];
const PLAUSIBILITY_PLAY_OUTS = 24;

export function findSkill(playOuts: PlayOuts, choices: readonly Choice[], size: Size): Skill {
  const strongest = networkFor(size) ? BY_NETWORK : 3;
  if (choices.at(-1)!.goal >= LEAST_MASTER_GOAL) return { formation: 'edge', depth: strongest, slips: 0 };
  const { formation, trapRates, slips } = signsOf(playOuts, choices);
  const fallsAt = trapRates.findIndex((rate, index) => rate > TRAP_RATES[index]!);
  let level: Skill = { formation, depth: fallsAt < 0 ? 3 : ((fallsAt + 1) as 1 | 2), slips };
  // A style that the model lacks looks like slips, but how far the player got tells.
  while (level.depth < strongest && !isPlausible(playOuts, level, choices)) {
    const isSlipsFault = level.depth > 1 && level.slips > USUAL.slips;
    const depth = (level.depth + Number(!isSlipsFault)) as Skill['depth'];
    level = { ...level, depth, slips: level.slips >> 1 };
  }
  return level;
}

/** The formation that agrees with more moves, how often each depth's traps are taken, and the slips that gross moves show. */
export function signsOf(
  playOuts: PlayOuts,
  choices: readonly Choice[],
): Omit<Skill, 'depth'> & { trapRates: number[] } {
  const stride = Math.ceil(choices.length / MOST_SAMPLED);
  const sample = choices.filter(({ number, goal }) => number % stride === 0 && goal >= LEAST_TELLING_GOAL);
  const agreed = (formation: Formation): number =>
    sample.filter(({ board, played }) => playOuts.regrets(board, { ...USUAL, formation })[played] === 0)
      .length;
  const formation = agreed('diagonal') > agreed('edge') + WEIGHT_OF_USUAL ? 'diagonal' : 'edge';

  // Of a trap: how often there was one, and was taken. Of gross moves: how many random play would make, and were made.
  const traps = [0, WEIGHT_OF_USUAL].map((taken) => ({ met: WEIGHT_OF_USUAL, taken }));
  const gross = { expected: WEIGHT_OF_USUAL, played: 0 };
  for (const { board, played, goal, keepsCorner } of sample) {
    // People mend a lost corner in ways of their own, which tell nothing of their usual play.
    if (keepsCorner && 2 * board[0]![0]! < goal) continue;
    const regrets = ([1, 2, 3] as const).map((depth) =>
      playOuts.regrets(board, { ...USUAL, formation, depth }),
    );
    const legal = Object.keys(regrets[0]!) as Direction[];
    const isGross = (move: Direction): boolean => regrets.every((regret) => regret[move]! > GROSS_REGRET);
    gross.expected += legal.filter(isGross).length / legal.length;
    gross.played += Number(isGross(played));
    traps.forEach((trap, index) => {
      const isTrap = (move: Direction): boolean =>
        regrets[index]![move] === 0 && regrets[index + 1]![move]! > TRAP_REGRET;
      trap.met += Number(legal.some(isTrap));
      trap.taken += Number(isTrap(played));
    });
  }
  // The worst move is the one that will be weighed, and it must not count against the play that follows it too.
  const slips = (1000 * Math.max(0, gross.played - 1) + USUAL.slips * WEIGHT_OF_USUAL) / gross.expected;
  return {
    formation,
    trapRates: traps.map(({ met, taken }) => taken / met),
    slips: Math.min(1000, Math.round(slips)),
  };
}

function isPlausible(playOuts: PlayOuts, level: Skill, choices: readonly Choice[]): boolean {
  let chance = 1;
  for (const stretch of stretchesOf(choices).slice(0, -1)) {
    chance *= chancesByStage(playOuts, stretch[0]!, level, PLAUSIBILITY_PLAY_OUTS)[0]!;
    if (chance < LEAST_PLAUSIBLE_CHANCE[level.depth - 1]!) return false;
  }
  return true;
}
