import { spawnSync } from 'node:child_process';
import type { Board } from '../src/rules/board.ts';
import { formatBoard } from '../src/rules/format.ts';
import type { MoveLimit } from '../src/solver/options.ts';
import { solveByReference } from '../src/solver/reference.ts';

export const COMMAND = 'dist/cli/tilefold.cjs';

/** Something that gives the largest tile of each board. */
export interface Contender {
  readonly name: string;
  solve(boards: readonly Board[], moves: MoveLimit): number[];
}

/** Node reads those certificates at every start, which has nothing to do with the program. */
const { NODE_EXTRA_CA_CERTS: _certificates, ...ENVIRONMENT } = process.env;

export function runProcess(
  command: string,
  args: readonly string[],
  input: string,
  variables: NodeJS.ProcessEnv = {},
): { stdout: string; stderr: string } {
  const run = spawnSync(command, args, {
    input,
    encoding: 'utf8',
    env: { ...ENVIRONMENT, ...variables },
    maxBuffer: 2 ** 28,
  });
  if (run.status !== 0) throw new Error(`${command} failed: ${run.error?.message ?? run.stderr}`);
  return run;
}

function batchInput(boards: readonly Board[], moves: MoveLimit): string {
  return boards.map((board) => `${JSON.stringify({ board, moves })}\n`).join('');
}

export function tilefold(flags: readonly string[] = []): Contender {
  return {
    name: ['tilefold', ...flags].join(' '),
    solve(boards, moves) {
      const { stdout } = runProcess(
        process.execPath,
        [COMMAND, 'solve', '--batch', ...flags],
        batchInput(boards, moves),
      );
      return stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).maxTile);
    },
  };
}

/** Runs Node, and gives what the whole process took. */
export function measureProcess(
  args: readonly string[],
  input: string,
  variables?: NodeJS.ProcessEnv,
): { cpuSeconds: number; peakMegabytes: number } {
  const report =
    "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";
  const { stderr } = runProcess(process.execPath, ['--import', report, ...args], input, variables);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return { cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, peakMegabytes: usage.maxRSS / 1024 };
}

export function peakMegabytes(
  boards: readonly Board[],
  moves: MoveLimit,
  flags: readonly string[] = [],
): number {
  return measureProcess([COMMAND, 'solve', '--batch', ...flags], batchInput(boards, moves)).peakMegabytes;
}

/** It runs inside the benchmark's process, which spares it the start-up that the others pay. */
export const reference: Contender = {
  name: 'reference solver',
  solve: (boards, moves) =>
    boards.map(
      (board) => solveByReference(board, moves === 'unlimited' ? Number.POSITIVE_INFINITY : moves).maxTile,
    ),
};

/**
 * A program that reads the judge's format. `{moves}` in its command line stands for the move limit. It gets
 * all the boards at once if it answers more than one, and otherwise a process for each.
 */
export function peer(commandLine: string): Contender {
  const run = (boards: readonly Board[], moves: MoveLimit): number[] => {
    const [command, ...args] = commandLine.replaceAll('{moves}', String(moves)).trim().split(/\s+/);
    const input = boards.map((board) => `${formatBoard(board)}\n`).join('');
    return runProcess(command!, args, input).stdout.trim().split(/\s+/).map(Number);
  };
  const takesMany = run([[[2]], [[4]]], 1).length === 2;
  return {
    name: commandLine.replace(/^\S*\//, ''),
    solve: (boards, moves) =>
      takesMany ? run(boards, moves) : boards.flatMap((board) => run([board], moves)),
  };
}
