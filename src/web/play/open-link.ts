import { Game } from '../../game/game.ts';
import { parseGameCode } from '../../game/link.ts';
import { notifyBadLink } from '../shell/notices.tsx';
import { redirect } from '../shell/router.ts';
import type { Session } from './session.ts';

/** Starts the game of a `play/` link. A bad link stays in the address bar, and the current game goes on. */
export function openPlayLink(session: Session, code: string): void {
  try {
    session.start(new Game({ ...parseGameCode(code), moves: '' }));
    // A reload must continue the game, not start it again.
    redirect('');
  } catch (error) {
    notifyBadLink(error);
  }
}
