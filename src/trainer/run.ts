// A task as it is played out. Every function gives a new run, or the same one if nothing changes.
import { newId, newSeed } from '../base/random.ts';
import { type Assessment, type Exercise, keptFrom } from '../drills/exercise.ts';
import { Replay } from '../game/replay.ts';
import { shiftsKept } from '../odds/question.ts';
import { sizeOf } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { legalMoves } from '../rules/move.ts';
import type { Task } from './task.ts';

/** `broken` is a run in which a kept tile moved. */
export const RUN_RESULTS = ['made', 'lasted', 'stuck', 'broken', 'given-up'] as const;
export type RunResult = (typeof RUN_RESULTS)[number];

/** Smaller estimated losses are mostly noise, which would add up over a run, so they leave the accuracy alone. */
const LEAST_ESTIMATED_LOSS = 0.03;

export interface Mistake {
  /** Of the move that it was a try at, counted from 1. */
  readonly number: number;
  readonly played: Direction;
  readonly better: Direction;
  /** How much of the better move's value it kept. */
  readonly share: number;
}

export interface Run extends Task {
  readonly key: string;
  /** Of the new tiles. */
  readonly seed: number;
  /** Those that stand. */
  readonly moves: string;
  /** The product of each move's share of the best move's value. Of several tries at a move, the worst counts. */
  readonly accuracy: number;
  /** Whether any of those values was an estimate. */
  readonly estimate: boolean;
  /** In the order in which they were made, those that were taken back too. */
  readonly mistakes: readonly Mistake[];
  /** Whether it waits for the last mistake to be taken back or to stand. That one has brought no new tile yet. */
  readonly stopped: boolean;
  readonly result: RunResult | null;
  readonly startedAt: number;
  readonly updatedAt: number;
}

export function newRun(task: Task, now: number, seed: number = newSeed()): Run {
  return {
    ...taskOf(task),
    key: newId(),
    seed,
    moves: '',
    accuracy: 1,
    estimate: task.measure.kind !== 'exact',
    mistakes: [],
    stopped: false,
    result: legalMoves(task.start).length > 0 ? null : 'stuck',
    startedAt: now,
    updatedAt: now,
  };
}

function taskOf({ start, measure, target, moveLimit, formation, corner }: Task): Task {
  return { start, measure, target, ...(moveLimit && { moveLimit }), ...(formation && { formation, corner }) };
}

/** It stands after the last move. */
export function replayOf({ start, seed, moves }: Pick<Run, 'start' | 'seed' | 'moves'>): Replay {
  return new Replay({ ...sizeOf(start), seed, start, moves });
}

export function exerciseOf(run: Run): Exercise {
  return { board: replayOf(run).board, measure: run.measure };
}

export function exerciseOfMistake(
  run: Run,
  { number, played }: Mistake,
): Exercise & { readonly played: Direction } {
  return { board: replayOf(run).seek(number - 1).board, measure: run.measure, played };
}

/** Takes the assessment of `exerciseOf(run)`. A mistake stops the run, and any other legal move stands. */
export function playMove(run: Run, move: Direction, assessment: Assessment, now: number): Run {
  const assessed = assessment.moves[move];
  if (!assessed || run.stopped || run.result) return run;
  const { isMistake } = assessed;
  const isNoise = assessment.estimate && !isMistake && 1 - assessed.share < LEAST_ESTIMATED_LOSS;
  const share = isNoise ? 1 : assessed.share;
  const number = run.moves.length + 1;
  const counted = Math.min(
    1,
    ...run.mistakes.flatMap((earlier) => (earlier.number === number ? earlier.share : [])),
  );
  const judged = {
    ...run,
    accuracy: share < counted ? run.accuracy * (share / counted) : run.accuracy,
    estimate: run.estimate || assessment.estimate,
    updatedAt: now,
  };
  if (!isMistake) return withMove(judged, move);
  const mistake = { number, played: move, better: assessment.best, share };
  return { ...judged, mistakes: [...run.mistakes, mistake], stopped: true };
}

/** Takes back the mistake that stopped the run. The accuracy keeps it. */
export function retry(run: Run, now: number): Run {
  return run.stopped ? { ...run, stopped: false, updatedAt: now } : run;
}

/** Lets the mistake that stopped the run stand. */
export function playOn(run: Run, now: number): Run {
  return run.stopped ? withMove(retry(run, now), run.mistakes.at(-1)!.played) : run;
}

export function giveUp(run: Run, now: number): Run {
  return run.result ? run : { ...run, stopped: false, result: 'given-up', updatedAt: now };
}

function withMove(before: Run, move: Direction): Run {
  const run = { ...before, moves: before.moves + move };
  return { ...run, result: resultOf(run) };
}

function resultOf(run: Run): RunResult | null {
  const { measure, target, moves, moveLimit } = run;
  const step = replayOf(run)
    .seek(moves.length - 1)
    .forward()!;
  const kept = keptFrom({ board: step.before, measure });
  if (kept && shiftsKept(step, kept)) return 'broken';
  if (step.merges.some(({ tile }) => tile === target)) return 'made';
  if (legalMoves(step.board).length === 0) return 'stuck';
  return moves.length === moveLimit ? 'lasted' : null;
}

/** How far a copy of a run has come. Every change to a run raises this list, in dictionary order. */
function progressOf({ result, moves, mistakes, stopped }: Run): number[] {
  const stage = result === null ? 0 : result === 'given-up' ? 1 : 2;
  return [stage, moves.length, mistakes.length, Number(!stopped)];
}

/** Joins two tabs' or devices' copies: the one that came further, with the lower accuracy of the two. */
export function mergeRuns(stored: Run | undefined, arriving: Run): Run {
  if (!stored) return arriving;
  const rank = (run: Run): number[] => [...progressOf(run), run.updatedAt];
  const lead = rank(arriving)
    .map((part, place) => part - rank(stored)[place]!)
    .find((difference) => difference !== 0);
  const path = ({ moves, mistakes }: Run): string => JSON.stringify([moves, mistakes]);
  const isFurther = lead === undefined ? path(arriving) > path(stored) : lead > 0;
  const merged = {
    // The first two spreads keep the fields in their order, and those that this release does not know.
    ...stored,
    ...arriving,
    ...(isFurther ? arriving : stored),
    accuracy: Math.min(stored.accuracy, arriving.accuracy),
  };
  // The same object when nothing is new, so that a screen which shows it is left alone.
  return JSON.stringify(merged) === JSON.stringify(stored) ? stored : merged;
}
