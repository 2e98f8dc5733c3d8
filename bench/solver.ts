import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { moveLimit, wholeNumber } from '../src/cli/arguments.ts';
import type { Board } from '../src/rules/board.ts';
import type { MoveLimit } from '../src/solver/options.ts';
import { mixedBoards } from '../testbed/sample-boards.ts';
import {
  COMMAND,
  type Contender,
  peakMegabytes,
  peer,
  reference,
  runProcess,
  tilefold,
} from './contenders.ts';
import { median, timed } from './statistics.ts';

const SAMPLE = '3\n4 0 4\n2 0 8\n0 2 16\n';
const START_UP_RUNS = 41;

interface Flags {
  readonly peer?: string[];
  readonly moves?: MoveLimit;
  readonly threads: string[];
  readonly sides: string[];
  readonly boards?: number;
  readonly file?: string;
  readonly seed: number;
  readonly rounds: number;
}

/** Contenders alternate in every round, so that a machine's changing mood touches them all alike. */
function race(
  contenders: readonly Contender[],
  boards: readonly Board[],
  moves: number,
  rounds: number,
): void {
  const times = contenders.map((): number[] => []);
  let expected: number[] | undefined;
  for (let round = 0; round < rounds; round++) {
    contenders.forEach((contender, index) => {
      const { result, seconds } = timed(() => contender.solve(boards, moves));
      expected ??= result;
      const wrong = expected.findIndex((tile, board) => tile !== result[board]);
      if (wrong >= 0)
        throw new Error(
          `on board ${wrong + 1}, ${contender.name} gives ${result[wrong]}, not ${expected[wrong]}`,
        );
      times[index]!.push(seconds);
    });
  }
  const seconds = times.map(median);
  const rows = contenders.map(({ name }, index) => [
    name,
    {
      seconds: Number(seconds[index]!.toFixed(3)),
      'times the first': Number((seconds[index]! / seconds[0]!).toFixed(2)),
    },
  ]);
  console.log(`The median of ${rounds} rounds:`);
  console.table(Object.fromEntries(rows));
}

/** No peer can do without a move limit, so these are plain times: a whole process for each board. */
function timeEach(contender: Contender, boards: readonly Board[]): void {
  const seconds = boards.map((board) => timed(() => contender.solve([board], 'unlimited')).seconds);
  console.log(
    `A board takes ${median(seconds).toFixed(3)} s in the median, and ${Math.max(...seconds).toFixed(3)} s at most`,
  );
}

function startUpRatio(): number {
  const runs = Array.from({ length: START_UP_RUNS }, () => ({
    bare: timed(() => runProcess(process.execPath, ['-e', '0'], '')).seconds,
    sample: timed(() => runProcess(process.execPath, [COMMAND, 'solve'], SAMPLE)).seconds,
  }));
  return median(runs.map(({ sample }) => sample)) / median(runs.map(({ bare }) => bare));
}

function readBoards(file: string): Board[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).board);
}

function run(flags: Flags): void {
  // The reference solver needs minutes for one large board at ten moves.
  const moves = flags.moves ?? (flags.peer ? 10 : 6);
  const boards = flags.file
    ? readBoards(flags.file)
    : mixedBoards(flags.seed, flags.boards ?? (flags.peer ? 200 : 40), flags.sides.map(Number));
  console.log(`${boards.length} boards, ${moves} moves, whole processes`);
  const ours = flags.threads.map((threads) => tilefold(['--threads', threads]));
  if (moves === 'unlimited') timeEach(ours[0]!, boards);
  else race([...ours, ...(flags.peer?.map(peer) ?? [reference])], boards, moves, flags.rounds);
  console.log(`Peak memory: ${peakMegabytes(boards, moves).toFixed(0)} MB`);
  console.log(`Solving the sample takes ${startUpRatio().toFixed(2)} times as long as node -e 0`);
}

const flags = new Command('npm run bench --')
  .option('--peer <command...>', 'judge-format programs to race; {moves} stands for the move limit')
  .option('--moves <K>', 'the move limit (10 against peers, 6 against the reference solver)', moveLimit)
  .option('--threads <N...>', 'the thread counts to race', ['1'])
  .option('--sides <N...>', 'the sides of the seeded boards', ['20', '10'])
  .option('--boards <count>', 'how many seeded boards (200 against peers, otherwise 40)', wholeNumber(1, 1e6))
  .option('--seed <S>', 'the seed of the boards', wholeNumber(0, 2 ** 32 - 1), 1)
  .option('--file <boards.jsonl>', 'take the boards from a file instead')
  .option('--rounds <count>', 'how often each contender runs', wholeNumber(1, 100), 3)
  .parse()
  .opts<Flags>();

try {
  run(flags);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
