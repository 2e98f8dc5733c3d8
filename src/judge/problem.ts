import type { Board, Cell } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import type { MoveStages } from '../rules/explain.ts';
import type { Clue, Experiments } from './experiments.ts';
import type { Diagnosis, Evidence } from './mistakes.ts';
import type { Checker, Run } from './trial.ts';

/** All that the judge knows of one problem, whose cases are `C` and whose answers are `A`. */
export interface Problem<C = unknown, A = unknown> extends Checker<C, A> {
  /** A case on which a program has nothing to do but start. */
  readonly trivialCase: C;
  /** Whether its input starts with the number of its boards. */
  readonly hasCaseCount?: boolean;
  /** The cases to judge by, the simplest first. The same seed gives the same suite. */
  suite(seed: number): C[];
  /** The part of that suite for programs that are slow to start or to run. */
  quickSuite?(seed: number): C[];
  /** The reverse of `writeInput`. It need not check the text. */
  readInput(input: string): C;
  /** What a program prints that hands this case to a function. The function gets copies. */
  printWith(solution: SolutionFunction, testCase: C): Promise<string>;
  /** Strictly simpler cases to try in place of a failing one, the boldest first. All are within the statement. */
  shrink(testCase: C): Iterable<C>;
  /** How many of the simplest runs this case is as slow as. Shrinking makes fewer runs on slow cases. The default is 1. */
  weigh?(testCase: C): number;
  /** The board and moves that show how the right answer comes about. A failing run says which part to show. */
  illustrate(testCase: C, run?: Run): Illustration;
  /** Names the mistake behind a wrong answer, if one explains all the evidence. */
  diagnose?(evidence: Evidence<C, A>): Promise<Diagnosis | undefined>;
  /** Makes the experiments that suit this problem alone. Those on input and output are made for every problem. */
  findClues?(experiments: Experiments<C, A>, diagnosis: Diagnosis | undefined): Promise<Clue[]>;
  /** Cases that tell this problem from others with the same input and output. */
  readonly distinguishingCases?: readonly C[];
}

/** A solution as a function: it returns the largest tile or, given a direction, the board after that move. */
export type SolutionFunction = (board: number[][], direction?: Direction) => unknown;

export interface Illustration {
  readonly board: Board;
  /** The move limit. */
  readonly moves: number;
  readonly path: string;
  /** True for a board that was made to be slow, perhaps slower than any of the real judge's. */
  readonly defeatsPruning?: boolean;
  /** Only where the answer is the board after one move. */
  readonly oneMove?: MoveFailure;
}

/** Where an output first goes wrong. These are the further fields of a counterexample's JSON. */
export interface MoveFailure {
  /** The whole input, which may hold other boards too. */
  readonly input: string;
  /** Which of its boards this is, counted from 1. */
  readonly caseNumber: number;
  readonly direction: Direction;
  readonly expected: Board;
  /** Null if the program gave no answer. */
  readonly actual: Board | null;
  /** The first wrong cell in reading order. */
  readonly cell?: Cell;
  readonly stages: Pick<MoveStages, 'closed' | 'merged' | 'result'>;
  readonly badLine?: BadLine;
}

/** The first line of an output that does not have the form of the answer. */
export interface BadLine {
  /** Counted from 1. */
  readonly number: number;
  /** Null if the output should have ended. */
  readonly expected: string | null;
  /** Null if the output has ended. */
  readonly actual: string | null;
}
