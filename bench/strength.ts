// Measures the coach's play, and how true its chances and points are. Results are given less the luck of the new tiles,
// which is what each tile changed against the mean of all that could have come. Luck has a mean of 0, so that adds no bias.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { intervalOfMean, meanOf } from '../src/coach/intervals.ts';
import { parseArchive } from '../src/game/archive.ts';
import { Game } from '../src/game/game.ts';
import { NEW_TILES } from '../src/game/history.ts';
import { Replay } from '../src/game/replay.ts';
import { type Board, cellsOf, largestTile, toRows } from '../src/rules/board.ts';
import { applyMove } from '../src/rules/move.ts';
import { chainBoard, coachWith, FORMATIONS } from './formations.ts';

const CHAIN_LENGTH = 5;
/** A forecast is checked where it first falls under each of these. */
const CHANCE_BOUNDS = [0.9, 0.75, 0.5, 0.25, 0.1];
const POINTS_BOUNDS = [200_000, 50_000, 10_000, 2000, 500];
/** A start from someone's game lies within so many moves of its end, where the board is hardest. */
const LAST_MOVES = 120;

const flags = new Command('npm run bench:strength --')
  .option('--size <RxC>', 'up to 4x4', '4x4')
  .addOption(
    new Option('--chain', 'play from 16384 down to 1024, in each formation by turns, to 32768').conflicts(
      'size',
    ),
  )
  .option('--from <file>', "play from late positions of an export's games, to the next big tile")
  .option('--ms <T>', 'the mean time a move', Number, 1)
  .option('--games <N>', 'how many', wholeNumber(2, 1e6), 100)
  .option('--seed <S>', 'the seed of the first game', wholeNumber(0, 2 ** 31), 2001)
  .option('--weights <file>', 'in place of the shipped ones')
  .parse()
  .opts<{
    size: string;
    chain?: true;
    from?: string;
    ms: number;
    games: number;
    seed: number;
    weights?: string;
  }>();

/** What the coach said before a move, and what came of it, less the luck from there on. */
interface Forecast {
  readonly goal: number;
  readonly chance: number;
  readonly points: number;
  made: number;
  scored: number;
}

const [rows, columns] = flags.size.split('x').map(Number) as [number, number];
const coach = coachWith(flags.weights);
/** A coach of its own, so that weighing the luck does none of the player's thinking. */
const judge = coachWith(flags.weights);
const judgeEffort = { depth: flags.ms >= 10 ? 2 : 0 };
const sources = flags.from
  ? parseArchive(readFileSync(flags.from)).games.map((record) => Game.fromRecord(record).history)
  : [];
const playsToGoal = flags.chain || flags.from;
const formationOf = (seed: number): string => Object.keys(FORMATIONS)[seed % Object.keys(FORMATIONS).length]!;
const thought = { ms: 0, moves: 0 };

function startOf(seed: number): Board | undefined {
  if (flags.chain) return chainBoard(formationOf(seed), CHAIN_LENGTH, seed);
  const history = sources[seed % sources.length];
  return history && new Replay(history).seek(history.moves.length - 1 - ((7 * seed) % LAST_MOVES)).board;
}

/** How much better a board is than the mean of those that its afterstate could have become. */
async function luckOf(afterstate: Board, board: Board): Promise<{ points: number; chance: number }> {
  const cells = cellsOf(afterstate);
  const vacancies = [...cells.keys()].filter((cell) => !cells[cell]);
  const luck = { points: 0, chance: 0 };
  for (const cell of vacancies) {
    for (const { tile, chance } of NEW_TILES) {
      const { values, chances = {} } = await judge.hint(toRows(cells.with(cell, tile), columns), judgeEffort);
      const weight = Number(cellsOf(board)[cell] === tile) - chance / vacancies.length;
      luck.points += weight * Math.max(0, ...Object.values(values));
      luck.chance += weight * Math.max(0, ...Object.values(chances));
    }
  }
  return luck;
}

