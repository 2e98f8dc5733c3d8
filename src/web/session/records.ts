// What the player has done in games of the current size, and how this game compares.
import { formatDuration } from '../../base/duration.ts';
import { categoryOf } from '../../game/bests.ts';
import type { Game } from '../../game/game.ts';
import { bigTiles, type Split } from '../../game/history.ts';
import { type PlayerProgress, progressOf } from '../../game/progress.ts';
import { isOwnCopy } from '../../game/record.ts';
import { readHeads } from '../storage/game-list.ts';
import type { Head } from '../storage/patch.ts';
import { loadProgress } from '../storage/progress.ts';
import type { Session } from './session.ts';

/** Every stored game but the one that is being played. Undefined where storage fails. */
async function readOthers({ host: { store }, game }: Session): Promise<Head[] | undefined> {
  await store.settled();
  const heads = await store.database().then(readHeads).catch(store.report);
  return heads ? [...heads].flatMap(([id, head]) => (head && id !== game.id ? head : [])) : undefined;
}

export function readProgress({ host, game }: Session): Promise<PlayerProgress> {
  return loadProgress(host.store, game.setup);
}

/** What this game is measured against, even once it has ended and has set a record of its own. */
export async function readProgressOfOthers(session: Session): Promise<PlayerProgress> {
  const { setup } = session.game;
  return progressOf((await readOthers(session)) ?? [], setup);
}

/** Whether this game is unassisted, and no other of the player's own has a tile as large. */
export async function isFirstEver(session: Session, tile: number): Promise<boolean> {
  const { assisted, setup } = session.game;
  const others = assisted ? undefined : await readOthers(session);
  const isOwn = (head: Head): boolean =>
    (!head.imported || isOwnCopy(head)) &&
    !head.start &&
    categoryOf(head, false) === categoryOf(setup, false);
  return others?.every((head) => !isOwn(head) || head.largestTile < tile) ?? false;
}

/** For where local storage is blocked. */
const recordBreakers = new WeakSet<Game>();

const recordName = ({ setup }: Game): string => `record/${categoryOf(setup, false)}`;

/** The best scores cannot tell this later: by then they hold the game's own, whether it beat, equalled or began them. */
export function noteRecord({ game, host }: Session): void {
  recordBreakers.add(game);
  host.store.device.local.set(recordName(game), game.id);
}

/** Whether this game has beaten the best score of an earlier one, without help, and still holds it. */
export function isPersonalBest({ game, bests, host }: Session): boolean {
  const hasBeaten = recordBreakers.has(game) || host.store.device.local.get(recordName(game)) === game.id;
  return hasBeaten && !game.assisted && game.score >= (bests.value[categoryOf(game.setup, false)] ?? 0);
}

/** The time to a big tile against the player's best, as it is shown. */
interface SplitRow {
  readonly tile: number;
  readonly time: string;
  readonly best: string;
  /** Empty unless both times are known. */
  readonly lead: string;
}

const formatSplit = (ms: number | undefined): string => (ms === undefined ? '–' : formatDuration(ms));

/** Between the whole seconds that are shown, so that the three figures agree. */
function formatLead(ms: number, bestMs: number): string {
  const seconds = Math.floor(ms / 1000) - Math.floor(bestMs / 1000);
  return `${['−', '±', '+'][Math.sign(seconds) + 1]}${formatDuration(Math.abs(seconds) * 1000)}`;
}

export function compareSplit({ tile, ms }: Split, progress: PlayerProgress | undefined): SplitRow {
  const bestMs = progress?.tiles.find((row) => row.tile === tile)?.bestMs;
  const lead = ms === undefined || bestMs === undefined ? '' : formatLead(ms, bestMs);
  return { tile, time: formatSplit(ms), best: formatSplit(bestMs), lead };
}

/** A row for each big tile of a game, and one for the next after `largest`. */
export function splitRows(game: Game, largest: number, progress: PlayerProgress | undefined): SplitRow[] {
  const next = bigTiles(game.setup).find((tile) => tile > largest);
  return [...game.splits, ...(next ? [{ tile: next }] : [])].map((split) => compareSplit(split, progress));
}
