/** What the page and the sandbox's worker tell each other: first a `Job`, then one input after another. */
import type { Run } from '../../../judge/trial.ts';

export type PythonFiles = Readonly<Record<'loader' | 'glue' | 'wasm' | 'library', ArrayBuffer>>;

export interface PythonJob {
  readonly language: 'python';
  readonly source: string;
  readonly files: PythonFiles;
  readonly megabytes: number;
  /** The memory of an interpreter that has just started. With it, the next starts ten times as fast. */
  readonly snapshot?: Uint8Array | undefined;
}

export interface JavaScriptJob {
  readonly language: 'javascript';
  readonly source: string;
  /** The source as a script that sets `main`. Every line keeps its number. */
  readonly script: string;
  readonly megabytes: number;
}

export type Job = PythonJob | JavaScriptJob;

export interface CompileError {
  readonly compileError: string;
}

export interface StartReply extends Partial<CompileError> {
  readonly snapshot?: Uint8Array | undefined;
  /** Why the runtime did not start. */
  readonly failure?: string;
}

export interface RunReply {
  readonly run: Run;
  /** Whether the next input needs a new worker. */
  readonly isSpent: boolean;
}

/** Runs the job's program on an input. */
export type Runtime = (input: string) => RunReply | Promise<RunReply>;

/** The names of the solution in tracebacks. */
export const FILE_NAMES = { python: 'Main.py', javascript: 'Main.js' } as const;
