import { batch, type Signal, signal } from '@preact/signals';
import { type Bests, categoryOf, mergeBests } from '../../game/bests.ts';
import { type Clock, Game } from '../../game/game.ts';
import { CLASSIC, type GameSetup } from '../../game/history.ts';
import type { Size } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import type { Step } from '../../rules/move.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import { readBests, readGame, readStamp } from '../storage/games.ts';
import { sameStamp } from '../storage/patch.ts';
import type { Store } from '../storage/store.ts';
import type { Notice, Notices } from '../ui/notices.ts';
import { boardText, playText, shellText } from '../ui/texts.ts';
import { Autosave } from './autosave.ts';
import { type OpenGame, recallGame, rememberInTab, UNTOUCHED_JOURNAL } from './current-game.ts';
import { MoveClock } from './move-clock.ts';

/** A database that is slow to answer must not leave the page blank. */
const STORAGE_TIMEOUT_MS = 3000;

/** What the app's state is given in place of the page's globals. */
export interface Host {
  readonly store: Store;
  readonly notices: Notices;
  readonly clock: Clock;
}

/** What every screen is given. `argument` is the address after the screen's name. */
export interface RouteProps {
  readonly session: Session;
  readonly argument: string;
}

/** The game that this tab is playing: what the player can do to it, and keeping it saved. */
export class Session {
  readonly host: Host;
  /** Set anew after every change to the game, so reading it subscribes to all of them. */
  readonly frame: Signal<Frame>;
  /** The same, but a move reaches it only once it is painted. What stands around the board follows this. */
  readonly painted: Signal<Frame>;
  readonly bests = signal<Bests>({});
  readonly moveClock: MoveClock;
  #autosave: Autosave;

  /** It has a board to play on at once, which `open` replaces with the player's own game. */
  constructor(host: Host) {
    this.host = host;
    this.moveClock = new MoveClock(host.clock, host.store.device.tab);
    this.#autosave = this.#autosaveOf({ game: new Game(CLASSIC, host) });
    this.frame = signal({ board: this.game.board });
    this.painted = signal(this.frame.value);
    host.store.device.onOutsideChange(() => this.catchUp());
  }

  get game(): Game {
    return this.#autosave.game;
  }

  /** The game, if it has moves that the database lacks. */
  get unsaved(): Game | undefined {
    return this.#autosave.hasUnsavedChanges ? this.game : undefined;
  }

