// Measures the coach's play, from a new game or from the chain before 32768, and how true its expected scores are.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { Coach } from '../src/coach/coach.ts';
import { type Interval, intervalOfMean, intervalOfRate, meanOf } from '../src/coach/intervals.ts';
import { coverageOf, type NetworkName } from '../src/coach/registry.ts';
import { Game } from '../src/game/game.ts';
import { Replay } from '../src/game/replay.ts';
import { unpackNetwork } from '../src/node/coach.ts';
import { isSolvedWhole } from '../src/odds/question.ts';
import { type Board, largestTile, toRows } from '../src/rules/board.ts';
import { symmetriesOf } from '../src/rules/symmetry.ts';
import { weightsFile } from '../testbed/networks.ts';

const CHAIN = [16384, 8192, 4096, 2048, 1024];
const GOAL = 32768;
/** The cells of the chain, in reading order. */
const FORMATIONS: Record<string, readonly number[]> = {
  snake: [0, 1, 2, 3, 7],
  rows: [0, 1, 2, 3, 4],
  'short snake': [0, 1, 2, 6, 5],
  block: [0, 1, 2, 4, 5],
  triangle: [0, 1, 4, 2, 5],
};
/** A forecast is checked where it first falls under each of these shares of the mean score. */
const FORECAST_BOUNDS = [0.75, 0.5, 0.25, 0.1];

const flags = new Command('npm run bench:strength --')
  .addOption(new Option('--size <RxC>', 'which network').choices(['4x4', '3x4', '3x3', '2x4']).default('4x4'))
  .option('--chain', `start from ${CHAIN.join(', ')} in a corner, in each formation by turns`)
  .option('--ms <T>', 'the mean time a move', Number, 1)
  .option('--games <N>', 'how many', wholeNumber(2, 1e6), 100)
  .option('--seed <S>', 'the seed of the first game', wholeNumber(0, 2 ** 31), 2001)
  .option('--weights <file>', 'in place of the shipped ones')
  .parse()
  .opts<{ size: NetworkName; chain?: true; ms: number; games: number; seed: number; weights?: string }>();

interface PlayedGame {
  readonly game: Game;
  readonly score: number;
  readonly largest: number;
  /** Before each move: the score so far, and the remaining score that the coach expected. */
  readonly forecasts: readonly { score: number; expected: number }[];
}

const [rows, columns] = flags.size.split('x').map(Number) as [number, number];
const coach = new Coach(async (name) =>
  unpackNetwork(flags.weights ? readFileSync(flags.weights) : weightsFile(name)),
);
const formationOf = (seed: number): string => Object.keys(FORMATIONS)[seed % Object.keys(FORMATIONS).length]!;

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const percent = (share: number): string => `${Math.round(100 * share)}%`;
const within = (value: number, interval: Interval | null, show: typeof whole): string =>
  `${show(value)} (${interval?.map(show).join('–') ?? 'one game'})`;
const showMean = (values: readonly number[]): string => within(meanOf(values), intervalOfMean(values), whole);

function showRate(games: readonly PlayedGame[], tile: number): string {
  const rate = meanOf(games.map(({ largest }) => Number(largest >= tile)));
  return within(rate, intervalOfRate(rate, games.length), percent);
}

function chainStart(seed: number): Board {
  const cells = new Array<number>(rows * columns).fill(0).with(-1, 2);
  for (const [rank, cell] of FORMATIONS[formationOf(seed)]!.entries()) cells[cell] = CHAIN[rank]!;
  const turns = symmetriesOf(toRows(cells, columns));
  return turns[seed % turns.length]!;
}

async function play(seed: number): Promise<PlayedGame> {
  const game = new Game({ rows, columns, seed, ...(flags.chain && { start: chainStart(seed) }) });
  const forecasts: PlayedGame['forecasts'][number][] = [];
  while (!game.over && !(flags.chain && largestTile(game.board) >= GOAL)) {
    const { best, values } = await coach.hint(game.board, flags.ms);
    forecasts.push({ score: game.score, expected: values[best!]! });
    game.move(best!);
  }
  return { game, score: game.score, largest: largestTile(game.board), forecasts };
}

/** The moves of a game share its fate, so each game gives a group one forecast: its first there. */
function checkForecasts(games: readonly PlayedGame[]): Record<string, object> {
  const meanScore = meanOf(games.map(({ score }) => score));
  const check = (isInGroup: (forecast: PlayedGame['forecasts'][number]) => boolean): object => {
    const pairs = games.flatMap(({ score, forecasts }) => {
      const first = forecasts.find(isInGroup);
      return first ? [{ expected: first.expected, real: score - first.score }] : [];
    });
    const expected = whole(meanOf(pairs.map((pair) => pair.expected)));
    return { games: pairs.length, expected, real: showMean(pairs.map(({ real }) => real)) };
  };
  const groups = FORECAST_BOUNDS.map((bound) => [
    `first under ${whole(bound * meanScore)}`,
    check(({ expected }) => expected < bound * meanScore),
  ]);
  return { 'new game': check(() => true), ...Object.fromEntries(groups) };
}

/** Perfect play expects the score plus this. The share of the optimum so found is far steadier than a mean score. */
async function pointsGivenUp({ game }: PlayedGame): Promise<number> {
  const replay = new Replay(game.history).seek(0);
  let points = 0;
  for (let step = replay.forward(); step; step = replay.forward()) {
    const values = await coach.odds.values(step.before);
    points += Math.max(...Object.values(values)) - values[step.direction]!;
  }
  return points;
}

await coach.evaluatorFor(coverageOf(new Game({ rows, columns, seed: 0 }).board));
const start = performance.now();
const games: PlayedGame[] = [];
while (games.length < flags.games) {
  games.push(await play(flags.seed + games.length));
  process.stderr.write(`\r${games.length} of ${flags.games}: ${showMean(games.map(({ score }) => score))}  `);
}
const moves = games.reduce((sum, { forecasts }) => sum + forecasts.length, 0);
console.log(`\n${((performance.now() - start) / moves).toFixed(2)} ms a move`);

if (flags.chain) {
  console.log(`${GOAL} in ${showRate(games, GOAL)}`);
  for (const name of Object.keys(FORMATIONS)) {
    const some = games.filter((_, index) => formationOf(flags.seed + index) === name);
    console.log(`  ${name}: ${showRate(some, GOAL)}`);
  }
} else {
  const largest = Math.max(...games.map((played) => played.largest));
  for (const tile of [largest / 4, largest / 2, largest]) console.log(`${tile} in ${showRate(games, tile)}`);
  console.table(checkForecasts(games));
}
if (isSolvedWhole({ rows, columns })) {
  const given: number[] = [];
  for (const played of games) given.push(await pointsGivenUp(played));
  console.log(`By the exact odds, a game's moves gave up ${showMean(given)} points`);
}
