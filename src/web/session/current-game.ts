// Which game a tab opens with. A board on which nothing has been played is no game: it stays out of the list of
// games, and only the latest is remembered.
import { parseJson } from '../../format/json.ts';
import { UnreadableError } from '../../format/versions.ts';
import { type Clock, Game } from '../../game/game.ts';
import { type GameRecord, RECORD } from '../../game/record.ts';
import type { Device } from '../storage/device.ts';
import { GAME_JOURNAL, LATEST_GAME, readGame } from '../storage/games.ts';
import type { Stamp } from '../storage/patch.ts';
import type { Journal, Store } from '../storage/store.ts';

const OWN_ID = 'game';
const UNTOUCHED = 'untouched';

export const UNTOUCHED_JOURNAL: Journal<GameRecord> = {
  prefix: 'untouched-journal',
  format: RECORD,
  isDisposable: true,
  async recover(database, record) {
    const { store, done } = database.transaction('values', 'readwrite');
    await Promise.all([done, store.put(record, UNTOUCHED), store.put(record.id, LATEST_GAME)]);
  },
};

/** A game, with the save that it was read from if it is stored. */
export interface OpenGame {
  readonly game: Game;
  readonly stamp?: Stamp | undefined;
}

export function rememberInTab({ tab }: Device, game: Game, isUntouched: boolean): void {
  tab.set(OWN_ID, game.id);
  if (isUntouched) tab.set(UNTOUCHED, JSON.stringify(game.toRecord()));
  else tab.remove(UNTOUCHED);
}

/** After a reload, this tab's own game. In a new tab, the one that was begun or played last. */
export async function recallGame(store: Store, clock: Clock): Promise<OpenGame | undefined> {
  const { tab } = store.device;
  const [ownId, ownUntouched] = [tab.get(OWN_ID), tab.get(UNTOUCHED)];
  const leftovers = [...(await store.recover(GAME_JOURNAL)), ...(await store.recover(UNTOUCHED_JOURNAL))];
  for (const { entry } of leftovers) if (entry instanceof UnreadableError) store.report(entry);
  const database = await store.database();

  const find = async (id: unknown, untouched: unknown): Promise<OpenGame | undefined> => {
    if (id === undefined) return undefined;
    // Another tab may have played on an untouched board.
    const stored = await readGame(database, String(id), clock);
    if (stored || (untouched as GameRecord | undefined)?.id !== id) return stored;
    return { game: Game.fromRecord(untouched, clock) };
  };
  return (
    (await find(ownId, ownUntouched && parseJson(ownUntouched))) ??
    find(await database.get('values', LATEST_GAME), await database.get('values', UNTOUCHED))
  );
}
