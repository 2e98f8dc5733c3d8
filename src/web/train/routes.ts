// The routes that carry a position or an endgame.
import { CORNERS } from '../../coach/review/corner.ts';
import { UnreadableError } from '../../format/versions.ts';
import { Game } from '../../game/game.ts';
import { makeGameCode, parseGameCode } from '../../game/link.ts';
import { type Board, sizeOf } from '../../rules/board.ts';
import { type Endgame, type Formation, formationNamed } from '../../trainer/formations.ts';

/** The code is that of a game which starts at the board. Its seed is ignored. */
export function trainingRoute(start: Board, target?: number): string {
  const code = makeGameCode({ ...sizeOf(start), seed: 0, start, moves: '' });
  return `train/position/${code}${target ? `/${target}` : ''}`;
}

/** Throws an `UnreadableError` unless the code is a game's, and its last board has a move left. */
export function parsePositionCode(code: string): Board {
  const { board, over } = new Game(parseGameCode(code));
  if (over) throw new UnreadableError('damaged', 'it has no move left');
  return board;
}

/** The formation's page with these choices. `/run` after it plays. */
export function endgameRoute({ formation, target, corner }: Endgame): string {
  const { right, bottom, alongColumn } = corner;
  return `train/endgame/${formation}/${target}/${Number(right) + 2 * Number(bottom) + 4 * Number(alongColumn)}`;
}

interface EndgamePlace {
  readonly formation: Formation;
  /** Absent where the route names only the formation. */
  readonly endgame?: Endgame;
  readonly isRun?: boolean;
}

/** Takes the parts after `train/endgame`, and gives undefined for what `endgameRoute` cannot have written. */
export function readEndgame([name = '', tile, place, last]: readonly string[]): EndgamePlace | undefined {
  const formation = formationNamed(name);
  if (!formation || !tile) return formation && { formation };
  const target = formation.targets.find((known) => `${known}` === tile);
  const corner = CORNERS.find((_, index) => `${index}` === place);
  if (!target || !corner) return undefined;
  return { formation, endgame: { formation: name, target, corner }, isRun: last === 'run' };
}
