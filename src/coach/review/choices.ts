import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { type Corner, CornerTracker, upright, uprightMove } from './corner.ts';

/** A move of a game, turned upright by the corner that its player had at the time. */
export interface Choice {
  /** Counted from 1. */
  readonly number: number;
  readonly corner: Corner;
  readonly board: Board;
  readonly played: Direction;
}

/** The last `most` moves of a game, and the corner that it has come to. */
export function choicesOf(
  history: History,
  most = Number.POSITIVE_INFINITY,
): { choices: Choice[]; corner: Corner } {
  const replay = new Replay(history).seek(history.moves.length - most);
  const tracker = new CornerTracker();
  const choices: Choice[] = [];
  tracker.see(replay.board);
  for (let step = replay.forward(); step; step = replay.forward()) {
    const { corner } = tracker;
    choices.push({
      number: replay.position,
      corner,
      board: upright(step.before, corner),
      played: uprightMove(step.direction, corner),
    });
    tracker.see(step.board);
  }
  return { choices, corner: tracker.corner };
}
