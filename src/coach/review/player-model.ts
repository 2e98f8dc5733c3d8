// The model of a player that play-outs follow. Plain data, since stored drills hold one.
import type { Corner } from './corner.ts';

/** Large tiles line up along one edge, or spread from the corner along both. */
export const FORMATIONS = ['edge', 'diagonal'] as const;
export type Formation = (typeof FORMATIONS)[number];

/** How someone plays, as the model player that is most like them. */
export interface Skill {
  readonly formation: Formation;
  /** How many moves they look ahead. Past three, they play as the coach's network does with no search. */
  readonly depth: 1 | 2 | 3 | 4;
  /** How many moves in a thousand they make at random. */
  readonly slips: number;
}

export const BY_NETWORK = 4;

export interface PlayerModel {
  readonly corner: Corner;
  readonly level: Skill;
}

/** A heuristic evaluation of boards. A formation has three in a row, so that no finding rests on the quirks of one. */
interface Style {
  readonly formation: Formation;
  /** Of each cell of the upright board, in reading order. */
  readonly weights: readonly number[];
  readonly emptyBonus: number;
}

function edge(weights: number[], emptyBonus: number): Style {
  return { formation: 'edge', weights, emptyBonus };
}

/** Its weights go by a cell's steps from the corner. */
function diagonal(bySteps: number[], emptyBonus: number): Style {
  const weights = Array.from({ length: 16 }, (_, cell) => bySteps[Math.floor(cell / 4) + (cell % 4)]!);
  return { formation: 'diagonal', weights, emptyBonus };
}

export const STYLES: readonly Style[] = [
  // A snake.
  edge([1000, 850, 720, 600, 260, 330, 410, 500, 200, 150, 110, 80, 0, 10, 30, 50], 100),
  // The top row above all else.
  edge([2000, 1500, 1200, 1000, 150, 170, 200, 300, 40, 30, 25, 20, 0, 0, 0, 0], 300),
  // Every row falls away from the corner's side.
  edge([2000, 1400, 1000, 700, 240, 180, 130, 100, 40, 30, 20, 10, 0, 0, 0, 0], 600),
  diagonal([2000, 1000, 500, 250, 120, 60, 0], 400),
  diagonal([2000, 1400, 900, 500, 250, 100, 0], 300),
  diagonal([2000, 700, 250, 90, 30, 10, 0], 600),
];
