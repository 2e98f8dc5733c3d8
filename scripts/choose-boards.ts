// Chooses the judge's covering set for one problem by mutation testing, and writes it into src/judge/largest-tile.
// Work is limited by counting it, so the same flags give the same set on any machine.
import { writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { Random } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { bySimplicity, countTiles, LARGEST_SIDE } from '../src/judge/boards.ts';
import { criticalBoards, vary } from '../src/judge/largest-tile/critical.ts';
import { hardRow, isTight } from '../src/judge/largest-tile/families.ts';
import { EDGE_CASES } from '../src/judge/largest-tile/fixed-boards.ts';
import { MODELS } from '../src/judge/largest-tile/models.ts';
import { MOVE_LIMITS } from '../src/judge/largest-tile/statement.ts';
import { packBoard } from '../src/judge/largest-tile/suite.ts';
import type { Board } from '../src/rules/board.ts';
import { rotationsOf, symmetriesOf, transpose } from '../src/rules/symmetry.ts';
import {
  doublingBoards,
  exposes,
  isSharp,
  plainWitnesses,
  roomyBoards,
  smallBoards,
} from '../testbed/mutation/hunt.ts';
import { type Mutant, meter, mutantsOf, Question } from '../testbed/mutation/mutants.ts';

/** What exposing a mutant is worth, by how often it has been exposed. A second board also catches its unlisted kin. */
const WORTH = [1, 0.2, 0.04];
/** Of boards that expose as much, the one with fewer tiles makes the better counterexample. */
const WORTH_OF_A_TILE = -0.004;
/** A model counts no steps of its own, and nor does finding a board. */
const STEPS = { model: 20_000, candidate: 50_000 };
/** In steps of one search. The few that take longer would use up most of the time. */
const PATIENCE = 150_000;
/** Among fewer candidates, the best are not yet worth varying. */
const FEWEST_TO_VARY = 20;

const flags = new Command('npm run choose-boards --')
  .addOption(new Option('--problem <name>').choices(Object.keys(MOVE_LIMITS)).makeOptionMandatory())
  .option('--effort <N>', 'scales the search', wholeNumber(1, 1000), 20)
  .option('--seed <N>', 'of the candidates', wholeNumber(0, 1e9), 1)
  .parse()
  .opts<{ problem: string; effort: number; seed: number }>();
const moves = MOVE_LIMITS[flags.problem]!;
const random = new Random(flags.seed);

/** The mistakes that the judge names must all be caught, or their names would never be shown. */
const models = MODELS.map((model): Mutant => {
  const failsOn = ({ board, answer }: Question): boolean => {
    meter.steps += STEPS.model;
    return (model.predict(board, moves) ?? answer) !== answer;
  };
  return { name: model.mistake, origin: model, failsOn, mayFailOn: failsOn };
});

const mutants = [...mutantsOf('chosenBy', moves), ...models];
const hits = new Map(mutants.map((mutant) => [mutant, 0]));
const wrongOrigins = new Set<object>();
const worthOf = (mutant: Mutant): number => WORTH[hits.get(mutant)!] ?? 0;

/** Boards that are chosen in the same way. */
interface Group {
  readonly count: number;
  /** For each unit of effort: spent on each choice, and on an origin that nothing exposes before it is given up. */
  readonly steps: { readonly choice: number; readonly origin: number };
  readonly boards: Generator<Board, never>;
  /** The boards that go into the set together. */
  turnsOf(board: Board): readonly Board[];
  relativeOf(board: Board): Board;
  /** The mutants that steer the choice, and how a candidate is put to them. */
  steers(mutant: Mutant): boolean;
  readonly tries: typeof exposes;
  /** A surer test, for the chosen board alone. */
  readonly confirms?: typeof exposes;
}

interface Candidate {
  readonly board: Board;
  readonly exposed: readonly Mutant[];
}

function bestOf(candidates: Iterable<Candidate>, count: number): Board[] {
  const gainOf = ({ board, exposed }: Candidate): number =>
    exposed.reduce((sum, mutant) => sum + worthOf(mutant), WORTH_OF_A_TILE * countTiles(board));
  return Array.from(candidates, (candidate) => ({ board: candidate.board, gain: gainOf(candidate) }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, count)
    .map(({ board }) => board);
}

function exposer(boards: readonly Board[], fails: typeof exposes): (mutant: Mutant) => boolean {
  const questions = boards.map((board) => new Question(board, moves, PATIENCE));
  return (mutant) => questions.some((question) => fails(question, mutant));
}

/** Greedily: each choice tries more candidates, new ones and relatives of the best, and takes the best of all so far. */
function choose(group: Group): Board[] {
  const chosen: Board[] = [];
  /** By their text. What a board exposes is noted once, since fewer mutants are wanted as the choice goes on. */
  const pool = new Map<string, Candidate>();
  /** The steps since an origin last failed. */
  const spent = new Map<object, number>();

  function tryBoard(board: Board): void {
    meter.steps += STEPS.candidate;
    if (pool.has(packBoard(board))) return;
    const isExposed = exposer(group.turnsOf(board), group.tries);
    const tried = new Set<object>();
    const exposed = mutants.filter((mutant) => {
      const { origin } = mutant;
      const steps = spent.get(origin) ?? 0;
      if (worthOf(mutant) === 0 || !group.steers(mutant) || steps > flags.effort * group.steps.origin)
        return false;
      // Most origins that have never failed are right, so one order of search stands for the others.
      if (tried.has(origin) && !wrongOrigins.has(origin)) return false;
      tried.add(origin);
      const before = meter.steps;
      const fails = isExposed(mutant);
      if (fails) wrongOrigins.add(origin);
      spent.set(origin, fails ? 0 : steps + meter.steps - before);
      return fails;
    });
    pool.set(packBoard(board), { board, exposed });
  }

  for (let count = 0; count < group.count; count++) {
    const end = meter.steps + flags.effort * group.steps.choice;
    do {
      const isNew = pool.size < FEWEST_TO_VARY || random.fraction() < 0.6;
      tryBoard(isNew ? group.boards.next().value : group.relativeOf(random.pick(bestOf(pool.values(), 3))));
    } while (meter.steps < end);

    const board = bestOf(pool.values(), 1)[0]!;
    const boards = group.turnsOf(board);
    const seeming = pool.get(packBoard(board))!.exposed.filter(worthOf);
    const exposed = group.confirms ? seeming.filter(exposer(boards, group.confirms)) : seeming;
    const first = exposed.filter((mutant) => hits.get(mutant) === 0).length;
    for (const mutant of exposed) hits.set(mutant, hits.get(mutant)! + 1);
    for (const turned of boards) pool.set(packBoard(turned), { board: turned, exposed: [] });
    chosen.push(...boards);
    console.log(
      `${boards.length} of side ${board.length}, from ${pool.size} candidates: ${first} more mutants exposed`,
    );
  }
  return chosen;
}

/** The board with a small change that keeps it useful, if a few tries find one. */
function changed(board: Board, change: (board: Board) => Board, isUseful: (board: Board) => boolean): Board {
  for (let tries = 0; tries < 20; tries++) {
    const relative = change(board);
    if (isUseful(relative)) return relative;
  }
  return board;
}

/** Gives a row or a column other small tiles, or empties it of them, and leaves the large ones where they are. */
function withNewLine(board: Board): Board {
  const isColumn = random.fraction() < 0.5;
  const rows = isColumn ? transpose(board) : board;
  const filled = rows.flatMap((row, index) => (row.some(Boolean) ? [index] : []));
  const index = random.pick(filled);
  const tiles = random.fraction() < 0.3 ? [] : hardRow(random, board.length);
  if (random.fraction() < 0.5) tiles.reverse();
  const renewed = rows.with(
    index,
    rows[index]!.map((tile, place) => (tile > 8 ? tile : (tiles[place] ?? 0))),
  );
  return isColumn ? transpose(renewed) : renewed;
}

/** In four rotations, what a board shows of a move to the left it shows of every direction. */
function standsForRotations({ scope }: Mutant): boolean {
  if (!scope) return false;
  const { directions, onlyLastMove, needsRoom } = scope;
  return onlyLastMove || (directions.length === 1 ? directions[0] === 0 : !needsRoom);
}

/** Whole searches of ten moves by every wrong move would take minutes for each board. */
const isLong = moves > 5;
const guess: typeof exposes = (question, mutant) => mutant.mayFailOn(question);
const exposesSmall: typeof exposes = (question, mutant) =>
  (!isLong || !mutant.scope || guess(question, mutant)) && exposes(question, mutant);

const small = {
  boards: smallBoards(random, moves),
  relativeOf: (board: Board): Board =>
    random.fraction() < 0.4
      ? random.pick(symmetriesOf(board))
      : changed(
          board,
          (other) => vary(random, other),
          (other) => isTight(other, moves) || isTight(other, moves + 1),
        ),
  tries: exposesSmall,
};

/** For the faults that small boards have no room for. */
function roomy(count: number, side: number): Group {
  const scale = isLong ? 0.4 : 0.7;
  return {
    count,
    steps: { choice: 1e6 * side * scale, origin: 4e4 * side * scale },
    boards: roomyBoards(random, moves, side),
    turnsOf: rotationsOf,
    relativeOf: (board) => changed(board, withNewLine, (other) => isSharp(other, moves)),
    steers: (mutant) => standsForRotations(mutant) && mutant.scope?.needsRoom === true,
    tries: guess,
    ...(!isLong && { confirms: exposes }),
  };
}

/** So many that a slow program takes a few seconds. Faults of a move get every rotation, whichever direction has them. */
const GROUPS: readonly Group[] = [
  {
    ...small,
    count: 6,
    steps: { choice: 1e6, origin: 4e4 },
    turnsOf: rotationsOf,
    steers: (mutant) => standsForRotations(mutant) && !mutant.scope?.needsRoom,
  },
  {
    ...small,
    count: isLong ? 24 : 26,
    steps: isLong ? { choice: 1.6e6, origin: 2e5 } : { choice: 6e5, origin: 4e4 },
    turnsOf: (board) => [board],
    steers: ({ scope }) => !scope || !(isLong || scope.needsRoom),
  },
  {
    ...small,
    count: isLong ? 14 : 5,
    steps: isLong ? { choice: 2e6, origin: 2e5 } : { choice: 1.5e6, origin: 6e4 },
    boards: doublingBoards(random, moves),
    // Which path a search meets first depends on the rotation.
    turnsOf: isLong ? (board) => [board] : rotationsOf,
    steers: ({ scope }) => !scope,
  },
  roomy(isLong ? 4 : 5, 12),
  roomy(isLong ? 5 : 8, LARGEST_SIDE),
];

// A mutant that fails on these is plainly wrong, and one that is slow on them is too costly to steer the choice.
for (const board of EDGE_CASES) {
  const isExposed = exposer([board], exposes);
  for (const mutant of mutants.filter(worthOf)) {
    const before = meter.steps;
    if (isExposed(mutant) || (!mutant.scope && meter.steps - before >= PATIENCE))
      hits.set(mutant, WORTH.length);
  }
}

/** Paths of rare kinds, which no mutant need stand for. A long search finds them, and each comes in another symmetry. */
function chooseCritical(): Board[] {
  const tries = flags.effort * (isLong ? 3000 : 15_000);
  const boards = criticalBoards(random, moves, tries, isLong ? 28 : 44).filter(
    (_, index) => index % 8 === (index >> 3) % 8,
  );
  for (const board of boards)
    for (const mutant of mutants.filter(worthOf).filter(exposer([board], exposesSmall)))
      hits.set(mutant, hits.get(mutant)! + 1);
  return boards;
}

const covering = [...chooseCritical(), ...GROUPS.flatMap(choose)];
const chosen = new Set(
  [...covering, ...plainWitnesses(new Random(flags.seed), moves, covering)].sort(bySimplicity).map(packBoard),
);
writeFileSync(
  `src/judge/largest-tile/cover-${flags.problem}.ts`,
  `// Written by \`npm run choose-boards -- --problem ${flags.problem}\`. See \`packBoard\` for the form.\n` +
    `export const COVER_${flags.problem}: readonly string[] = [\n${[...chosen].map((text) => `  '${text}',\n`).join('')}];\n`,
);
console.log(`${chosen.size} boards`);
