import { InputError } from '../../base/errors.ts';
import { counted } from '../../base/numbers.ts';
import { nextTask } from '../../base/time-slices.ts';
import { nodeThreads } from '../../node/thread-host.ts';
import type { Board } from '../../rules/board.ts';
import { parsePath } from '../../rules/path.ts';
import { statedMoves } from '../../rules/read/stated.ts';
import {
  type AsyncSolveOptions,
  isMoveLimit,
  isSettled,
  MAX_MOVES,
  type MoveLimit,
  type Progress,
  type Solution,
} from '../../solver/options.ts';
import { solveOn } from '../../solver/solve.ts';
import type { SolverThreads } from '../../solver/threads/pool.ts';
import { runBatch } from '../batch.ts';
import { ExitStatus, INTERRUPTS, raiseExitStatus } from '../exit-status.ts';
import { readBoard } from '../io/input.ts';
import { print, StatusLine, warn } from '../io/output.ts';

interface SolveFlags extends Pick<AsyncSolveOptions, 'shortest' | 'target' | 'timeLimit' | 'threads'> {
  readonly moves: MoveLimit;
  /** False if `moves` is only the default. */
  readonly movesGiven: boolean;
  readonly memory: number;
  readonly json?: boolean;
  readonly show?: boolean;
  readonly batch?: boolean;
}

const threads: SolverThreads = nodeThreads('solver-thread');

interface WatchedSolution {
  readonly solution: Solution;
  readonly interrupted: boolean;
  readonly seconds: number;
}

export async function runSolve(file: string | undefined, flags: SolveFlags): Promise<void> {
  const { shortest, target, timeLimit, threads, memory: memoryMb } = flags;
  const solveBoard = async (board: Board, moves: MoveLimit): Promise<WatchedSolution> => {
    const watched = await watchedSolve(board, { moves, shortest, target, timeLimit, threads, memoryMb });
    if (!isSettled(watched.solution)) raiseExitStatus(ExitStatus.unproved);
    else if (watched.solution.reachable === false) raiseExitStatus(ExitStatus.no);
    return watched;
  };

  if (flags.batch) {
    return runBatch(file, async ({ board, fields, stop }) => {
      const { solution, interrupted } = await solveBoard(
        board,
        moveLimitFor(() => fields.moves, flags),
      );
      if (interrupted) {
        raiseExitStatus(ExitStatus.unproved);
        stop();
      }
      return solution;
    });
  }

  const { board, text } = await readBoard(file);
  const moves = moveLimitFor(() => statedMoves(text), flags);
  await report(board, await solveBoard(board, moves), { ...flags, moves });
}

function moveLimitFor(stated: () => unknown, { moves, movesGiven }: SolveFlags): MoveLimit {
  const limit = movesGiven ? moves : (stated() ?? moves);
  if (isMoveLimit(limit)) return limit;
  throw new InputError(
    `"moves" beside the board must be a whole number from 0 to ${MAX_MOVES}, or "unlimited"; --moves overrides it`,
  );
}

/** Solves with a progress line on a terminal. Ctrl-C or SIGTERM ends the search with its best so far. */
async function watchedSolve(board: Board, options: AsyncSolveOptions): Promise<WatchedSolution> {
  const start = Date.now();
  const status = new StatusLine();
  const signal = { aborted: false };
  const interrupt = (): void => {
    signal.aborted = true;
  };
  let listening = false;
  const onProgress = (progress: Progress): void => {
    // Only while a long search runs: a handler would be deaf while the next board is being read.
    if (!listening) for (const name of INTERRUPTS) process.on(name, interrupt);
    listening = true;
    status.show(describe(progress));
  };

  const solution = await solveOn(threads, board, { ...options, signal, onProgress });
  status.clear();
  if (listening) {
    // Yields to the event loop, which delivers a signal that came during the last slice.
    await nextTask();
    for (const name of INTERRUPTS) process.off(name, interrupt);
  }
  return { solution, interrupted: signal.aborted, seconds: (Date.now() - start) / 1000 };
}

function describe({ maxTile, upperBound, positions, seconds }: Progress): string {
  return `best ${maxTile}, bound ${upperBound}, ${(positions / seconds / 1e6).toFixed(2)} million positions/s, ${seconds.toFixed(1)} s`;
}

async function report(board: Board, watched: WatchedSolution, flags: SolveFlags): Promise<void> {
  const { solution } = watched;
  if (flags.json) {
    print(JSON.stringify(solution));
    return;
  }
  if (flags.show) {
    // Its texts would slow the start of every other run.
    const { drawPath } = await import('../draw.ts');
    print(`${drawPath(board, parsePath(solution.path))}\n\n${summarise(solution, flags)}`);
  } else print(flags.target === undefined ? String(solution.maxTile) : answerTarget(solution, flags));
  if (!isSettled(solution)) warn(`unproved: ${whyStopped(watched, flags)}. ${whatIsOpen(solution, flags)}`);
}

function within(moves: MoveLimit): string {
  return moves === 'unlimited' ? 'in any number of moves' : `within ${counted(moves, 'move')}`;
}

function answerTarget({ reachable, path }: Solution, { target, moves }: SolveFlags): string {
  if (reachable) return path === '' ? `yes: the board already has ${target} or more` : `yes: ${path}`;
  return reachable === false ? `no: ${target} cannot be made ${within(moves)}` : 'unknown';
}

function summarise(solution: Solution, flags: SolveFlags): string {
  const { maxTile, path, upperBound, shortest } = solution;
  if (flags.target !== undefined) return `Can ${flags.target} be made? ${answerTarget(solution, flags)}`;
  const what = maxTile === upperBound ? `Largest tile ${within(flags.moves)}` : 'Largest tile so far';
  const how =
    path === ''
      ? 'already on the board'
      : `by ${shortest ? 'the shortest path ' : ''}${path} (* marks a merge)`;
  return `${what}: ${maxTile}, ${how}`;
}

function whyStopped({ interrupted, seconds }: WatchedSolution, { timeLimit, memory }: SolveFlags): string {
  if (interrupted) return 'the search was interrupted';
  if (timeLimit !== undefined && seconds >= timeLimit) return `the time limit of ${timeLimit} s ran out`;
  return `the positions do not fit in ${memory} MB (see --memory)`;
}

function whatIsOpen(solution: Solution, { target }: SolveFlags): string {
  const { maxTile, path, upperBound, reachable, leastMoves } = solution;
  if (reachable === null) return `No path to ${target} was found, but there may be one.`;
  if (reachable || maxTile === upperBound)
    return `${maxTile} takes at least ${counted(leastMoves!, 'move')}, and the best path so far has ${path.length}: ${path}`;
  return `${maxTile} is the best so far, and the answer is at most ${upperBound}.`;
}