async function play(seed: number): Promise<Forecast[]> {
  const start = startOf(seed);
  const game = new Game({ rows, columns, seed, ...(start && { start }) });
  const firstLargest = largestTile(game.board);
  const forecasts: Forecast[] = [];
  while (!game.over && !(playsToGoal && largestTile(game.board) > firstLargest)) {
    const began = performance.now();
    const { best, values, chances } = await coach.hint(game.board, { ms: flags.ms });
    thought.ms += performance.now() - began;
    thought.moves++;
    const goal = 2 * largestTile(game.board);
    const { board: afterstate, score } = applyMove(game.board, best!);
    game.move(best!);
    const luck = await luckOf(afterstate, game.board);
    const made = largestTile(game.board) >= goal ? 1 : -luck.chance;
    forecasts.push({
      goal,
      chance: chances?.[best!] ?? Number.NaN,
      points: values[best!]!,
      made,
      scored: score - luck.points,
    });
  }
  // Each move has only its own part so far.
  for (let index = forecasts.length - 2; index >= 0; index--) {
    const [forecast, next] = [forecasts[index]!, forecasts[index + 1]!];
    forecast.scored += next.scored;
    if (next.goal === forecast.goal) forecast.made += next.made;
  }
  return forecasts;
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function showMean(values: readonly number[], show: typeof whole): string {
  const interval = intervalOfMean(values);
  return `${show(meanOf(values))}${interval ? ` ± ${show((interval[1] - interval[0]) / 2)}` : ''}`;
}

/** The moves of a game share its fate, so each game gives a group one forecast: its first there. */
function firsts(games: readonly Forecast[][], isInGroup: (forecast: Forecast) => boolean): Forecast[] {
  return games.flatMap((forecasts) => forecasts.find(isInGroup) ?? []);
}

function printTable(groups: readonly (readonly [string, Forecast[]])[], of: 'chances' | 'points'): void {
  const [said, real, show] =
    of === 'chances' ? (['chance', 'made', percent] as const) : (['points', 'scored', whole] as const);
  const rowOf = (group: Forecast[]): object => ({
    games: group.length,
    said: show(meanOf(group.map((forecast) => forecast[said]))),
    real: showMean(
      group.map((forecast) => forecast[real]),
      show,
    ),
  });
  console.table(
    Object.fromEntries(groups.flatMap(([name, group]) => (group.length > 0 ? [[name, rowOf(group)]] : []))),
  );
}

// Loading a network or building a table is no part of a move's time.
await coach.hint(new Game({ rows, columns, seed: 0 }).board, { depth: 0 });
const games: Forecast[][] = [];
while (games.length < flags.games) {
  games.push(await play(flags.seed + games.length));
  if (process.stderr.isTTY) process.stderr.write(`\r${games.length} of ${flags.games} `);
}
console.log(`${(thought.ms / thought.moves).toFixed(2)} ms a move`);

const goals = [...new Set(games.flatMap((forecasts) => forecasts.map(({ goal }) => goal)))].sort(
  (a, b) => a - b,
);
const stages = goals
  .slice(-4)
  .map((goal) => [`to ${goal}`, firsts(games, (forecast) => forecast.goal === goal)] as const);
const formations = Object.keys(FORMATIONS).map(
  (name) =>
    [
      name,
      games.flatMap(([first], index) => (formationOf(flags.seed + index) === name ? first! : [])),
    ] as const,
);
printTable(
  [
    ...stages,
    ...(flags.chain ? formations : []),
    ...CHANCE_BOUNDS.map(
      (bound) => [`under ${percent(bound)}`, firsts(games, ({ chance }) => chance < bound)] as const,
    ),
  ],
  'chances',
);
if (!playsToGoal) {
  printTable(
    [
      ['new game', firsts(games, () => true)],
      ...POINTS_BOUNDS.map(
        (bound) => [`under ${whole(bound)}`, firsts(games, ({ points }) => points < bound)] as const,
      ),
    ],
    'points',
  );
}
