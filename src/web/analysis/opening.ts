// What a text or a file opens on the analysis board.
import { decodeText } from '../../base/text.ts';
import { tryToRead, UnreadableError } from '../../format/versions.ts';
import { Game } from '../../game/game.ts';
import { readGameFile } from '../../game/game-file.ts';
import { makeGameCode, parseGameCode } from '../../game/link.ts';
import { BoardError } from '../../rules/board-error.ts';
import { MAX_BOARD_BYTES, parseBoard } from '../../rules/read/parse.ts';
import type { ImportSource, Library } from '../games/library.ts';
import { positionRoute } from './link.ts';

const OWN_LINK =
  /:\/\/[^\s#]*#\/(analysis|replay|game|solver|play|puzzles\/practice|train\/position)\/([\w-]+)([\w/-]*)/;

export type Opening =
  | { readonly kind: 'route'; readonly path: string }
  /** Several games, or one with a fault, are for Games to import and report on. */
  | { readonly kind: 'import' }
  | { readonly kind: 'mistake'; readonly text: string; readonly error: BoardError };

/** A replay is kept in Games, since an address could not hold its times. */
export async function openingOf(source: ImportSource, library: Pick<Library, 'keep'>): Promise<Opening> {
  const blob = new Blob([source]);
  const buffer = blob.size <= MAX_BOARD_BYTES && (await blob.arrayBuffer().catch(() => undefined));
  if (!buffer) return { kind: 'import' };
  const bytes = new Uint8Array(buffer);
  // A text field turns every line end into one character, and places in the text must count as it does.
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  const file = readGameFile(bytes);
  if (file !== 'foreign' && (file instanceof UnreadableError || file.archive || file.gameCount > 1))
    return { kind: 'import' };

  const [, name, code = '', rest = ''] = OWN_LINK.exec(text) ?? [];
  if (name) return { kind: 'route', path: routeOfLink(name, code, rest) };
  if (file !== 'foreign') {
    const game = file.open(1);
    if (!(game instanceof Game)) return { kind: 'import' };
    const id = await library.keep(game);
    return { kind: 'route', path: `${id ? `game/${id}` : `replay/${makeGameCode(game.history)}`}/review` };
  }
  try {
    return { kind: 'route', path: positionRoute(parseBoard(text)) };
  } catch (error) {
    if (error instanceof BoardError) return { kind: 'mistake', text, error };
    throw error;
  }
}

/** A link to play or to solve a position gives that position. A damaged one is reported where it leads. */
function routeOfLink(name: string, code: string, rest: string): string {
  if (name === 'solver') return `solver/${code}${rest || '/follow'}`;
  if (['analysis', 'replay', 'game'].includes(name)) return `${name}/${code}${rest}`;
  const game = tryToRead(() => new Game(parseGameCode(code)));
  return game instanceof Game ? positionRoute(game.board) : `analysis/${code}`;
}
