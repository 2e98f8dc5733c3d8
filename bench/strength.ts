// Measures the coach's play, and how true its chances and points are.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { Coach } from '../src/coach/coach.ts';
import { rankMoves } from '../src/coach/evaluator.ts';
import { intervalOfMean, meanOf } from '../src/coach/intervals.ts';
import { EDGES, type Edges, NetworkEvaluator, SHORTCUTS } from '../src/coach/network-evaluator.ts';
import { networkFor } from '../src/coach/registry.ts';
import { parseArchive } from '../src/game/archive.ts';
import { Game } from '../src/game/game.ts';
import { Replay } from '../src/game/replay.ts';
import type { Board } from '../src/rules/board.ts';
import { type Forecast, playWithForecasts } from './forecasts.ts';
import { chainBoard, FORMATIONS, networksWith } from './formations.ts';

/** A forecast is checked where it first falls under each of these. */
const CHANCE_BOUNDS = [0.9, 0.75, 0.65, 0.5, 0.25, 0.1];
const POINTS_BOUNDS = [200_000, 50_000, 10_000, 2000, 500];
/** A start from someone's game lies within so many moves of its end, where the board is hardest. */
const LAST_MOVES = 120;
const STEP_OF_FIT = 0.05;
const DEPTH_OF_FIT = 4;

const flags = new Command('npm run bench:strength --')
  .option('--size <RxC>', 'up to 4x4', '4x4')
  .addOption(
    new Option('--chain [tiles]', 'play to 32768 from so many tiles, 16384 down, in each formation by turns')
      .preset('5')
      .argParser(wholeNumber(1, 7))
      .conflicts('size'),
  )
  .option('--from <file>', "play from late positions of an export's games, to the next big tile")
  .option('--ms <T>', 'the mean time a move', Number, 1)
  .option('--games <N>', 'how many', wholeNumber(2, 1e6), 100)
  .option('--seed <S>', 'the seed of the first game', wholeNumber(0, 2 ** 31), 2001)
  .option('--weights <file>', 'in place of the shipped ones')
  .option('--fit', 'also fit the edges to these games')
  .parse()
  .opts<{
    size: string;
    chain?: number;
    from?: string;
    ms: number;
    games: number;
    seed: number;
    weights?: string;
    fit?: true;
  }>();

// The coach thinks by this clock, so other work on the machine does not weaken it.
performance.now = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

const [rows, columns] = flags.size.split('x').map(Number) as [number, number];
const load = networksWith(flags.weights);
const stopsAtGoal = Boolean(flags.chain || flags.from);
const trial = { coach: new Coach(load), judge: new Coach(load), ms: flags.ms, stopsAtGoal };
const sources = flags.from
  ? parseArchive(readFileSync(flags.from)).games.map((record) => Game.fromRecord(record).history)
  : [];
const formationOf = (seed: number): string => Object.keys(FORMATIONS)[seed % Object.keys(FORMATIONS).length]!;

function startOf(seed: number): Board | undefined {
  if (flags.chain) return chainBoard(formationOf(seed), flags.chain, seed);
  const history = sources[seed % sources.length];
  return history && new Replay(history).seek(history.moves.length - 1 - ((7 * seed) % LAST_MOVES)).board;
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

/** Walks from the shipped edges to where the groups' figures lie nearest to the real ones. Edges change no move, so the games serve for any. */
async function fit(groups: readonly Forecast[][], names: readonly (keyof Edges)[]): Promise<string> {
  const size = networkFor({ rows, columns })!;
  const network = await load(size);
  const tryOut = (edges: Edges): { edges: Edges; error: number } => {
    const evaluator = new NetworkEvaluator(network, SHORTCUTS, edges);
    const errorOf = ({ board, made, scored }: Forecast): number => {
      const { values, chances } = evaluator.atDepth(board, DEPTH_OF_FIT);
      const best = rankMoves(values)[0]!;
      return names.includes('points') ? values[best]! - scored : chances![best]! - made;
    };
    const error = meanOf(
      groups.map((group) => group.length && group.length * meanOf(group.map(errorOf)) ** 2),
    );
    return { edges, error };
  };
  for (let here = tryOut(EDGES[size]); ; ) {
    const { edges, error } = here;
    const steps = names.flatMap((name) =>
      [-STEP_OF_FIT, STEP_OF_FIT].map((step) =>
        tryOut({ ...edges, [name]: Math.max(1, edges[name] + step) }),
      ),
    );
    here = steps.reduce((best, other) => (other.error < best.error ? other : best));
    if (here.error >= error) return names.map((name) => `${name} ${edges[name].toFixed(2)}`).join(', ');
  }
}

// Loading a network or building a table is no part of a move's time.
await trial.coach.hint(new Game({ rows, columns, seed: 0 }).board, { depth: 0 });
const games: Forecast[][] = [];
while (games.length < flags.games) {
  const seed = flags.seed + games.length;
  const start = startOf(seed);
  games.push(await playWithForecasts(new Game({ rows, columns, seed, ...(start && { start }) }), trial));
  if (process.stderr.isTTY) process.stderr.write(`\r${games.length} of ${flags.games} `);
}
console.log(`${meanOf(games.flat().map(({ ms }) => ms)).toFixed(2)} ms a move`);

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
const chanceGroups = [
  ...stages,
  ...(flags.chain && flags.chain > 2 ? formations : []),
  ...CHANCE_BOUNDS.map(
    (bound) => [`under ${percent(bound)}`, firsts(games, ({ chance }) => chance < bound)] as const,
  ),
];
printTable(chanceGroups, 'chances');
if (!stopsAtGoal) {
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
if (flags.fit) {
  const groups = chanceGroups.map(([, group]) => group);
  console.log(`Edges of the chance: ${await fit(groups, ['start', 'mending'])}`);
  if (!stopsAtGoal) console.log(`Edge of the ${await fit([firsts(games, () => true)], ['points'])}`);
}
