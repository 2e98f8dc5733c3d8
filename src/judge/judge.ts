import type { Board } from '../rules/board.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { type Diagnosis, Suspects } from './diagnosis.ts';
import { bySimplicity } from './problem.ts';
import { simplerBoards } from './shrink.ts';
import { EDGE_CASES } from './suite.ts';
import { assess, type Program, type Trial, Trials } from './trial.ts';

const MOST_SHRINKING_RUNS = 400;
/** How many more boards a suspected mistake must predict. They are drawn from the small ones. */
const CONFIRMING_RUNS = 80;
const LARGEST_CONFIRMING_SIDE = 4;

export type Stage = 'judging' | 'shrinking' | 'diagnosing';

export type Judgement =
  | { readonly failure?: undefined; readonly boards: number }
  | {
      readonly failure: Trial;
      /** How many boards were tried in all. */
      readonly boards: number;
      readonly diagnosis: Diagnosis | undefined;
    };

export type ProgressListener = (stage: Stage, done: number, total: number) => void;

/** Runs the suite until the program fails, then shrinks that failure and looks for its cause. */
export async function judge(
  program: Program,
  suite: readonly Board[],
  moves: number,
  onProgress: ProgressListener,
): Promise<Judgement> {
  const judgement = await judgeOnce(program, suite, moves, onProgress);
  const { failure } = judgement;
  if (!failure || failure.verdict === 'time-limit' || program.concurrency === 1) return judgement;

  // Runs that share a file spoil each other, so a failure stands only if it also happens alone.
  await program.serialise();
  const alone = assess(failure.board, moves, await program.run(failure.board));
  return alone.verdict === failure.verdict && alone.actual === failure.actual
    ? judgement
    : judgeOnce(program, suite, moves, onProgress);
}

async function judgeOnce(
  program: Program,
  suite: readonly Board[],
  moves: number,
  onProgress: ProgressListener,
): Promise<Judgement> {
  const trials = new Trials(program, moves);
  for await (const trial of trials.of(suite)) {
    onProgress('judging', trials.seen.size, suite.length);
    if (trial.verdict === 'accepted') continue;
    // A slow board made smaller is no longer slow, and each run would take the whole time limit.
    const failure = trial.verdict === 'time-limit' ? trial : await shrink(trials, trial, onProgress);
    const diagnosis =
      failure.verdict === 'wrong-answer'
        ? await diagnose(trials, failure.board, suite, moves, onProgress)
        : undefined;
    return { failure, diagnosis, boards: trials.seen.size };
  }
  return { boards: suite.length };
}

/** Takes the first simpler board that fails in the same way, again and again until none does. */
async function shrink(trials: Trials, failure: Trial, onProgress: ProgressListener): Promise<Trial> {
  const runsBefore = trials.seen.size;
  let simplest = failure;
  for (let previous: Trial | undefined; simplest !== previous; ) {
    previous = simplest;
    for await (const trial of trials.of(simplerBoards(previous.board))) {
      const runs = trials.seen.size - runsBefore;
      onProgress('shrinking', runs, MOST_SHRINKING_RUNS);
      if (trial.verdict === failure.verdict) simplest = trial;
      if (runs >= MOST_SHRINKING_RUNS || trial.verdict === 'time-limit') return simplest;
      if (simplest !== previous) break;
    }
  }
  return simplest;
}

async function diagnose(
  trials: Trials,
  failing: Board,
  suite: readonly Board[],
  moves: number,
  onProgress: ProgressListener,
): Promise<Diagnosis | undefined> {
  const suspects = new Suspects(moves);
  const considered = new Set(trials.seen);
  suspects.consider([...considered]);
  if (suspects.areCleared) return undefined;

  // The failing board turned every way, which tells directions apart; the edge cases; and others from
  // all over the suite, since its neighbours are much alike.
  const tried = new Set([...considered].map(({ board }) => board));
  const small = suite.filter((board) => board.length <= LARGEST_CONFIRMING_SIDE && !tried.has(board));
  const stride = Math.ceil(small.length / CONFIRMING_RUNS) | 1;
  const spaced = small.filter((board, index) => index % stride === 0 || EDGE_CASES.includes(board));
  const confirming = [...symmetriesOf(failing), ...spaced.sort(bySimplicity)];
  let done = 0;
  for await (const trial of trials.of(confirming)) {
    onProgress('diagnosing', ++done, confirming.length);
    if (!considered.has(trial)) suspects.consider([trial]);
    considered.add(trial);
    if (suspects.areCleared) return undefined;
  }
  return suspects.diagnosis;
}
