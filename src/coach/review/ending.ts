// How a game ended.
import type { Direction } from '../../rules/direction.ts';
import { rankMoves } from '../evaluator.ts';
import { type Choice, uprightMove } from './corner.ts';
import { isError, type Valuation } from './grades.ts';
import { type PlayOuts, SEARCH_ERROR } from './play-outs.ts';

/** A game counts as saved if best play would more likely than not last this many more moves. */
export const SURVIVAL_MOVES = 8;
const SAVED = 0.5;
/** A move is to blame if it added this much risk, or if it doubled the risk and added at least the second. */
const LEAST_BLAME = 0.1;
const LEAST_DOUBLED_RISK = 0.01;

/** The new tile that did most harm near the end, in the review's unit. */
export interface UnluckyTile {
  /** Of the move that it came after. */
  readonly number: number;
  readonly tile: number;
  /** If `before` and `after` are chances of making this tile. Otherwise they are points to come. */
  readonly goal?: number;
  readonly before: number;
  readonly after: number;
}

/** The move that ended a game or, if none did, the last one at which the game could be saved. */
export interface LastChance {
  /** Counted from 1. */
  readonly number: number;
  readonly played: Direction;
  /** The safest move. */
  readonly best: Direction;
  /** The chance that eight more moves can follow each under best play, to within 0.001. */
  readonly survival: { readonly played: number; readonly best: number };
  /** How many moves did follow. */
  readonly lasted: number;
  /** Whether that move threw the chance away, or no move did. */
  readonly cause: 'move' | 'tiles';
  readonly unluckyTile?: UnluckyTile;
}

/**
 * Takes a game that is over, and gives null if it began past saving. By exact values, a move is never blamed against
 * one that scores no more.
 */
export function findEnding(
  playOuts: PlayOuts,
  choices: readonly Choice[],
  { moves, balance }: Pick<Valuation, 'moves' | 'balance'>,
): LastChance | null {
  let fatal: LastChance | null = null;
  for (const { number, board, corner } of choices.toReversed()) {
    const { played, values, grade } = moves[number - 1]!;
    // Of moves that are equally safe, the coach's favourite comes first.
    const chances = new Map(
      rankMoves(values).map((move) => [
        move,
        playOuts.survival(board, uprightMove(move, corner), SURVIVAL_MOVES),
      ]),
    );
    const lasted = choices.length - number;
    const against = (others: Direction[], cause: LastChance['cause']): LastChance => {
      const isSafer = (one: Direction, other: Direction): boolean =>
        chances.get(one)! > chances.get(other)! + SEARCH_ERROR;
      const best = others.reduce((safest, other) => (isSafer(other, safest) ? other : safest), played);
      const survival = { played: chances.get(played)!, best: chances.get(best)! };
      return { number, played, best, survival, lasted, cause };
    };
    const blamed = against(
      [...chances.keys()].filter((other) => !balance || values[other]! > values[played]!),
      'move',
    );
    const isAtFault = isToBlame(blamed) || (balance && isError(grade));
    // A risk that the game outlasted did not end it.
    if (lasted < SURVIVAL_MOVES && isAtFault && addedRisk(blamed) > (fatal ? addedRisk(fatal) : 0))
      fatal = blamed;
    if (Math.max(...chances.values()) >= SAVED) return fatal ?? against([...chances.keys()], 'tiles');
  }
  return fatal;
}

function addedRisk({ survival }: LastChance): number {
  return survival.best - survival.played;
}

function isToBlame(chance: LastChance): boolean {
  const added = addedRisk(chance) + SEARCH_ERROR;
  return added >= Math.min(LEAST_BLAME, Math.max(LEAST_DOUBLED_RISK, 1 - chance.survival.best));
}
