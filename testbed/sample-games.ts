// Games for screenshots, benchmarks and tests, played by the real rules.

import { Random, seedOf } from '../src/base/random.ts';
import { makeArchive } from '../src/game/archive.ts';
import { Game } from '../src/game/game.ts';
import type { GameSetup, History } from '../src/game/history.ts';
import { Replay } from '../src/game/replay.ts';
import type { Direction } from '../src/rules/direction.ts';

const CORNER_FIRST: readonly Direction[] = ['D', 'L', 'R', 'U'];
const CLOCKWISE: readonly Direction[] = ['L', 'U', 'R', 'D'];
const FIRST_DAY = Date.UTC(2026, 10, 1);
const HOUR_MS = 3_600_000;

/** Prefers down, then left, until the game ends or has `moves` moves. */
export function playCornerGame(setup: GameSetup, moves: number = Number.POSITIVE_INFINITY): Game {
  const id = `sample-${setup.rows}x${setup.columns}-${setup.seed}`;
  const game = new Game(setup, { id, clock: () => FIRST_DAY + setup.seed * HOUR_MS });
  while (game.position < moves && CORNER_FIRST.some((direction) => game.move(direction)));
  return game;
}

export function playRandomGame(setup: GameSetup): Game {
  const game = playCornerGame(setup, 0);
  // Not the game's own sequence, or the moves would be tied to the tiles.
  const random = new Random(seedOf(`player ${setup.seed}`));
  while (!game.over) game.move(random.pick(CLOCKWISE));
  return game;
}

/** Goes round the four directions on an 8×8 board, where that never ends. */
export function playLongGame(moves: number): Game {
  const game = playCornerGame({ rows: 8, columns: 8, seed: 2000 }, 0);
  for (let tries = 0; game.position < moves; tries++) game.move(CLOCKWISE[tries % CLOCKWISE.length]!);
  return game;
}

export function archiveOf(games: readonly Game[]): Buffer {
  return Buffer.from(makeArchive({ games: games.map((game) => game.toRecord()), bests: {}, unreadable: [] }));
}

/** A frozen record of any version, as it is written once it has been read. */
export function upgraded(record: object): object {
  return { ...record, version: 2 };
}

/** The same game as another site records it: with its tiles, and with a time for each move but the first. */
export function recordedHistory(game: Game): History {
  const replay = new Replay(game.history).seek(0);
  const spawns = replay.board.flatMap((tiles, row) =>
    tiles.flatMap((tile, column) => (tile ? { at: { row, column }, tile } : [])),
  );
  for (let step = replay.forward(); step; step = replay.forward()) spawns.push(step.spawn);
  const times = Array.from(game.path(), (_, move) => (move === 0 ? null : 100 + ((move * 37) % 150)));
  return { ...game.history, seed: 0, spawns, times };
}

/** The same game played here without help, with every move after the first taking `ms`. */
export function timedGame(game: Game, ms: number): Game {
  const timed = playCornerGame(game.setup, 0);
  for (const direction of game.path()) timed.move(direction as Direction, timed.position && ms);
  return timed;
}

/** A stored drill of version 1, as it is written now. */
export function upgradedDrill({ player, ...drill }: { player: unknown }): object {
  return { ...drill, version: 2, measure: { kind: 'player', player } };
}
