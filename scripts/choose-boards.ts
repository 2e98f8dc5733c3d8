// Chooses the judge's covering set for one problem by mutation testing, and writes it into src/judge/largest-tile.
// The boards that are there now compete with new ones, so that a run builds on the last.
import { writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { Random, shuffled } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { bySimplicity, countTiles, LARGEST_SIDE } from '../src/judge/boards.ts';
import { vary } from '../src/judge/largest-tile/critical.ts';
import { hardRow, isTight } from '../src/judge/largest-tile/families.ts';
import { MODELS } from '../src/judge/largest-tile/models.ts';
import { MOVE_LIMITS } from '../src/judge/largest-tile/statement.ts';
import { coveringBoards, extremeBoards, packBoard } from '../src/judge/largest-tile/suite.ts';
import { type Board, sameBoard } from '../src/rules/board.ts';
import { rotationsOf, symmetriesOf, transpose } from '../src/rules/symmetry.ts';
import { exposes, hunt, isSharp, largestBoards, smallBoards } from '../testbed/mutation/hunt.ts';
import { type Mutant, meter, mutantsOf, Question } from '../testbed/mutation/mutants.ts';

/** What exposing a mutant is worth, by how often it has been exposed. A second board also catches its unlisted kin. */
const WORTH = [1, 0.2, 0.04];
/** Of boards that expose as much, the one with fewer tiles makes the better counterexample. */
const WORTH_OF_A_TILE = -0.004;
/** A model counts no steps of its own. */
const STEPS_A_MODEL = 20_000;
/** So many small boards, and so many of the largest in four rotations each. They cost a slow program a few seconds. */
const COUNTS = { small: 42, largest: 3 };
/** A large candidate is put to so many mutants, by the quick guess, and the best few by a whole search. */
const [SAMPLE, FINALISTS] = [50, 3];

const flags = new Command('npm run choose-boards --')
  .addOption(new Option('--problem <name>').choices(Object.keys(MOVE_LIMITS)).makeOptionMandatory())
  .option('--effort <N>', 'scales the search', wholeNumber(1, 1000), 10)
  .option('--seed <N>', 'of the candidates', wholeNumber(0, 1e9), 1)
  .option('--keep-small', 'choose only the largest boards anew')
  .parse()
  .opts<{ problem: string; effort: number; seed: number; keepSmall?: boolean }>();
const moves = MOVE_LIMITS[flags.problem]!;
/** For each unit of effort: the steps spent on choosing a small board, and the candidates for a largest one. */
const EFFORT = moves <= 5 ? { steps: 1e6, candidates: 40 } : { steps: 5e6, candidates: 10 };
const random = new Random(flags.seed);
const shipped = coveringBoards(moves);

/** The mistakes that the judge names must all be caught, or their names would never be shown. */
const models = MODELS.map((model): Mutant => {
  const failsOn = ({ board, answer }: Question): boolean => {
    meter.steps += STEPS_A_MODEL;
    return (model.predict(board, moves) ?? answer) !== answer;
  };
  return { name: model.mistake, origin: model, failsOn, mayFailOn: failsOn };
});

const mutants = [...mutantsOf('chosenBy', moves), ...models].filter(({ scope }) => scope || !flags.keepSmall);
const hits = new Map(mutants.map((mutant) => [mutant, 0]));
const worthOf = (mutant: Mutant): number => WORTH[hits.get(mutant)!] ?? 0;

interface Candidate {
  readonly board: Board;
  readonly exposed: readonly Mutant[];
}

/** Sorts them in place, the best first. */
function ranked(candidates: Candidate[]): Candidate[] {
  const gainOf = ({ board, exposed }: Candidate): number =>
    exposed.reduce((sum, mutant) => sum + worthOf(mutant), WORTH_OF_A_TILE * countTiles(board));
  const gains = new Map(candidates.map((candidate) => [candidate, gainOf(candidate)]));
  return candidates.sort((a, b) => gains.get(b)! - gains.get(a)!);
}

const chosen: Board[] = [];

function take(boards: readonly Board[], exposed: readonly Mutant[]): void {
  const first = exposed.filter((mutant) => hits.get(mutant) === 0).length;
  console.log(`side ${boards[0]!.length}: exposes ${first} mutants for the first time`);
  for (const mutant of exposed) hits.set(mutant, hits.get(mutant)! + 1);
  chosen.push(...boards);
}

// A mutant that fails on these is plainly wrong, and need not steer the choice.
for (const board of extremeBoards(moves)) {
  const question = new Question(board, moves);
  for (const mutant of mutants)
    if (worthOf(mutant) > 0 && exposes(question, mutant)) hits.set(mutant, WORTH.length);
}

const smallOnes = smallBoards(random, moves);
const waiting = shuffled(
  random,
  shipped.filter(({ length }) => length < LARGEST_SIDE),
);

function* huntingBoards(): Generator<Board> {
  for (const board of waiting) yield* [board, smallOnes.next().value];
  for (;;) yield smallOnes.next().value;
}

const witnesses = hunt(flags.keepSmall ? [] : mutants.filter(worthOf), huntingBoards(), moves, {
  boards: 600,
  steps: moves <= 5 ? 1e6 : 6e6,
});

/** The board with a small change that keeps it useful, if a few tries find one. */
function relativeOf(
  board: Board,
  change: (board: Board) => Board,
  isUseful: (board: Board) => boolean,
): Board {
  for (let tries = 0; tries < 20; tries++) {
    const relative = change(board);
    if (isUseful(relative)) return relative;
  }
  return board;
}

/** By their text. What a board exposes is noted once, since fewer mutants are wanted as the choice goes on. */
const pool = new Map<string, Candidate>();

/** A shipped board, a witness, a new board, or a relative of one of the best so far. */
function nextSmallBoard(missed: readonly Mutant[]): Board {
  const kind = random.fraction();
  if (kind < 0.4 && waiting.length > 0) return waiting.pop()!;
  if (kind < 0.2 && missed.length > 0) return witnesses.get(random.pick(missed))!;
  if (kind < 0.5 || pool.size === 0) return smallOnes.next().value;
  const { board } = random.pick(ranked([...pool.values()]).slice(0, 3));
  if (kind < 0.7) return random.pick(symmetriesOf(board));
  const isUseful = (other: Board): boolean => isTight(other, moves) || isTight(other, moves + 1);
  return relativeOf(board, (other) => vary(random, other), isUseful);
}

function chooseSmallBoard(): void {
  const wanted = [...witnesses.keys()].filter(worthOf);
  const missed = wanted.filter((mutant) => hits.get(mutant) === 0);
  const end = meter.steps + flags.effort * EFFORT.steps;
  do {
    const board = nextSmallBoard(missed);
    // Finding a board takes time too.
    meter.steps += 100_000;
    if (pool.has(packBoard(board))) continue;
    const question = new Question(board, moves);
    pool.set(packBoard(board), { board, exposed: wanted.filter((mutant) => exposes(question, mutant)) });
  } while (meter.steps < end);
  const { board, exposed } = ranked([...pool.values()])[0]!;
  pool.set(packBoard(board), { board, exposed: [] });
  take([board], exposed);
}

/** Gives a row or a column other small tiles, or empties it of them, and leaves the large ones where they are. */
function withNewLine(board: Board): Board {
  const isColumn = random.fraction() < 0.5;
  const rows = isColumn ? transpose(board) : board;
  const filled = rows.flatMap((row, index) => (row.some(Boolean) ? [index] : []));
  const index = random.pick(filled);
  const tiles = random.fraction() < 0.3 ? [] : hardRow(random, board.length);
  if (random.fraction() < 0.5) tiles.reverse();
  const changed = rows.with(
    index,
    rows[index]!.map((tile, place) => (tile > 8 ? tile : (tiles[place] ?? 0))),
  );
  return isColumn ? transpose(changed) : changed;
}

const largestOnes = largestBoards(random, moves);
let largestPool = shipped.filter(({ length }) => length === LARGEST_SIDE);

/** Large boards are too costly to choose one for each direction, so the four rotations of one go together. */
function chooseLargestBoard(): void {
  const wanted = mutants.filter(
    (mutant) => mutant.scope && hits.get(mutant)! < (mutant.scope.needsRoom ? 2 : 1),
  );
  // Where tiles land after the last move never matters, so most of those mutants are right.
  const telling = wanted.filter(({ scope }) => scope?.needsRoom && !scope.onlyLastMove);
  const sample = shuffled(random, telling)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, SAMPLE);
  const tried = (board: Board, among: readonly Mutant[], fails: typeof exposes): Candidate => {
    const questions = rotationsOf(board).map((turned) => new Question(turned, moves));
    return {
      board,
      exposed: among.filter((mutant) => questions.some((question) => fails(question, mutant))),
    };
  };
  const guess: typeof exposes = (question, mutant) => mutant.mayFailOn(question);
  const guessed = (board: Board): Candidate => tried(board, sample, guess);
  // Whole searches of ten moves would take minutes for each board.
  const check = moves <= 5 ? exposes : guess;

  const candidates = largestPool.map(guessed);
  const count = flags.effort * EFFORT.candidates;
  for (let index = 0; index < count; index++) {
    const parent =
      index < 0.8 * count ? undefined : random.pick(ranked(candidates).slice(0, FINALISTS)).board;
    const board = parent
      ? relativeOf(parent, withNewLine, (other) => isSharp(other, moves))
      : largestOnes.next().value;
    if (!candidates.some((other) => sameBoard(other.board, board))) candidates.push(guessed(board));
  }
  largestPool = candidates.map(({ board }) => board);
  const finalists = ranked(candidates).slice(0, FINALISTS);
  const { board } = ranked(finalists.map(({ board }) => tried(board, sample, check)))[0]!;
  take(rotationsOf(board), tried(board, wanted, check).exposed);
}

function keepBoard(board: Board): void {
  const question = new Question(board, moves);
  take(
    [board],
    mutants.filter((mutant) => hits.get(mutant) === 0 && exposes(question, mutant)),
  );
}

if (flags.keepSmall) waiting.sort(bySimplicity).forEach(keepBoard);
else for (let count = 0; count < COUNTS.small; count++) chooseSmallBoard();
for (let count = 0; count < COUNTS.largest; count++) chooseLargestBoard();
// Every mutant that has a witness is covered, whatever the counts allowed for.
for (const [mutant, board] of witnesses) if (hits.get(mutant) === 0) keepBoard(board);

const rows = chosen.sort(bySimplicity).map((board) => `  '${packBoard(board)}',\n`);
writeFileSync(
  `src/judge/largest-tile/cover-${flags.problem}.ts`,
  `// Written by \`npm run choose-boards -- --problem ${flags.problem}\`. See \`packBoard\` for the form.\n` +
    `export const COVER_${flags.problem}: readonly string[] = [\n${rows.join('')}];\n`,
);
const covered = mutants.filter((mutant) => hits.get(mutant)! > 0);
console.log(`${chosen.length} boards expose ${covered.length} of ${mutants.length} mutants`);
