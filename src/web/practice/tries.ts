import { batch, type Signal, signal } from '@preact/signals';
import { checksum } from '../../base/random.ts';
import { type Corner, cellAt } from '../../coach/review/corner.ts';
import { tryToRead, UnreadableError } from '../../format/versions.ts';
import { Game } from '../../game/game.ts';
import { makeGameCode, parseGameCode } from '../../game/link.ts';
import { type Board, cellsOf, largestTile, sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import type { WebStorage } from '../storage/device.ts';
import type { Notices } from '../ui/notices.ts';
import { practiceText } from '../ui/screen-texts.ts';

/** A tile that is further off than this makes too long a goal for an exercise. */
const MOST_MOVES_TO_TILE = 150;
const MOVES_TO_LAST = 50;
/** From a game's first moves, the very next tile would be no goal at all. */
const LEAST_BIG_TILE = 128;
/** The mean of a new tile. */
const SUM_PER_MOVE = 2.2;

/** What a try on fresh tiles must do: make a tile, or last some moves and end with the big tile in its corner. */
export type Goal =
  | { readonly kind: 'make'; readonly tile: number }
  | { readonly kind: 'last'; readonly tile: number; readonly moves: number; readonly corner: Corner };

export type TryResult = 'reached' | 'stuck' | 'off-corner';

export function nextBigTile(board: Board): Goal {
  const least = Math.min(LEAST_BIG_TILE, largestPossibleTile(board) / 2);
  return { kind: 'make', tile: Math.max(least, 2 * largestTile(board)) };
}

/** The last merge needs a chain of one tile a cell, which ends in two 4s. */
function largestPossibleTile(board: Board): number {
  return 2 ** (cellsOf(board).length + 1);
}

export function hasRoomToGrow(board: Board): boolean {
  return largestTile(board) < largestPossibleTile(board);
}

/** A goal that takes a minute or two. */
export function shortGoal(board: Board, corner: Corner): Goal {
  const next = nextBigTile(board);
  const missing = next.tile - cellsOf(board).reduce((sum, tile) => sum + tile);
  if (missing <= MOST_MOVES_TO_TILE * SUM_PER_MOVE) return next;
  return { kind: 'last', tile: largestTile(board), moves: MOVES_TO_LAST, corner };
}

/** Gives undefined while the try goes on. */
export function resultOf(
  goal: Goal,
  { board, position, over }: { board: Board; position: number; over: boolean },
): TryResult | undefined {
  if (goal.kind === 'make' && largestTile(board) >= goal.tile) return 'reached';
  if (over) return 'stuck';
  if (goal.kind === 'make' || position < goal.moves) return undefined;
  const { row, column } = cellAt(goal.corner, 0, 0);
  return board[row]![column] === largestTile(board) ? 'reached' : 'off-corner';
}

/**
 * One position, played again and again on fresh tiles. Its games set no record: only the tab keeps the latest, with
 * the tally, for a reload.
 */
export class Tries {
  readonly start: Board;
  readonly goal: Goal;
  readonly frame: Signal<Frame>;
  readonly moves = signal(0);
  readonly result = signal<TryResult>();
  readonly tally = signal({ reached: 0, tries: 0 });
  readonly #notices: Notices;
  readonly #tab: WebStorage;
  readonly #name: string;
  #game: Game;

  constructor(start: Board, goal: Goal, notices: Notices, tab: WebStorage) {
    this.start = start;
    this.goal = goal;
    this.#notices = notices;
    this.#tab = tab;
    this.#name = `practice/${goal.kind}-${start.length}-${checksum(cellsOf(start))}`;
    this.#game = this.#recall() ?? this.#newGame();
    this.frame = signal({ board: this.#game.board });
    this.moves.value = this.#game.position;
    if (this.#game.position > 0) this.result.value = resultOf(goal, this.#game);
  }

  move = (direction: Direction): void => {
    if (this.result.value) return;
    const played = this.#game.move(direction);
    const result = played && resultOf(this.goal, this.#game);
    batch(() => {
      if (played) this.frame.value = { board: played.board, played };
      this.moves.value = this.#game.position;
      this.result.value = result;
      if (result) this.#count(result === 'reached');
    });
    if (played) this.#keep();
    const ending = result ? ` ${practiceText.value.results[result]}` : '';
    this.#notices.announce(describeMove(direction, played) + ending);
  };

  again = (): void => {
    batch(() => {
      // Otherwise giving up on every bad try would keep a perfect tally.
      if (!this.result.value && this.moves.value > 0) this.#count(false);
      this.#game = this.#newGame();
      this.frame.value = { board: this.start };
      this.moves.value = 0;
      this.result.value = undefined;
    });
    this.#keep();
  };

  #keep(): void {
    const { reached, tries } = this.tally.value;
    this.#tab.set(this.#name, `${reached} ${tries} ${makeGameCode(this.#game.history)}`);
  }

  #recall(): Game | undefined {
    const [, reached, tries, code] = /^(\d+) (\d+) (.+)$/.exec(this.#tab.get(this.#name) ?? '') ?? [];
    const game = code && tryToRead(() => new Game(parseGameCode(code)));
    if (!game || game instanceof UnreadableError) return undefined;
    this.tally.value = { reached: Number(reached), tries: Number(tries) };
    return game;
  }

  /** Given no seed, a game takes a fresh one. */
  #newGame(): Game {
    return new Game({ ...sizeOf(this.start), start: this.start });
  }

  #count(isReached: boolean): void {
    const { reached, tries } = this.tally.value;
    this.tally.value = { reached: reached + Number(isReached), tries: tries + 1 };
  }
}
