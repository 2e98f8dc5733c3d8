import type { CommandLine } from './workspace.ts';

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** What a language gets in place of the statement's limits. */
type Allowance = (stated: Limits) => Limits;

/** Those of BOJ 12100 and 12094. */
export const STATED_LIMITS: Limits = { seconds: 1, megabytes: 512 };

export const noAllowance: Allowance = (stated) => stated;

/** All that the judge knows of one programming language. */
export interface Toolchain {
  readonly language: string;
  readonly extensions: readonly string[];
  /** What BOJ grants the language. */
  readonly allowance: Allowance;
  /** The names of its interpreters, by which a command gets that allowance too. */
  readonly interpreters?: RegExp;
  /** Commands that succeed if it is installed, the preferred first. */
  probes(platform: NodeJS.Platform): CommandLine[];
  /** The compiler or interpreter to use, if the probe's output knows better than the probe's name. */
  locate?(output: string): string | undefined;
  /** How to get it. */
  readonly install: Readonly<Record<'linux' | 'darwin' | 'win32', string>>;
  /** If even this does not compile, the toolchain is at fault. */
  readonly emptyProgram: string;
  /** Turns the source into the language that the recipe is for. Every line keeps its number. */
  translate?(source: string, extension: string): Promise<Translation>;
  recipe(context: BuildContext): Recipe;
  /** What a program prints when its runtime, and not the judge, has stopped it at the memory limit. */
  readonly outOfMemory?: RegExp;
}

/** A source in another language, or the fault that prevents it. */
export type Translation =
  | { readonly source: string; readonly extension: string }
  | { readonly line: number; readonly message: string };

export interface BuildContext {
  readonly source: string;
  readonly extension: string;
  readonly tool: string;
  /** An empty folder to build in. */
  readonly folder: string;
  readonly limits: Limits;
  readonly platform: NodeJS.Platform;
}

export interface Recipe {
  /** Where the source is copied to, and its text there. Every line keeps its number. */
  readonly copy: { readonly path: string; readonly text: string };
  readonly otherFiles?: Readonly<Record<string, string>>;
  /** Tried in turn. If none succeeds, the errors are those of the one that got furthest. */
  readonly compile: readonly CommandLine[];
  /** Tried next, but only after such an error. */
  readonly lastResorts?: { readonly after: RegExp; readonly compile: readonly CommandLine[] };
  /** One of those as a command that only prints its warnings. Habits are looked for where there is one. */
  withWarnings?(command: CommandLine): CommandLine;
  readonly run: CommandLine;
  readonly env?: NodeJS.ProcessEnv;
}
