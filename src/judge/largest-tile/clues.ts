import { isCellValue, largestTile } from '../../rules/board.ts';
import { applyPath, parsePath } from '../../rules/path.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import { LARGEST_TILE, sumOfTiles } from '../boards.ts';
import { type Clue, type ClueOf, findValueDependence, halve } from '../experiments.ts';
import type { Diagnosis, KnownMistake } from '../mistakes.ts';
import { isRight } from '../trial.ts';
import { EDGE_CASES, LOCKED_BOARDS, MOVE_LIMIT_BOARDS, TWO_WAY_BOARDS } from './fixed-boards.ts';
import {
  answerOf,
  type BoardExperiments,
  type BoardTrial,
  bestPath,
  isTooHigh,
  isTooLow,
  MOVE_LIMITS,
} from './statement.ts';
import { SymmetrySurvey } from './symmetry-survey.ts';

/** A program that answers alike in every turn of so many boards is taken to be symmetric. */
const SYMMETRIC_AFTER = 3;

/** The known mistakes that lie in the search, and not in a move, the move limit or the answer. */
const SEARCH_MISTAKES: readonly KnownMistake[] = [
  'board-not-restored',
  'visited-ignores-depth',
  'prunes-without-gain',
  'prunes-behind-best',
  'skips-repeated-axis',
];

/**
 * Most faults show in several experiments: a faulty move also misses paths, and a faulty search also depends on
 * the turn of the board. A fact is left out where another finding explains it, as it would lead the wrong way.
 */
export async function findClues(
  experiments: BoardExperiments,
  moves: number,
  diagnosis?: Diagnosis,
): Promise<Clue[]> {
  const otherLimit = await findOtherLimit(experiments, moves);
  if (otherLimit) return [otherLimit];
  if (!diagnosis) await experiments.tryAll([...LOCKED_BOARDS, ...EDGE_CASES]);

  const values = await findValueDependence(experiments, halve);
  const isSearchMistake = diagnosis && SEARCH_MISTAKES.includes(diagnosis.mistake);
  const symmetries = new SymmetrySurvey(experiments, moves);
  // A board that needs every direction is wrong in all its turns, even where just one move is faulty.
  const isKnownSymmetric = diagnosis && !diagnosis.directions;
  if (!values && !isSearchMistake) await symmetries.survey(isKnownSymmetric ? 1 : SYMMETRIC_AFTER);
  const impossible = findImpossibleTile(experiments);

  // Alike in every turn, only wrong rules give too high an answer, or miss one that takes a single move.
  const hasWrongRules =
    !symmetries.isAsymmetric &&
    experiments.trials.some(
      (trial) => isTooHigh(trial) || (isTooLow(trial) && bestPath(trial.testCase, moves).length < 2),
    );
  const mayBeSearch = !values && !impossible && (isSearchMistake ?? (!symmetries.finding && !hasWrongRules));
  const paths = mayBeSearch ? await findMissedPath(experiments, moves) : undefined;
  return [impossible, values, paths ?? (await symmetries.toClue())].filter((clue) => clue !== undefined);
}

/** Whether every answer, so far and on boards that tell all limits apart, is the other problem's. */
async function findOtherLimit(experiments: BoardExperiments, moves: number): Promise<Clue | undefined> {
  for (const [problem, other] of Object.entries(MOVE_LIMITS)) {
    const fits = ({ testCase, actual }: BoardTrial): boolean => actual === answerOf(testCase, other);
    if (!experiments.trials.every(fits) || !(await experiments.tryAll(MOVE_LIMIT_BOARDS, fits))) continue;
    return {
      kind: 'other-problem',
      problem,
      inputs: experiments.trials.length,
      moves: { judged: moves, other },
      examples: [experiments.cite(experiments.failure)],
    };
  }
  return undefined;
}

function whyImpossible(
  printed: number,
  sum: number,
  largest: number,
): ClueOf<'impossible-tile'>['reason'] | undefined {
  if (printed !== 0 && !isCellValue(printed)) return 'no-power-of-two';
  if (printed < largest) return 'below-largest';
  return printed > sum ? 'above-sum' : undefined;
}

/** An answer that no number of moves could give. */
function findImpossibleTile(experiments: BoardExperiments): Clue | undefined {
  for (const trial of experiments.failures) {
    const { testCase: board, actual: printed } = trial;
    if (printed === undefined) continue;
    const sum = sumOfTiles(board);
    const largest = largestTile(board);
    const reason = whyImpossible(printed, sum, largest);
    if (reason)
      return { kind: 'impossible-tile', reason, printed, sum, largest, examples: [experiments.cite(trial)] };
  }
  return undefined;
}

const MOST_BOARDS = 3;

/** Makes the first moves of the best path for the program, until it finds the rest by itself. */
async function findMissedPath(experiments: BoardExperiments, moves: number): Promise<Clue | undefined> {
  const listMissed = (): { failure: BoardTrial; path: string }[] =>
    experiments.failures
      .filter(isTooLow)
      .map((failure) => ({ failure, path: bestPath(failure.testCase, moves) }))
      .filter(({ path }) => path.length > 1);
  if (listMissed().length === 0)
    await experiments.tryAll(TWO_WAY_BOARDS[moves]?.slice(0, 1).flatMap(symmetriesOf) ?? []);

  for (const { failure, path } of listMissed().slice(0, MOST_BOARDS)) {
    // After the last move the tile is there, and any program would find it.
    const steps = applyPath(failure.testCase, parsePath(path)).slice(0, -1);
    for (const [index, { board }] of steps.entries()) {
      if (largestTile(board) > LARGEST_TILE) break;
      const [later] = (await experiments.tryAll([board], isRight)) ?? [];
      if (!later) continue;
      const [made, rest] = [path.slice(0, index + 1), path.slice(index + 1)];
      return {
        kind: 'misses-paths',
        made,
        rest,
        examples: [experiments.cite(failure), experiments.cite(later)],
      };
    }
  }
  return undefined;
}
