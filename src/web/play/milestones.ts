import { signal } from '@preact/signals';
import { categoryOf } from '../../game/bests.ts';
import { type Game, WINNING_TILE } from '../../game/game.ts';
import { bigTiles } from '../../game/history.ts';
import { type Cell, largestTile } from '../../rules/board.ts';
import type { Spawn } from '../../rules/move.ts';
import type { Frame } from '../board/BoardView.tsx';
import { compareSplit, isFirstEver, noteRecord, readProgressOfOthers } from '../session/records.ts';
import type { Session } from '../session/session.ts';
import { milestoneText } from '../ui/screen-texts.ts';
import { playText } from '../ui/texts.ts';

const BANNER_MS = 3500;

/** What a move achieved: one of these, or both. */
interface Milestone {
  /** A big tile that is the game's new largest. */
  readonly made: Spawn | undefined;
  /** Whether the score has just passed the best of an earlier game. */
  readonly isNewBest: boolean;
}

/** The last frame stays while the player is on another screen, and must not be marked again on return. */
const marked = new WeakSet<Frame>();

/** Finds the moves that make a new largest tile or pass the best score, and says so for a few seconds. */
export class Milestones {
  /** The cell of the tile that was just made. */
  readonly ring = signal<Cell>();
  readonly banner = signal<string>();
  readonly #session: Session;
  readonly #isTimed: () => boolean;
  #game: Game | undefined;
  #scoreToBeat = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, isTimed: () => boolean) {
    this.#session = session;
    this.#isTimed = isTimed;
  }

  /** Follows the game until the returned function is called. */
  watch(): () => void {
    return this.#session.frame.subscribe((frame) => {
      // The tile may move on. The words stay true until an undo or another game.
      this.ring.value = undefined;
      if (!frame.played) this.#clear();
      const milestone = { made: this.#newLargestTile(frame), isNewBest: this.#hasPassedBest() };
      if (!(milestone.made || milestone.isNewBest) || marked.has(frame)) return;
      marked.add(frame);
      this.#show(milestone);
    });
  }

  #newLargestTile({ played }: Frame): Spawn | undefined {
    if (!played) return undefined;
    const largest = largestTile(played.before);
    const least = bigTiles(this.#session.game.setup)[0]!;
    return played.merges.find(({ tile }) => tile > largest && tile >= least);
  }

  /** True once in a game, as its score passes the best. */
  #hasPassedBest(): boolean {
    const { game, bests } = this.#session;
    const best = bests.peek()[categoryOf(game.setup, false)] ?? 0;
    if (game !== this.#game) this.#scoreToBeat = 0;
    this.#game = game;
    // Once this game leads, the best score is its own.
    if (best > game.score) this.#scoreToBeat = best;
    const hasPassed =
      !game.assisted && !game.imported && this.#scoreToBeat > 0 && game.score > this.#scoreToBeat;
    if (!hasPassed) return false;
    this.#scoreToBeat = 0;
    noteRecord(this.#session);
    return true;
  }

  async #show(milestone: Milestone): Promise<void> {
    const { game } = this.#session;
    this.ring.value = milestone.made?.at;
    const words = await this.#describe(milestone);
    if (this.#session.game !== game) return;
    this.banner.value = words;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#clear(), BANNER_MS);
  }

  #clear(): void {
    this.ring.value = undefined;
    this.banner.value = undefined;
  }

  async #describe({ made, isNewBest }: Milestone): Promise<string> {
    const text = milestoneText.value;
    if (!made) return text.newBest;
    const { tile } = made;
    const [isFirst, split] = await Promise.all([isFirstEver(this.#session, tile), this.#describeSplit(tile)]);
    return [
      tile === WINNING_TILE && playText.value.won,
      isFirst ? text.first(tile) : text.made(tile),
      isNewBest && text.newBest,
      split,
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** Such as "4:12 (−0:20)". */
  async #describeSplit(tile: number): Promise<string | undefined> {
    const split = this.#isTimed() && this.#session.game.splits.find((other) => other.tile === tile);
    if (!split || split.ms === undefined) return undefined;
    const { time, lead } = compareSplit(split, await readProgressOfOthers(this.#session));
    return lead ? `${time} (${lead})` : time;
  }
}
