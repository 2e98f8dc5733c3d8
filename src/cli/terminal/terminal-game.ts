import type { Key } from 'node:readline';
import type { Hint } from '../../coach/coach.ts';
import { rankMoves } from '../../coach/evaluator.ts';
import type { HintProgress } from '../../coach/options.ts';
import { formatChance, needlessPulls, stakesOf } from '../../coach/stakes.ts';
import { type Bests, categoryOf, mergeBests } from '../../game/bests.ts';
import { type Clock, Game } from '../../game/game.ts';
import type { GameStep } from '../../game/replay.ts';
import { Stopwatch } from '../../game/stopwatch.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { canMove } from '../../rules/move.ts';
import { coach } from '../coach.ts';
import { lossText, moveName } from '../figures.ts';
import { describeFileFault } from '../io/input.ts';
import { useColour } from '../io/output.ts';
import { type Saves, scoreOf } from './saves.ts';
import type { FullScreenApp } from './screen.ts';
import { renderGame } from './view.ts';

type Action = Direction | 'undo' | 'redo' | 'hint' | 'new' | 'quit';

/** Each letter is followed by the jamo that its key types under a Korean input method. */
const KEYS: Readonly<Record<Action, readonly string[]>> = {
  L: ['left', 'a', 'ㅁ', 'h', 'ㅗ'],
  R: ['right', 'd', 'ㅇ', 'l', 'ㅣ'],
  U: ['up', 'w', 'ㅈ', 'k', 'ㅏ'],
  D: ['down', 's', 'ㄴ', 'j', 'ㅓ'],
  undo: ['u', 'ㅕ', 'z', 'ㅋ', 'backspace'],
  redo: ['r', 'ㄱ', 'y', 'ㅛ'],
  hint: ['t', 'ㅅ', '?'],
  new: ['n', 'ㅜ'],
  quit: ['q', 'ㅂ', 'escape'],
};

function actionOf({ name, sequence, ctrl, meta }: Key): Action | undefined {
  if (ctrl) return name === 'c' || name === 'd' ? 'quit' : undefined;
  if (meta && name !== 'escape') return undefined;
  return (Object.keys(KEYS) as Action[]).find((action) => KEYS[action].includes(name ?? sequence ?? ''));
}

function describeHint(board: Board, hint: Hint): string {
  const stakes = stakesOf(hint);
  const [best, ...others] = rankMoves(hint.values);
  const advice = `Hint (${hint.estimate ? 'estimate' : 'exact'}): ${moveName(best!)}`;
  const listed = (figure: (move: Direction) => string): string =>
    others.map((other) => `${moveName(other)} ${figure(other)}`).join(', ');
  switch (stakes.kind) {
    case 'forced':
      return `${advice}, the only move`;
    case 'unsure':
      return `${advice}, but the coach is unsure here`;
    case 'safe': {
      const pulls = needlessPulls(board, hint).map(moveName).join(' or ');
      return pulls ? `${advice}; ${pulls} leaves the corner` : `${advice}, but any move is safe`;
    }
    case 'points':
      return `${advice} (${listed((move) => lossText(hint.values, move))})`;
    default:
      return `${advice}, ${formatChance(stakes.chance)} for ${stakes.goal} (${listed((move) => formatChance(hint.chances![move]!))})`;
  }
}

export interface Opening {
  readonly game: Game;
  readonly notice: string;
  /** A copy of a saved game is itself saved only once it changes. */
  readonly isCopy?: boolean;
}

/** The game as a full-screen app. What it shows has been saved first. */
export class TerminalGame implements FullScreenApp {
  game: Game;
  /** Why the latest save failed, if it did. */
  saveFault: string | undefined;
  /** Every game with changes that are still to be saved, the last changed last. */
  readonly #unsaved = new Set<Game>();
  readonly #saves: Saves;
  readonly #stopwatch: Stopwatch;
  /** A table that is being built would keep the process alive. */
  readonly #quitting = new AbortController();
  #bests: Bests;
  #notice: string;
  #lastStep: GameStep | undefined;
  #previous: Game | undefined;

  constructor({ game, notice, isCopy }: Opening, saves: Saves, clock: Clock = () => performance.now()) {
    this.game = game;
    this.#saves = saves;
    this.#stopwatch = new Stopwatch(clock);
    this.#stopwatch.start();
    const { bests, fault } = saves.bests();
    this.#bests = bests;
    const bestsNotice =
      fault &&
      `${fault.file} cannot be opened: ${fault.why}. It is kept, and the best scores were rebuilt from the games.`;
    this.#notice = [notice, bestsNotice].filter(Boolean).join(' ');
    if (!isCopy) this.#markChanged();
    this.commit();
  }