  /** Picks up where the player left off. It resolves in good time, whatever state the storage is in. */
  open(): Promise<void> {
    const { notices } = this.host;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        notices.show({ topic: 'slow', kind: 'lasting', text: () => shellText.value.storageSlow });
        resolve();
      }, STORAGE_TIMEOUT_MS);
      this.#recall().finally(() => {
        clearTimeout(timer);
        notices.dismiss('slow');
        resolve();
      });
    });
  }

  /** A quiet move is not read out, unless it ends the game. */
  move = (direction: Direction, { quietly = false } = {}): void => {
    const { game } = this;
    const step = game.move(direction, this.moveClock.readingMs);
    if (step) this.#changed({ played: step }, game.position - 1);
    if (!quietly || game.over) this.#announce(direction, step);
  };

  undo = (): void => {
    const step = this.game.undo();
    if (!step) return;
    this.#changed({ rewound: step });
    this.host.notices.announce(`${playText.value.undone} ${boardText.value.score(this.game.score)}`);
  };

  redo = (): void => {
    const step = this.game.redo();
    if (!step) return;
    this.#changed({ played: step });
    this.#announce(step.direction, step);
  };

  markAssisted(): void {
    this.game.markAssisted();
    this.#changed({});
  }

  /** Switches to a game that is not stored yet. The one that was being played stays stored. */
  start(next: Game | (Size & Partial<GameSetup>), { offerReturn = true } = {}): void {
    const previous = this.#autosave;
    // A second press, as of a double click, leaves standing the way back that the first one offered.
    if (!previous.isUntouched) this.host.notices.dismiss('game');
    this.#show(this.#autosaveOf({ game: next instanceof Game ? next : new Game(next, this.host) }));
    this.#saveUntouched();
    this.host.notices.announce(playText.value.started);
    const isKept = !previous.isUntouched && this.host.store.working.peek() !== false;
    if (offerReturn && isKept && !previous.game.over) this.#offerReturn(previous, 'passing', 'kept');
  }

  resume(stored: OpenGame): void {
    if (stored.game.id === this.game.id) return;
    const autosave = this.#autosaveOf(stored);
    this.#switchTo(autosave);
    // Saving makes it the game that a new tab opens.
    if (stored.game.isCopy) this.#saveUntouched();
    else autosave.save();
    this.#remember();
  }

  /** Takes up what another tab or an import did to this game, unless this tab has changes of its own. */
  async catchUp(): Promise<void> {
    const autosave = this.#autosave;
    const { game, stamp } = autosave;
    const isIdle = (): boolean =>
      this.#autosave === autosave && autosave.stamp === stamp && !autosave.hasUnsavedChanges;
    try {
      const database = await this.host.store.database();
      const [storedStamp, bests] = await Promise.all([readStamp(database, game.id), readBests(database)]);
      this.bests.value = mergeBests(this.bests.value, bests);
      if (!isIdle() || sameStamp(storedStamp ?? undefined, stamp)) return;
      const stored = await readGame(database, game.id, this.host.clock);
      if (!isIdle()) return;
      const { rows, columns } = game.setup;
      this.#show(this.#autosaveOf(stored ?? { game: new Game({ rows, columns }, this.host) }));
      // The browser may have cleared its storage, and then this tab has the only copy.
      if (!stored) this.#offerReturn(autosave, 'lasting', 'deleted');
    } catch {
      // This tab's copy is still good. Its next save forks it, or reports the fault.
    }
  }

  async #recall(): Promise<void> {
    const { store, clock } = this.host;
    const placeholder = this.#autosave;
    try {
      const recalled = await store.holdSavesDuring(recallGame(store, clock));
      const autosave = recalled ? this.#autosaveOf(recalled) : placeholder;
      // The player may have begun to play while the database kept them waiting.
      if (this.#autosave !== placeholder || !placeholder.isUntouched) {
        if (recalled?.stamp) this.#offerReturn(autosave, 'lasting', 'kept');
      } else {
        this.#show(autosave);
        if (!recalled) this.#saveUntouched();
      }
    } catch (error) {
      store.report(error);
    }
    await this.catchUp();
  }

  #offerReturn(previous: Autosave, kind: Notice['kind'], text: 'kept' | 'deleted'): void {
    // By way of the database, where another tab may have taken the game further.
    const run = async (): Promise<void> => {
      const { store, clock } = this.host;
      await store.settled();
      if (previous.hasUnsavedChanges) return this.#switchTo(previous);
      const stored = await store
        .database()
        .then((database) => readGame(database, previous.game.id, clock))
        .catch(store.report);
      this.resume(stored ?? { game: previous.game });
    };
    this.#tell(kind, () => playText.value[text], { label: () => playText.value.resume, run });
  }

  /** An imported replay stays as it came, so play goes on in a branch, which is stored with its first move. */
  #autosaveOf({ game, stamp }: OpenGame): Autosave {
    if (game.isCopy) return this.#autosaveOf({ game: game.branch(game.position) });
    return new Autosave(this.host.store, game, stamp, () => {
      this.#remember();
      this.#tell('lasting', () => playText.value.forked);
    });
  }

  #switchTo(autosave: Autosave): void {
    this.host.notices.dismiss('game');
    this.#show(autosave);
  }

  #show(autosave: Autosave): void {
    this.#autosave = autosave;
    this.#remember();
    this.moveClock.resume(this.game);
    this.painted.value = this.frame.value = { board: this.game.board };
  }

  #remember(): void {
    rememberInTab(this.host.store.device, this.game, this.#autosave.isUntouched);
  }

  #saveUntouched(): void {
    this.host.store.save(UNTOUCHED_JOURNAL, '', this.game.toRecord());
  }

  #changed(change: Omit<Frame, 'board'>, newMove?: number): void {
    const { game, isUntouched } = this.#autosave;
    // Help begins a daily attempt as a move does, or opening the day's game again would forget it.
    const isPlayed = !isUntouched || newMove !== undefined || (game.daily !== undefined && game.assisted);
    if (isPlayed && isUntouched && game.daily) this.#beginDaily(game);
    if (change.played ?? change.rewound) this.moveClock.restart(game);
    if (isPlayed) this.#autosave.save(newMove);
    else this.#saveUntouched();
    if (isUntouched) this.#remember();
    this.frame.value = { board: game.board, ...change };
    const { assisted, score } = game;
    this.host.store.device.afterPaint().then(() =>
      batch(() => {
        const best = { [categoryOf(game.setup, assisted)]: score };
        if (isPlayed && !game.imported) this.bests.value = mergeBests(this.bests.value, best);
        this.painted.value = this.frame.value;
      }),
    );
  }

  /** The note outlasts the game, so that deleting a first attempt does not earn another. */
  #beginDaily(game: Game): void {
    const { local } = this.host.store.device;
    if (local.get(game.id)) game.markAssisted();
    local.set(game.id, 'begun');
  }

  #tell(kind: Notice['kind'], text: Notice['text'], action?: Notice['action']): void {
    this.host.notices.show({ topic: 'game', kind, text, action });
  }

  #announce(direction: Direction, step: Step | undefined): void {
    const text = playText.value;
    const parts = [
      describeMove(direction, step),
      step?.score && boardText.value.score(this.game.score),
      this.game.celebrating && text.won,
      this.game.over && `${text.over}. ${text.noMoves}`,
    ];
    this.host.notices.announce(parts.filter(Boolean).join(' '));
  }
}
