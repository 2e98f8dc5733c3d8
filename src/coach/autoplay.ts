import { InputError } from '../base/errors.ts';
import { MAX_SEED, newSeed } from '../base/random.ts';
import { quote } from '../base/text.ts';
import { TimeSlices } from '../base/time-slices.ts';
import { Game } from '../game/game.ts';
import { CLASSIC } from '../game/history.ts';
import type { GameRecord } from '../game/record.ts';
import { copyOf, largestTile } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { legalMoves } from '../rules/move.ts';
import type { Coach } from './coach.ts';
import { type Interval, intervalOfMean, intervalOfRate, meanOf } from './intervals.ts';
import {
  type AutoplayOptions,
  DEFAULT_AUTOPLAY_MS,
  DEFAULT_GAMES,
  DEFAULT_MOVE_CAP,
  type Player,
} from './options.ts';

export interface TileRate {
  readonly tile: number;
  /** The share of games that made this tile or a larger one. */
  readonly rate: number;
  readonly interval: Interval;
}

export interface AutoplayResult {
  readonly games: number;
  readonly seed: number;
  /** The mean score, or 0 if no game was complete. */
  readonly mean: number;
  /** The mean's 95% interval. Null with fewer than two games. */
  readonly interval: Interval | null;
  /** From the largest tile that every game made up to the largest that any made. */
  readonly tileRates: readonly TileRate[];
  /** The player's mean time a move. */
  readonly msPerMove: number;
  /** How many of the games were stopped at `maxMoves`. */
  readonly unfinished: number;
  readonly records: readonly GameRecord[];
}

/** Lets the coach, or the caller's own player, play whole games, one after another on one thread. */
export async function autoplay(coach: Coach, options: AutoplayOptions): Promise<AutoplayResult> {
  const { games = DEFAULT_GAMES, seed = newSeed(), size = CLASSIC, player } = options;
  const { ms = DEFAULT_AUTOPLAY_MS, maxMoves = DEFAULT_MOVE_CAP, signal, onProgress } = options;
  const slices = new TimeSlices();
  const records: GameRecord[] = [];
  const largestTiles: number[] = [];
  const thought = { ms: 0, moves: 0 };
  let unfinished = 0;

  async function playOut(game: Game): Promise<void> {
    // Loading a network or building a table is no part of a move's time.
    if (!player) await coach.hint(game.board, { depth: 0 });
    while (game.position < maxMoves && !signal?.aborted) {
      const start = performance.now();
      const best = player ? await ask(player, game) : (await coach.hint(game.board, { ms })).best;
      thought.ms += performance.now() - start;
      if (!best) return;
      thought.moves++;
      game.move(best);
      if (!slices.due) continue;
      onProgress?.({ games: records.length, score: game.score });
      await slices.pause();
    }
  }

  while (records.length < games) {
    const game = new Game({ ...size, seed: (seed + records.length) % (MAX_SEED + 1) });
    game.markAssisted();
    await playOut(game);
    if (signal?.aborted) break;
    game.keepGoing();
    records.push(game.toRecord());
    largestTiles.push(largestTile(game.board));
    if (!game.over) unfinished++;
  }

  const scores = records.map(({ score }) => score);
  return {
    games: records.length,
    seed,
    mean: meanOf(scores) || 0,
    interval: intervalOfMean(scores),
    tileRates: rateTiles(largestTiles),
    msPerMove: thought.ms / Math.max(thought.moves, 1),
    unfinished,
    records,
  };
}

/** The player's move, or undefined if the game is over. */
async function ask(player: Player, game: Game): Promise<Direction | undefined> {
  const legal = legalMoves(game.board);
  if (legal.length === 0) return undefined;
  const choice = await player(copyOf(game.board), [...legal]);
  if (legal.includes(choice)) return choice;
  throw new InputError(
    `the player chose ${quote(String(choice))} at move ${game.position + 1} of seed ${game.setup.seed}, on ${JSON.stringify(game.board)}; the legal moves are ${legal.join(', ')}`,
  );
}

function rateTiles(largestTiles: readonly number[]): TileRate[] {
  const sorted = largestTiles.toSorted((a, b) => a - b);
  const rates: TileRate[] = [];
  for (let tile = sorted[0] ?? 2; tile <= (sorted.at(-1) ?? 0); tile *= 2) {
    const rate = meanOf(sorted.map((largest) => Number(largest >= tile)));
    rates.push({ tile, rate, interval: intervalOfRate(rate, sorted.length) });
  }
  return rates;
}
