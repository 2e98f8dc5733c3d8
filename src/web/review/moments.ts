// What the review's screen shows at each position of a game.
import type { Analysis, TurningMove } from '../../coach/review/analysis.ts';
import type { LastChance } from '../../coach/review/ending.ts';
import { figuresOf, type Grade, gradesOf, type ReviewedMove } from '../../coach/review/grades.ts';
import { basesOf, type Loss } from '../../coach/review/sentences.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import type { ScreenTexts } from '../../languages/en/index.ts';
import type { Step } from '../../rules/move.ts';

const LINE_MOVES = 8;

/** A move that the review has something to say about: a turning point, the last chance, or both at once. */
export interface Moment {
  /** The position before the move. */
  readonly position: number;
  readonly turningPoint?: TurningMove;
  readonly ending?: LastChance;
}

/** In the order of the game. */
export function momentsOf({ turningPoints, ending }: Analysis): Moment[] {
  const moments = new Map<number, Moment>();
  for (const turningPoint of turningPoints)
    moments.set(turningPoint.number, { position: turningPoint.number - 1, turningPoint });
  if (ending)
    moments.set(ending.number, { ...moments.get(ending.number), position: ending.number - 1, ending });
  return [...moments.values()].sort((a, b) => a.position - b.position);
}

/** Where the arrows lead from a position. A moment that is there but not `shown` comes next. */
export function neighboursOf(
  moments: readonly Moment[],
  position: number,
  shown: Moment | undefined,
): { previous: Moment | undefined; next: Moment | undefined } {
  return {
    previous: moments.findLast((other) => other.position < position),
    next: moments.find((other) => other.position >= position && other !== shown),
  };
}

function stepsOf(history: History, position: number): Step[] {
  const replay = new Replay(history).seek(position);
  return Array.from({ length: LINE_MOVES }, () => replay.forward()).filter((step) => step !== undefined);
}

/** The played move's line and the better one's. At rest each shows its first move's result, with no new tile. */
export function linesOf(history: History, { position, turningPoint, ending }: Moment): Step[][] {
  const played = stepsOf(history, position);
  if (turningPoint) return [played, stepsOf(turningPoint.line, 0)];
  if (ending?.cause !== 'move') return [played];
  const { rows, columns, seed } = history;
  return [played, stepsOf({ rows, columns, seed, start: played[0]!.before, moves: ending.best }, 0)];
}

export interface GradedMove extends Pick<ReviewedMove, 'played' | 'best'> {
  readonly grade: Grade;
  readonly loss: Loss;
}

/** The move that was played from a position, if exact values grade it. */
export function gradedMoveAt({ moves }: Analysis, position: number): GradedMove | undefined {
  const move = moves.find(({ number }) => number === position + 1);
  if (!move?.grade) return undefined;
  const { grade, played, best, goal } = move;
  const figures = figuresOf(move);
  const loss: Loss = goal ? { basis: 'endgame', goal, chance: figures } : { basis: 'exact', points: figures };
  return { grade, played, best, loss };
}

/** How the moves were graded, and what each kind of figure on the screen means. */
export function notesOn(analysis: Analysis, text: ScreenTexts['review']): string {
  const { turningPoints, moves, balance, outgrew } = analysis;
  const grades = gradesOf(moves);
  const notes = [
    balance ? text.exactGrading(grades, balance) : grades.length > 0 && text.endgameGrades(grades),
    ...basesOf(analysis).map((basis) => text.meanings[basis]),
    turningPoints.length > 0 && text.watchNote,
    outgrew && text.onlyEndgames,
  ];
  return notes.filter(Boolean).join(' ');
}
