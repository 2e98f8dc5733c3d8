// A game as a file, for when its link is too long to send.
import type { Game } from '../../game/game.ts';
import { encodeReplay, fitsReplay, writeReplay } from '../../game/verse.ts';

/** Chat apps cut or refuse a longer message. */
export const MOST_LINK_CHARACTERS = 2000;

function nameOf({ setup, score }: Game): string {
  return `tilefold-${setup.rows}x${setup.columns}-${score}`;
}

export function replayFileOf(game: Game): File {
  // As plain text, some browsers would add ".txt" to the name.
  return new File([encodeReplay(writeReplay(game.history))], `${nameOf(game)}.vrs`, {
    type: 'application/octet-stream',
  });
}

/** It is plain text, since share sheets take few other types. A game that fits no replay goes as its link. */
export function fileToSend(game: Game, link: string): File {
  return new File([fitsReplay(game.history) ? replayFileOf(game) : link], `${nameOf(game)}.txt`, {
    type: 'text/plain',
  });
}
