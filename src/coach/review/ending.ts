// How a game ended: its last chance, and the new tile that did most harm.
import type { History } from '../../game/history.ts';
import { type GameStep, Replay } from '../../game/replay.ts';
import type { Direction } from '../../rules/direction.ts';
import { legalMoves } from '../../rules/move.ts';
import type { ReviewedMove } from './grades.ts';
import type { PlayOuts } from './play-outs.ts';

/** A game counts as saved if best play would more likely than not last this many more moves. */
export const SURVIVAL_MOVES = 8;
const SAVED = 0.5;
/** A move that costs less than this is not to blame. */
const LEAST_BLAME = 0.1;
/** A tile is named only if it took this share of what there was, which for a chance must be a fair one. */
const LEAST_HARM = 0.25;
const LEAST_CHANCE = 0.25;

/** The new tile that did most harm near the end, by exact values. */
export interface UnluckyTile {
  /** Of the move that it came after. */
  readonly number: number;
  readonly tile: number;
  /** In an endgame, where `before` and `after` are chances of making this tile. Otherwise they are points to come. */
  readonly goal?: number;
  readonly before: number;
  readonly after: number;
}

/** The last moment at which a game could be saved. */
export interface LastChance {
  /** The move's number, counted from 1. */
  readonly number: number;
  readonly played: Direction;
  readonly best: Direction;
  /** The chance that eight more moves can follow each under best play, to within 0.001. */
  readonly survival: { readonly played: number; readonly best: number };
  /** Whether that move threw the chance away, or the new tiles went against a fair one. */
  readonly cause: 'move' | 'tiles';
  readonly unluckyTile?: UnluckyTile;
}

/** Gives null for a game that is not over, or that began past saving. `mayBeBetter` rules out other moves. */
export function findEnding(
  playOuts: PlayOuts,
  history: History,
  mayBeBetter: (number: number, other: Direction) => boolean = () => true,
): LastChance | null {
  const replay = new Replay(history);
  if (legalMoves(replay.board).length > 0) return null;
  for (let number = replay.length; number > 0; number--) {
    const { board } = replay.seek(number - 1);
    const played = history.moves[number - 1] as Direction;
    const chances = new Map(
      legalMoves(board)
        .filter((move) => move === played || mayBeBetter(number, move))
        .map((move) => [move, playOuts.survival(board, move, SURVIVAL_MOVES)]),
    );
    const best = [...chances.keys()].reduce(
      (leader, move) => (chances.get(move)! > chances.get(leader)! ? move : leader),
      played,
    );
    const survival = { played: chances.get(played)!, best: chances.get(best)! };
    if (survival.best < SAVED) continue;
    return {
      number,
      played,
      best,
      survival,
      cause: survival.best - survival.played >= LEAST_BLAME ? 'move' : 'tiles',
    };
  }
  return null;
}

/** Looks from shortly before the last chance to the end, after the moves that have exact values. */
export function withUnluckyTile(
  ending: LastChance | null,
  history: History,
  moves: readonly ReviewedMove[],
): LastChance | null {
  if (!ending) return null;
  const byNumber = new Map(moves.map((move) => [move.number, move]));
  const replay = new Replay(history).seek(Math.max(0, ending.number - SURVIVAL_MOVES));
  const tiles: UnluckyTile[] = [];
  for (let step = replay.forward(); step; step = replay.forward()) {
    const number = replay.position;
    const move = byNumber.get(number);
    const change =
      move && weighTile(step, move, number === replay.length ? 'over' : byNumber.get(number + 1));
    if (change && change.after < (1 - LEAST_HARM) * change.before)
      tiles.push({ number, tile: step.spawn.tile, ...change });
  }
  const harm = ({ before, after }: UnluckyTile): number => before - after;
  const [unluckyTile] = tiles.sort((a, b) => harm(b) - harm(a));
  return unluckyTile ? { ...ending, unluckyTile } : ending;
}

/** What the tile after a move changed, if the next board's values answer the same question. */
function weighTile(
  { score }: GameStep,
  { values, played, goal, kept }: ReviewedMove,
  next: ReviewedMove | 'over' | undefined,
): Omit<UnluckyTile, 'number' | 'tile'> | undefined {
  if (!next) return undefined;
  const [before, after] = [values[played]!, next === 'over' ? 0 : next.values[next.best]!];
  if (!goal) return { before: before - score, after };
  // A last move with a chance of 1 made the goal, whatever tile came.
  const isComparable = next === 'over' ? before < 1 : next.goal === goal && next.kept === kept;
  return isComparable && before >= LEAST_CHANCE ? { goal, before, after } : undefined;
}
