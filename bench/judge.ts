// Gives the share of wrong solutions that the judge catches. The mutants are of solutions that took no part in choosing
// its boards. One counts as wrong if the suite exposes it, or a search among other boards does.
import { Command, Option } from 'commander';
import { Random } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { LARGEST_SIDE } from '../src/judge/boards.ts';
import { EDGE_CASES } from '../src/judge/largest-tile/fixed-boards.ts';
import { MOVE_LIMITS } from '../src/judge/largest-tile/statement.ts';
import { buildQuickSuite, buildSuite, packBoard } from '../src/judge/largest-tile/suite.ts';
import type { Board } from '../src/rules/board.ts';
import { exposes, hunt, roomyBoards, smallBoards } from '../testbed/mutation/hunt.ts';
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
const suite = buildSuite(moves, flags.seed);

// Another seed than any that chose boards.
const random = new Random(2 ** 32 - 1);
const scale = moves <= 5 ? 1 : 3;
// Many mutants are right, and putting every board to those would take most of the time.
const exposedByQuick = hunt(subtle, quickSuite, moves, { boards: quickSuite.length, steps: 1e6 * scale });
const witnesses = new Map<Mutant, Board>();
const searches = [
  { boards: roomyBoards(random, moves, LARGEST_SIDE), count: 300 / scale, steps: 3e6, onlyMoves: true },
  { boards: smallBoards(random, moves), count: 1000, steps: 2e6 * scale },
  { boards: suite, count: suite.length, steps: 1e6 * scale },
];
for (const { boards, count, steps, onlyMoves } of searches) {
  const open = subtle.filter(
    (mutant) => !exposedByQuick.has(mutant) && !witnesses.has(mutant) && (mutant.scope || !onlyMoves),
  );
  for (const [mutant, board] of hunt(open, boards, moves, { boards: count, steps }))
    witnesses.set(mutant, board);
}
const missed = survivorsOf([...witnesses.keys()], quickSuite);
const pastAll = survivorsOf(missed, suite);

if (flags.missed)
  for (const mutant of missed) console.log(`${mutant.name}\n  ${packBoard(witnesses.get(mutant)!)}`);
const subtlyWrong = exposedByQuick.size + witnesses.size;
const wrong = mutants.length - subtle.length + subtlyWrong;
console.log(`${mutants.length} mutants: ${wrong} are wrong, and ${subtlyWrong} of those pass the edge cases`);
const row = (boards: number, misses: number): object => ({
  boards,
  missed: misses,
  'caught, %': (100 - (100 * misses) / wrong).toFixed(2),
  'of those past the edge cases, %': (100 - (100 * misses) / subtlyWrong).toFixed(2),
});
console.table({ short: row(quickSuite.length, missed.length), long: row(suite.length, pastAll.length) });
