// Finds a player's skill from their moves. The styles that agree with more of them tell the formation. How often a
// trap is taken tells the depth, and moves that are bad at every depth tell the slips. A largest tile that such a
// player would seldom make raises the result.
import { largestTile } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import type { Choice } from './corner.ts';
import { chanceOf, newTally, type PlayOuts } from './play-outs.ts';
import { BY_NETWORK, type Formation, type Skill } from './player-model.ts';

const MOST_SAMPLED = 1000;
/** Below this tile, nobody minds where their tiles are. */
const LEAST_TELLING_TILE = 32;
/** Only a slip explains a move with this much regret at every depth. */
const GROSS_REGRET = 0.06;
/** A trap is the best move at one depth, and has this much regret at the next. */
const TRAP_REGRET = 0.004;
/** Those who look one move ahead take over four traps in ten, and others under two. At the next depth: five, and one. */
const TRAP_RATES = [0.32, 0.28];
/** Until the game says otherwise, a player looks two moves ahead. These are the rates assumed, and their weight. */
const USUAL_TRAP_RATES = [0.1, 0.5];
const USUAL_SLIP_RATE = 0.01;
const WEIGHT_OF_USUAL = 10;
/** A player builds along an edge, unless so many more of their moves fit the diagonal. */
const LEAST_DIAGONAL_LEAD = 4;
/** No style gets here more than now and then. */
const LEAST_MASTER_TILE = 8192;
/** A level is too low if it makes the game's largest tile less often than this. */
const LEAST_PLAUSIBLE_CHANCE = 0.04;
const PLAUSIBILITY_PLAY_OUTS = 48;
/** Those who look one move ahead get this far by luck, and their moves tell more about them. */
const LARGEST_LUCKY_TILE = 1024;

export function findSkill(playOuts: PlayOuts, choices: readonly Choice[]): Skill {
  const last = choices.at(-1);
  if (last && largestTile(last.board) >= LEAST_MASTER_TILE)
    return { formation: 'edge', depth: BY_NETWORK, slips: 0 };
  const stride = Math.ceil(choices.length / MOST_SAMPLED);
  const sample = choices.filter(
    ({ number, board }) => number % stride === 0 && largestTile(board) >= LEAST_TELLING_TILE,
  );
  let level = skillByMoves(playOuts, sample, findFormation(playOuts, sample));
  // A style that the model lacks looks like slips, but how far the player got tells.
  while (last && level.depth !== BY_NETWORK && !isPlausible(playOuts, level, choices))
    level = stronger(level);
  return level;
}

function findFormation(playOuts: PlayOuts, sample: readonly Choice[]): Formation {
  const fit = (formation: Formation): number =>
    sample.filter(({ board, played }) => playOuts.regrets(board, formation, 2).get(played) === 0).length;
  return fit('diagonal') - fit('edge') >= LEAST_DIAGONAL_LEAD ? 'diagonal' : 'edge';
}

function skillByMoves(playOuts: PlayOuts, sample: readonly Choice[], formation: Formation): Skill {
  const traps = TRAP_RATES.map(() => ({ met: 0, taken: 0 }));
  // A random move would be gross `expected` times.
  const gross = { expected: 0, played: 0 };
  for (const { board, played } of sample) {
    const regrets = ([1, 2, 3] as const).map((depth) => playOuts.regrets(board, formation, depth));
    const legal = [...regrets[0]!.keys()];
    const isGross = (move: Direction): boolean => regrets.every((regret) => regret.get(move)! > GROSS_REGRET);
    gross.expected += legal.filter(isGross).length / legal.length;
    gross.played += Number(isGross(played));
    traps.forEach((trap, index) => {
      const isTrap = (move: Direction): boolean =>
        regrets[index]!.get(move) === 0 && regrets[index + 1]!.get(move)! > TRAP_REGRET;
      trap.met += Number(legal.some(isTrap));
      trap.taken += Number(isTrap(played));
    });
  }
  const rate = (count: number, of: number, usual: number): number =>
    (count + usual * WEIGHT_OF_USUAL) / (of + WEIGHT_OF_USUAL);
  const fallsAt = traps.findIndex(
    ({ met, taken }, index) => rate(taken, met, USUAL_TRAP_RATES[index]!) > TRAP_RATES[index]!,
  );
  // The worst move is the one that will be weighed, and it must not count against the play that follows it too.
  const slipRate = rate(Math.max(0, gross.played - 1), gross.expected, USUAL_SLIP_RATE);
  return {
    formation,
    depth: fallsAt < 0 ? 3 : ((fallsAt + 1) as 1 | 2),
    slips: Math.min(1000, Math.round(1000 * slipRate)),
  };
}

function isPlausible(playOuts: PlayOuts, level: Skill, choices: readonly Choice[]): boolean {
  const goal = largestTile(choices.at(-1)!.board);
  const start = choices.findLast(({ board }) => 4 * largestTile(board) < goal) ?? choices[0]!;
  if (largestTile(start.board) === goal || (level.depth === 1 && goal <= LARGEST_LUCKY_TILE)) return true;
  const tally = newTally(start.board, start.played, goal);
  const needed = LEAST_PLAUSIBLE_CHANCE * PLAUSIBILITY_PLAY_OUTS;
  while (tally.count < PLAUSIBILITY_PLAY_OUTS && tally.successes < needed)
    playOuts.play(tally, 3, { level, first: 0 });
  return chanceOf(tally) >= LEAST_PLAUSIBLE_CHANCE;
}

function stronger({ formation, depth, slips }: Skill): Skill {
  const fewerSlips = slips >> 1;
  return depth === 1 || slips < 8
    ? { formation, depth: (depth + 1) as Skill['depth'], slips: fewerSlips }
    : { formation, depth, slips: fewerSlips };
}
