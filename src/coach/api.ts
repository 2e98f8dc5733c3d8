/** The coach as the library offers it: with its arguments checked. */

import { InputError } from '../base/errors.ts';
import { checkOptionsObject, checkSeed, checkWholeNumber } from '../base/options.ts';
import { looksLikeRecord } from '../game/archive.ts';
import { Game } from '../game/game.ts';
import { checkGameSize, type History } from '../game/history.ts';
import type { GameRecord } from '../game/record.ts';
import { decodeReplay, ReplayError, readReplay } from '../game/verse.ts';
import type { OddsHost } from '../odds/cache.ts';
import { type Board, MAX_RESULT_TILE } from '../rules/board.ts';
import { checkBoard } from '../rules/check.ts';
import { type AutoplayResult, autoplay } from './autoplay.ts';
import { Coach, type Hint } from './coach.ts';
import {
  type AutoplayOptions,
  DEFAULT_HINT_MS,
  HIGHEST_MOVE_CAP,
  type HintOptions,
  MOST_GAMES,
  MOST_MS,
  type ReviewOptions,
} from './options.ts';
import type { NetworkLoader } from './read-network.ts';
import { type Review, review } from './review/review.ts';

export interface ReplayOptions {
  /** From a cut or unlawful replay, take the moves before the fault. */
  readonly partial?: boolean;
}

export interface CoachApi {
  hint(board: Board, options?: HintOptions): Promise<Hint>;
  autoplay(options?: AutoplayOptions): Promise<AutoplayResult>;
  review(game: GameRecord | string | Uint8Array, options?: ReviewOptions & ReplayOptions): Promise<Review>;
}

export function createCoachApi(load: NetworkLoader, host: OddsHost): CoachApi {
  const coach = new Coach(load, host);
  return {
    async hint(board, options = {}) {
      checkOptions(options, '{ ms: 50 }');
      const { ms = DEFAULT_HINT_MS, exact = false, target, signal, onProgress } = options;
      if (typeof exact !== 'boolean') throw new InputError('exact must be true or false');
      if (target !== undefined && !exact) throw new InputError('target needs exact: true');
      checkBoard(board, MAX_RESULT_TILE);
      const control = { signal, onProgress: (share: number) => onProgress?.({ share }) };
      if (exact) return coach.exactHint(board, { ...control, target });
      const hint = await coach.hint(board, { ms }, control);
      signal?.throwIfAborted();
      return hint;
    },
    async autoplay(options = {}) {
      checkOptions(options, '{ games: 3 }');
      const { player, ms } = options;
      if (player !== undefined && typeof player !== 'function')
        throw new InputError('player must be a function, such as (board, legalMoves) => legalMoves[0]');
      if (player && ms !== undefined)
        throw new InputError("ms is the coach's time, so it cannot go with player");
      return autoplay(coach, options);
    },
    async review(game, options = {}) {
      checkOptionsObject(options, '{ signal }');
      const history = historyOf(game, options);
      const { signal, onProgress } = options;
      const total = history.moves.length;
      const control = {
        signal,
        onProgress: (share: number) => onProgress?.({ done: Math.floor(share * total), total }),
        onTableProgress: (table: number) => onProgress?.({ done: 0, total, table }),
      };
      return review(coach, history, control);
    },
  };
}

function historyOf(game: GameRecord | string | Uint8Array, { partial }: ReplayOptions): History {
  if (typeof game !== 'string' && !ArrayBuffer.isView(game)) {
    if (looksLikeRecord(game)) return Game.fromRecord(game).history;
    throw new InputError(
      "game must be a record, such as one of an export's games, or a 2048verse replay as text or bytes",
    );
  }
  try {
    return readReplay(typeof game === 'string' ? game : decodeReplay(game));
  } catch (error) {
    if (partial && error instanceof ReplayError && error.before) return error.before;
    throw error;
  }
}

function checkOptions(options: Omit<AutoplayOptions, 'signal' | 'onProgress'>, example: string): void {
  checkOptionsObject(options, example);
  const { ms, games, seed, size, maxMoves } = options;
  if (ms !== undefined && !(typeof ms === 'number' && ms >= 0 && ms <= MOST_MS))
    throw new InputError(`ms must be a number from 0 to ${MOST_MS}`);
  if (size !== undefined) checkGameSize(size);
  checkWholeNumber('games', games, 1, MOST_GAMES);
  checkSeed(seed);
  checkWholeNumber('maxMoves', maxMoves, 1, HIGHEST_MOVE_CAP);
}
