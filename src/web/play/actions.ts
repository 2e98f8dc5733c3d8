// What the play screen's controls do, and what its status line says.
import { type Signal, signal } from '@preact/signals';
import type { Game } from '../../game/game.ts';
import type { Help } from '../coach/assistant.ts';
import type { KeyActions } from '../input/keys.ts';
import type { Session } from '../session/session.ts';
import { playText } from '../ui/texts.ts';

/** What makes a game assisted. */
export type Assist = Help | 'undo';

/** What a slip must not do to a game. */
export type Question = Assist | 'restart';

interface PlayActions extends Required<KeyActions> {
  /** What the player pressed, while they are asked whether they meant it. */
  readonly asking: Signal<Question | undefined>;
  /** The help that is being given. */
  readonly help: Signal<Help | undefined>;
  /** Gives it at once, unless the game has much to lose. */
  ask(kind: Assist): void;
  give(kind: Question): void;
}

/** A shorter game is played again in a few seconds. */
const LEAST_MOVES_WORTH_ASKING = 10;

/** Whether the player would be sorry to have this game marked as assisted by mistake. */
function hasMuchToLose({ assisted, daily, position }: Game): boolean {
  return !assisted && (daily !== undefined || position >= LEAST_MOVES_WORTH_ASKING);
}

export function playActions(session: Session): PlayActions {
  const asking = signal<Question>();
  const help = signal<Help>();
  const give = (kind: Question): void => {
    const { rows, columns } = session.game.setup;
    if (kind === 'undo') session.undo();
    else if (kind === 'restart') session.start({ rows, columns });
    else help.value = kind;
  };
  const ask = (kind: Assist): void => {
    const { game } = session;
    if (kind === 'undo' ? game.position === 0 : game.over) return;
    if (hasMuchToLose(game)) asking.value = kind;
    else give(kind);
  };
  return {
    move: session.move,
    undo: () => ask('undo'),
    redo: session.redo,
    hint: () => ask('hint'),
    // The key lies beside those that move.
    restart() {
      if (session.game.over || session.game.length < LEAST_MOVES_WORTH_ASKING) give('restart');
      else asking.value = 'restart';
    },
    ask,
    give,
    asking,
    help,
  };
}

export function statusOf({ celebrating, daily, position }: Game): string {
  const text = playText.value;
  if (celebrating) return `${text.won} ${text.keepGoing}`;
  if (daily) return `${text.daily(daily)}\n${text.progress(position)}`;
  return position === 0 ? text.firstHint : text.progress(position);
}
