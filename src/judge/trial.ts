import type { Board } from '../rules/board.ts';
import { answerOf } from './problem.ts';

/** How one run of a program ended. */
export type Run =
  | { readonly ended: 'normally'; readonly stdout: string }
  | { readonly ended: 'flooding'; readonly stdout: string }
  | { readonly ended: 'crashing'; readonly how: string; readonly stderr: string }
  | { readonly ended: 'late' };

/** The program under judgement. */
export interface Program {
  /** How many runs may be under way at once. */
  readonly concurrency: number;
  run(board: Board): Promise<Run>;
  /** Waits for the runs under way, and makes the concurrency 1. */
  serialise(): Promise<void>;
}

export type Verdict = 'accepted' | 'wrong-answer' | 'time-limit' | 'runtime-error' | 'bad-output';

/** One board, and what the program made of it. */
export interface Trial {
  readonly board: Board;
  readonly run: Run;
  readonly verdict: Verdict;
  readonly expected: number;
  readonly actual: number | undefined;
}

export function assess(board: Board, moves: number, run: Run): Trial {
  const expected = answerOf(board, moves);
  // As strict as the real judge, for which 16.0 and +16 are not 16.
  const actual =
    run.ended === 'normally' && /^\s*(?:0|-?[1-9]\d{0,18})\s*$/.test(run.stdout)
      ? Number(run.stdout)
      : undefined;
  const verdicts = {
    late: 'time-limit',
    crashing: 'runtime-error',
    flooding: 'bad-output',
    normally: 'bad-output',
  } as const;
  const answerVerdict = actual === expected ? 'accepted' : 'wrong-answer';
  return {
    board,
    run,
    expected,
    actual,
    verdict: actual === undefined ? verdicts[run.ended] : answerVerdict,
  };
}

/** Runs a program on boards, never twice on the same, and remembers every trial. */
export class Trials {
  readonly #program: Program;
  readonly #moves: number;
  readonly #byBoard = new Map<string, Promise<Trial>>();
  /** The trials that were looked at, in that order. Runs that were only started ahead are not among them. */
  readonly seen = new Set<Trial>();

  constructor(program: Program, moves: number) {
    this.#program = program;
    this.#moves = moves;
  }

  /** The trials of the boards in order. Later boards run ahead, which changes no result. */
  async *of(boards: Iterable<Board>): AsyncGenerator<Trial> {
    const ahead: Promise<Trial>[] = [];
    const next = async (): Promise<Trial> => {
      const trial = await ahead.shift()!;
      this.seen.add(trial);
      return trial;
    };
    for (const board of boards) {
      ahead.push(this.#start(board));
      if (ahead.length >= this.#program.concurrency) yield await next();
    }
    while (ahead.length > 0) yield await next();
  }

  #start(board: Board): Promise<Trial> {
    const key = board.join('/');
    const trial =
      this.#byBoard.get(key) ?? this.#program.run(board).then((run) => assess(board, this.#moves, run));
    // A run that was started ahead may fail without anyone waiting for it.
    trial.catch(() => {});
    this.#byBoard.set(key, trial);
    return trial;
  }
}
