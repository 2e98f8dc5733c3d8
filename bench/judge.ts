// Gives the share of wrong solutions that the judge catches. The mutants are of solutions that took no part in choosing
// its boards. One counts as wrong if the suite exposes it, or a search among other boards does.
import { Command, Option } from 'commander';
import { Random } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { EDGE_CASES } from '../src/judge/largest-tile/fixed-boards.ts';
import { MOVE_LIMITS } from '../src/judge/largest-tile/statement.ts';
import { buildQuickSuite, buildSuite, packBoard } from '../src/judge/largest-tile/suite.ts';
import type { Board } from '../src/rules/board.ts';
import { exposes, hunt, largestBoards, smallBoards } from '../testbed/mutation/hunt.ts';
import { type Mutant, mutantsOf, Question } from '../testbed/mutation/mutants.ts';

const flags = new Command('npm run bench:judge --')
  .addOption(new Option('--problem <name>').choices(Object.keys(MOVE_LIMITS)).makeOptionMandatory())
  .option('--seed <N>', 'of the suite', wholeNumber(0, 1e9), 1)
  .option('--missed', 'list the mutants that the covering set misses')
  .parse()
  .opts<{ problem: string; seed: number; missed?: boolean }>();
const moves = MOVE_LIMITS[flags.problem]!;

function survivorsOf(mutants: readonly Mutant[], boards: readonly Board[]): readonly Mutant[] {
  return boards.reduce((left, board) => {
    const question = new Question(board, moves);
    return left.filter((mutant) => !exposes(question, mutant));
  }, mutants);
}

const mutants = mutantsOf('heldOut', moves);
const subtle = survivorsOf(mutants, EDGE_CASES);
const quickSuite = buildQuickSuite(moves, flags.seed);
const pastQuick = survivorsOf(subtle, quickSuite);

// Another seed than any that chose boards.
const random = new Random(2 ** 32 - 1);
const wrongMoves = pastQuick.filter(({ scope }) => scope);
const suite = buildSuite(moves, flags.seed);
const missed = new Map([
  ...hunt(wrongMoves, largestBoards(random, moves), moves, { boards: moves <= 5 ? 300 : 100, steps: 3e6 }),
  ...hunt(pastQuick, smallBoards(random, moves), moves, { boards: 1000, steps: moves <= 5 ? 2e6 : 12e6 }),
  ...hunt(pastQuick, suite, moves, { boards: suite.length, steps: moves <= 5 ? 1e6 : 6e6 }),
]);
const pastAll = survivorsOf([...missed.keys()], suite);

if (flags.missed) for (const [{ name }, board] of missed) console.log(`${name}\n  ${packBoard(board)}`);
const wrong = mutants.length - pastQuick.length + missed.size;
const subtlyWrong = subtle.length - pastQuick.length + missed.size;
console.log(`${mutants.length} mutants: ${wrong} are wrong, and ${subtlyWrong} of those pass the edge cases`);
const row = (boards: number, misses: number): object => ({
  boards,
  missed: misses,
  'caught, %': (100 - (100 * misses) / wrong).toFixed(2),
  'of those past the edge cases, %': (100 - (100 * misses) / subtlyWrong).toFixed(2),
});
console.table({ short: row(quickSuite.length, missed.size), long: row(suite.length, pastAll.length) });
