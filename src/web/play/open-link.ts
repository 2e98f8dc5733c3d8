import { parseGameCode } from '../../game/code.ts';
import { notifyBadLink } from '../shell/notices.tsx';
import { redirect } from '../shell/router.ts';
import { createGame, type Session } from './session.ts';

/** Starts the game of a `play/` link. A bad link stays in the address bar, and the current game goes on. */
export function openPlayLink(session: Session, code: string): void {
  try {
    session.start(createGame(parseGameCode(code)));
    // A reload must continue the game, not start it again.
    redirect('');
  } catch (error) {
    notifyBadLink(error);
  }
}
