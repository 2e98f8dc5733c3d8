// How reviews grade three kinds of play, and how long they take. `tilefold autoplay` measures the coach's strength.

import { GRADES } from '../src/coach/grades.ts';
import { intervalOfMean, meanOf } from '../src/coach/intervals.ts';
import type { Review } from '../src/coach/review.ts';
import type { GameRecord } from '../src/game/record.ts';
import { coach } from '../src/node/coach.ts';
import { playCornerGame, playRandomGame } from '../testbed/sample-games.ts';

const GAMES = 100;
const COACH_GAMES = 10;
const MOVES = 1000;
const COACH_MS = 3;

async function grade(name: string, records: readonly GameRecord[]): Promise<void> {
  const start = performance.now();
  const reviews: Review[] = [];
  for (const record of records) reviews.push(await coach.review(record));
  const moves = reviews.flatMap((review) => review.moves);
  const secondsPerThousand = (performance.now() - start) / moves.length;
  const accuracies = reviews.map(({ accuracy }) => accuracy!);
  const interval = intervalOfMean(accuracies)!.map((bound) => bound.toFixed(1));
  const shares = GRADES.map(
    (kind) => `${kind} ${(100 * meanOf(moves.map((move) => Number(move.grade === kind)))).toFixed(1)}%`,
  );
  console.log(
    `${name}: accuracy ${meanOf(accuracies).toFixed(1)} (${interval.join(' to ')}); ${shares.join(', ')}`,
  );
  console.log(`  ${secondsPerThousand.toFixed(2)} s for 1,000 moves`);
}

const setups = Array.from({ length: GAMES }, (_, index) => ({ rows: 4, columns: 4, seed: index + 1 }));
const { records } = await coach.autoplay({ games: COACH_GAMES, seed: 1, ms: COACH_MS, maxMoves: MOVES });
await grade(`The coach at ${COACH_MS} ms`, records);
await grade(
  'Corner strategy',
  setups.map((setup) => playCornerGame(setup).toRecord()),
);
await grade(
  'Random play',
  setups.map((setup) => playRandomGame(setup).toRecord()),
);
