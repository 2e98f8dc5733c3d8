import { batch, type Signal, signal } from '@preact/signals';
import { type Bests, categoryOf, mergeBests } from '../../game/bests.ts';
import { Game } from '../../game/game.ts';
import { CLASSIC } from '../../game/history.ts';
import type { GameStep } from '../../game/replay.ts';
import type { Direction } from '../../rules/direction.ts';
import type { Frame } from '../board/BoardView.tsx';
import { boardText, describeMove } from '../board/messages.ts';
import { announce, dismiss, notify, notifyStorageFault } from '../shell/notices.tsx';
import { Autosave, type SaveListener } from '../storage/autosave.ts';
import { readBests, readGame, readHead, type StoredGame } from '../storage/games.ts';
import { onOutsideChange, tellOtherTabs } from '../storage/other-tabs.ts';
import { sameStamp } from '../storage/patch.ts';
import { thisTab } from '../storage/web-storage.ts';
import { playText } from './messages.ts';

/** The game that this tab is playing: what the player can do to it, and keeping it saved. */
export class Session {
  /** Set anew after every change to the game, so reading it subscribes to all of them. */
  readonly frame: Signal<Frame>;
  readonly bests: Signal<Bests>;
  #autosave: Autosave;
  #saveFailed = false;

  readonly #listener: SaveListener = {
    saved: () => {
      if (this.#saveFailed) dismiss('storage');
      this.#saveFailed = false;
      tellOtherTabs();
    },
    forked: (game) => {
      if (game === this.game) thisTab.set('game', game.id);
      notify({ topic: 'game', kind: 'lasting', text: () => playText.value.forked });
    },
    failed: (error) => {
      // Once dismissed, it does not come back with every move.
      if (!this.#saveFailed) notifyStorageFault(error);
      this.#saveFailed = true;
    },
  };

  constructor(stored: StoredGame | undefined, bests: Bests) {
    this.#autosave = new Autosave(stored?.game ?? new Game(CLASSIC), stored?.stamp, this.#listener);
    this.frame = signal({ board: this.game.board });
    this.bests = signal(bests);
    thisTab.set('game', this.game.id);
    if (!stored) this.#autosave.save();
    onOutsideChange(() => this.catchUp());
  }

  get game(): Game {
    return this.#autosave.game;
  }

  /** Whether the win is still to be acknowledged. */
  get celebrating(): boolean {
    return this.game.celebrating;
  }

  /** A quiet move is not read out, unless it ends the game. */
  move = (direction: Direction, { quietly = false } = {}): void => {
    const { game, celebrating } = this;
    const step = game.move(direction);
    if (step && celebrating) {
      // Moving on means "keep going". A quick player may not have seen the win, so a notice stays behind.
      notify({
        topic: 'game',
        kind: 'passing',
        text: () => `${playText.value.won} ${playText.value.madeWinner}`,
      });
    }
    if (step) this.#changed({ played: step }, game.position - 1);
    if (!quietly || game.over) this.#announce(direction, step);
  };

  undo = (): void => {
    const step = this.game.undo();
    if (!step) return;
    this.#changed({ rewound: step });
    announce(`${playText.value.undone} ${boardText.value.score(this.game.score)}`);
  };

  redo = (): void => {
    const step = this.game.redo();
    if (!step) return;
    this.#changed({ played: step });
    this.#announce(step.direction, step);
  };

  keepGoing = (): void => {
    this.game.keepGoing();
    this.#changed({});
  };

  markAssisted(): void {
    this.game.markAssisted();
    this.#changed({});
  }

  /** Switches to a game that is not stored yet. The one that was being played stays stored. */
  start(game: Game, { offerReturn = true } = {}): void {
    const previous = this.#autosave;
    this.#switchTo(new Autosave(game, undefined, this.#listener));
    announce(playText.value.started);
    if (!offerReturn || previous.game.position === 0 || previous.game.over || this.#saveFailed) return;
    const action = { label: () => playText.value.resume, run: () => this.#returnTo(previous) };
    notify({ topic: 'game', kind: 'passing', text: () => playText.value.kept, action });
  }

  resume({ game, stamp }: StoredGame): void {
    if (game.id !== this.game.id) this.#switchTo(new Autosave(game, stamp, this.#listener));
  }

  /** Resolves once the game is saved, or its save has failed. */
  saved(): Promise<void> {
    return this.#autosave.settled();
  }

  /** Takes up what another tab or an import did to this game, unless this tab has changes of its own. */
  async catchUp(): Promise<void> {
    const autosave = this.#autosave;
    const { stamp } = autosave;
    if (!stamp) return;
    try {
      const [head, bests] = await Promise.all([readHead(this.game.id), readBests()]);
      this.bests.value = mergeBests(this.bests.value, bests);
      if (sameStamp(head?.stamp, stamp)) return;
      const stored = await readGame(this.game.id);
      const isUntouched = this.#autosave === autosave && autosave.stamp === stamp;
      if (!stored || !isUntouched) return;
      this.#autosave = new Autosave(stored.game, stored.stamp, this.#listener);
      this.frame.value = { board: stored.game.board };
    } catch {
      // This tab's copy is still good. Its next save forks it, or reports the fault.
    }
  }

  /** By way of the database, where another tab may have taken the game further. */
  async #returnTo(previous: Autosave): Promise<void> {
    await previous.settled();
    const stored = previous.stamp && (await readGame(previous.game.id).catch(() => undefined));
    if (stored) this.resume(stored);
    else this.#switchTo(previous);
  }

  #switchTo(autosave: Autosave): void {
    this.#autosave = autosave;
    dismiss('game');
    thisTab.set('game', this.game.id);
    autosave.save();
    this.frame.value = { board: this.game.board };
  }

  #changed(change: Omit<Frame, 'board'>, firstChangedMove?: number): void {
    const { game } = this;
    this.#autosave.save(firstChangedMove);
    batch(() => {
      this.bests.value = mergeBests(this.bests.value, {
        [categoryOf(game.setup, game.assisted)]: game.score,
      });
      this.frame.value = { board: game.board, ...change };
    });
  }

  #announce(direction: Direction, step: GameStep | undefined): void {
    const text = playText.value;
    const parts = [
      describeMove(direction, step),
      step?.score && boardText.value.score(this.game.score),
      this.celebrating && `${text.won} ${text.madeWinner}`,
      this.game.over && `${text.over}. ${text.noMoves}`,
    ];
    announce(parts.filter(Boolean).join(' '));
  }
}