  /** The games whose moves would be lost if the process ended now. */
  get unsavedGames(): Game[] {
    return [...this.#unsaved].filter((game) => !game.isBlank);
  }

  press(key: Key, refresh: () => void): boolean {
    const action = actionOf(key);
    if (action === 'quit') {
      this.#quitting.abort();
      return false;
    }
    if (action === 'hint') this.#showHint(refresh).then(refresh);
    else if (action) this.#act(action);
    return true;
  }

  attend(isPresent: boolean): void {
    if (isPresent) this.#stopwatch.resume();
    else this.#stopwatch.pause();
  }

  commit(): void {
    this.saveFault = undefined;
    for (const game of this.#unsaved) {
      try {
        if (this.#saves.save(game) === 'forked')
          this.#notice = 'This game also went on in another terminal. Both are kept.';
        // The game on the screen is written last, since the latest file is the one to resume.
        if (game !== this.game) this.#markChanged();
        this.#unsaved.delete(game);
      } catch (error) {
        this.saveFault = describeFileFault(error);
      }
    }
  }

  render(columns: number, rows: number): string[] {
    const { board, score, assisted, imported, setup } = this.game;
    const best = imported ? undefined : Math.max(score, this.#bests[categoryOf(setup, assisted)] ?? 0);
    const state = {
      board,
      score,
      best,
      assisted,
      newTile: this.#lastStep?.spawn.at,
      message: this.#message(),
      colour: useColour(),
    };
    return renderGame(state, columns, rows);
  }

  #markChanged(): void {
    this.#unsaved.delete(this.game);
    this.#unsaved.add(this.game);
  }

  async #showHint(refresh: () => void): Promise<void> {
    const { game } = this;
    const { board } = game;
    const onProgress = ({ share }: HintProgress): void => {
      const notice = `Solving every position: ${Math.floor(100 * share)}%`;
      if (this.game.board !== board || notice === this.#notice) return;
      this.#notice = notice;
      refresh();
    };
    try {
      const hint = await coach.hint(board, { signal: this.#quitting.signal, onProgress });
      // Keys that came with this one may have moved on.
      if (!hint.best || this.game.board !== board) return;
      this.#notice = describeHint(board, hint);
      game.markAssisted();
      this.#markChanged();
    } catch (error) {
      this.#notice = `No hint: ${(error as Error).message}.`;
    }
  }

  #act(action: Exclude<Action, 'hint' | 'quit'>): void {
    this.#notice = '';
    if (action === 'new') {
      this.#startAgain();
      return;
    }
    if (action === 'undo' && this.game.position === 0) {
      this.#returnToLastGame();
      return;
    }
    const { game } = this;
    const step = action === 'undo' || action === 'redo' ? game[action]() : this.#move(action);
    if (!step) return;
    this.#lastStep = action === 'undo' ? undefined : step;
    this.#bests = mergeBests(this.#bests, scoreOf(game));
    this.#markChanged();
  }

  /** A game's clock starts with its first move. */
  #move(direction: Direction): GameStep | undefined {
    const { game } = this;
    if (!canMove(game.board, direction)) return undefined;
    const ms = this.#stopwatch.lap();
    return game.move(direction, game.position === 0 ? 0 : ms);
  }

  #startAgain(): void {
    this.commit();
    const { rows, columns } = this.game.setup;
    if (!this.game.isBlank) {
      this.#previous = this.game;
      this.#notice = 'The last game is kept. Press U to go back to it.';
    } else {
      this.#unsaved.delete(this.game);
    }
    this.game = new Game({ rows, columns });
    this.#lastStep = undefined;
    this.#markChanged();
  }

  /** Undo at a game's start takes back the new game itself, also after a restart. A game undone to its start stays. */
  #returnToLastGame(): void {
    if (this.game.undone > 0) return;
    this.commit();
    const previous = this.#previous ?? this.#saves.lastPlayed();
    if (!previous) return;
    this.#unsaved.delete(this.game);
    this.game = previous;
    this.#previous = undefined;
    this.#stopwatch.start();
    this.#notice = 'Back in the last game.';
    this.#markChanged();
  }

  #message(): string {
    const { celebrating, over } = this.game;
    const parts = [
      celebrating && `You win! You made 2048.${over ? '' : ' Move to keep going.'}`,
      over && 'Game over: no moves are left.',
      this.saveFault && `Not being saved: ${this.saveFault}.`,
      this.#notice,
    ];
    return parts.filter(Boolean).join(' ');
  }
}
