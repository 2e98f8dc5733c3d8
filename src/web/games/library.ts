import { signal } from '@preact/signals';
import { UnreadableError } from '../../format/versions.ts';
import { MAX_ARCHIVE_BYTES, makeArchive } from '../../game/archive.ts';
import { type Clock, Game } from '../../game/game.ts';
import { type GameFault, type GameFile, MAX_NESTING, readGameFile } from '../../game/game-file.ts';
import type { History } from '../../game/history.ts';
import { type Arrival, type FileReport, GameImport, type Origin } from '../../game/importing.ts';
import { isCopy } from '../../game/record.ts';
import { ReplayError } from '../../game/verse.ts';
import type { Size } from '../../rules/board.ts';
import { noteDeletion } from '../session/daily.ts';
import type { Session } from '../session/session.ts';
import { EXPORTED } from '../storage/device.ts';
import { deleteGame, readHeads } from '../storage/game-list.ts';
import { readGame, type StoredGame, writePatch } from '../storage/games.ts';
import { type Head, makePatch } from '../storage/patch.ts';
import { noteReview } from '../storage/progress.ts';
import { deleteReview } from '../storage/reviews.ts';
import { collectArchive, type ExtrasReport, importExtras, withGameStore } from '../storage/transfer.ts';
import { drillsOf } from '../train/drills.ts';
import { runsOf } from '../train/runs.ts';
import { download } from '../ui/download.ts';
import { gamesText } from '../ui/screen-texts.ts';

/** A file, or pasted text. */
export type ImportSource = File | string;

export type ImportFault = GameFault | 'tooLarge' | 'cannotOpen' | 'foreign';

/** A source, or one of its replays, that was not taken. */
export interface ImportRefusal {
  /** Pasted text has none. */
  readonly name: string | undefined;
  /** Which replay it is, from 1, where the source holds several. */
  readonly place?: number | undefined;
  readonly fault: ImportFault;
}

/** What one source brought. Only an export has `extras`. */
interface SourceReport extends FileReport {
  readonly extras?: Extras | undefined;
}

type Extras = ExtrasReport & Pick<GameFile, 'tooDeep'>;

interface Listing {
  /** The latest first. */
  readonly games: readonly Head[];
  readonly unreadable: number;
  /** False if the database could not be read, so that an empty list says nothing. */
  readonly isKnown: boolean;
}

interface Deleted extends StoredGame {
  readonly wasCurrent: boolean;
  takeNoteBack(): void;
}

/** Shows the game with an id. */
type Opener = (id: string) => void;

const libraries = new WeakMap<Session, Library>();

/** The stored games, and what a player does with them. Every action reports its own faults. */
export class Library {
  readonly listing = signal<Listing>();
  /** What the latest import could not take. */
  readonly refusals = signal<readonly ImportRefusal[]>([]);
  readonly #session: Session;
  /** Deleted while the notice was showing; its Undo brings back all of them. */
  #deleted: Deleted[] = [];
  #lastAction: Promise<unknown> = Promise.resolve();

  private constructor(session: Session) {
    this.#session = session;
  }

  /** It outlives any screen, as the notice that undoes a deletion does. */
  static of(session: Session): Library {
    if (!libraries.has(session)) libraries.set(session, new Library(session));
    return libraries.get(session)!;
  }

  async refresh(): Promise<void> {
    const { store } = this.#session.host;
    await store.settled();
    const found = await store.database().then(readHeads).catch(store.report);
    const heads = [...(found?.values() ?? [])];
    const readable = heads.filter((head) => head !== undefined);
    // Earlier releases also stored boards that were dealt and never touched.
    const games = readable
      .filter((head) => head.moveCount > 0 || head.start)
      .sort((a, b) => b.updatedAt - a.updatedAt);
    this.listing.value = { games, unreadable: heads.length - readable.length, isKnown: found !== undefined };
  }

  /** Gives undefined, and says why, if the game cannot be had. */
  open(id: string): Promise<StoredGame | undefined> {
    const { store, notices, clock } = this.#session.host;
    return this.#enqueue(async () => {
      const stored = await readGame(await store.database(), id, clock);
      if (!stored) notices.show({ topic: 'game', kind: 'passing', text: () => gamesText.value.missing });
      return stored;
    });
  }

  delete(id: string): Promise<void> {
    const { store, notices, clock } = this.#session.host;
    return this.#change(async () => {
      const stored = await readGame(await store.database(), id, clock);
      if (!stored) return;
      const { rows, columns } = stored.game.setup;
      const wasCurrent = id === this.#session.game.id;
      if (wasCurrent) this.#session.start({ rows, columns }, { offerReturn: false });
      // An offer to resume it would be untrue now.
      notices.dismiss('game');
      const takeNoteBack = noteDeletion(this.#session, stored.game);
      await store.write((database) => deleteGame(database, id));
      await deleteReview(store, id);
      const deleted = [
        ...(notices.has('deleted') ? this.#deleted : []),
        { ...stored, wasCurrent, takeNoteBack },
      ];
      this.#deleted = deleted;
      const action = { label: () => gamesText.value.undo, run: () => this.#restore(deleted) };
      notices.show({
        topic: 'deleted',
        kind: 'lasting',
        text: () => gamesText.value.deleted(deleted.length),
        action,
      });
    });
  }

  /** Keeps a game that came by a link or as a replay, and gives the id that it is stored under. */
  async keep(game: Game): Promise<string | undefined> {
    const { notices } = this.#session.host;
    let id: string | undefined;
    await this.#change(async () => {
      ({ id } = await this.#add(game, 'copy'));
      notices.show({ topic: 'game', kind: 'passing', text: () => gamesText.value.kept });
    });
    return id;
  }

  /** The text of an export file. */
  export(): Promise<string | undefined> {
    const { host, bests } = this.#session;
    host.store.device.local.set(EXPORTED, String(host.clock()));
    return this.#enqueue(async () =>
      makeArchive(
        await collectArchive(
          host.store,
          this.#session.unsaved,
          bests.value,
          drillsOf(this.#session).known,
          runsOf(this.#session).known,
        ),
      ),
    );
  }

  /** If just one replay came in, the notice offers to `open` it, and for several, to mark them as one's own. */
  async import(sources: readonly ImportSource[], open: Opener): Promise<void> {
    if (sources.length === 0) return;
    const { store, notices, clock } = this.#session.host;
    await this.#change(async () => {
      notices.dismiss('import');
      this.refusals.value = [];
      const refusals: ImportRefusal[] = [];
      const reports = await withGameStore(store, async (gameStore, database) => {
        const games = new GameImport(gameStore);
        const reports: SourceReport[] = [];
        refusals.length = 0;
        for (const source of sources) {
          const name = typeof source === 'string' ? undefined : source.name;
          const file = await readSource(source, clock);
          if (typeof file === 'string' || file instanceof UnreadableError) {
            refusals.push({ name, fault: file });
            continue;
          }
          const { arrivals, refused } = await games.addFile(file);
          const { archive, tooDeep, gameCount } = file;
          const extras = archive && { ...(await importExtras(database, archive)), tooDeep };
          reports.push({ arrivals, refused, extras });
          if (!archive)
            for (const { place, fault } of refused)
              refusals.push({ name, place: gameCount > 1 ? place : undefined, fault });
        }
        return reports;
      });
      this.refusals.value = refusals;
      await this.#announce(reports, open);
    });
  }

  /** Says whether the player played these imported replays themselves, so that they count as progress. */
  markOwn(ids: readonly string[], isOwn: boolean): Promise<void> {
    return this.#change(() =>
      withGameStore(this.#session.host.store, async (games) => {
        for (const id of ids) {
          const stored = await games.read(id);
          if (!stored || !isCopy(stored.record)) continue;
          const game = Game.fromRecord(stored.record);
          game.markOwn(isOwn);
          await stored.replace?.(game);
        }
      }),
    );
  }

  /** Takes the lawful part of a replay that was refused. */
  importPart(refusal: ImportRefusal, replay: History, open: Opener): Promise<void> {
    return this.#change(async () => {
      const arrival = await this.#add(Game.imported(replay, this.#session.host.clock), 'copy');
      await this.#announce([{ arrivals: [arrival], refused: [] }], open);
      this.dismiss(refusal);
    });
  }

  dismiss(refusal: ImportRefusal): void {
    this.refusals.value = this.refusals.value.filter((other) => other !== refusal);
  }

  /** Remembers the kinds of a game's turning points, for the player's progress. */
  noteReview(id: string, kinds: string[]): Promise<void> {
    const { store } = this.#session.host;
    return this.#change(() => store.write((database) => noteReview(database, id, kinds)));
  }

  #add(game: Game, origin: Origin): Promise<Arrival> {
    return withGameStore(this.#session.host.store, (games) => new GameImport(games).add(game, origin));
  }

  async #announce(reports: readonly SourceReport[], open: Opener): Promise<void> {
    const arrivals = reports.flatMap((report) => report.arrivals);
    const exports = reports.filter(({ extras }) => extras);
    if (arrivals.length + exports.length === 0) return;
    const total = (field: keyof Extras): number =>
      exports.reduce((sum, { extras }) => sum + extras![field], 0);
    const extras = {
      puzzles: total('puzzles'),
      drills: total('drills'),
      unreadableDrills: total('unreadableDrills'),
      runs: total('runs'),
      unreadableRuns: total('unreadableRuns'),
      tooDeep: total('tooDeep'),
    };
    // A bad replay has a row of its own among the refusals.
    const refused = exports.flatMap((report) => report.refused);
    if (exports.length > 0)
      await Promise.all([drillsOf(this.#session).refresh(), runsOf(this.#session).refresh()]);
    const replays = exports.length === 0 ? arrivals.map(({ id }) => id) : [];
    const action =
      replays.length > 1
        ? { label: () => gamesText.value.allMine, run: () => this.markOwn(replays, true) }
        : { label: () => gamesText.value.open, run: () => open(replays[0]!) };
    this.#session.host.notices.show({
      topic: 'import',
      kind:
        refused.length + extras.unreadableDrills + extras.unreadableRuns + extras.tooDeep > 0
          ? 'problem'
          : 'passing',
      text: () => describe({ arrivals, refused }, extras),
      action: replays.length > 0 ? action : undefined,
    });
  }

  #restore(deleted: readonly Deleted[]): Promise<void> {
    const session = this.#session;
    return this.#change(async () => {
      for (const { game, stamp, wasCurrent } of deleted) {
        // Under its old stamp, so that a tab that still has it open sees no change.
        const isBack = await session.host.store.write((database) =>
          writePatch(database, makePatch(game, stamp), { asLatest: false }),
        );
        if (!isBack) await this.#add(game, 'record');
        if (wasCurrent && session.game.length === 0) session.resume({ game, stamp });
      }
      for (const { takeNoteBack } of deleted.toReversed()) takeNoteBack();
    });
  }

  async #change(action: () => Promise<void>): Promise<void> {
    await this.#enqueue(action);
    await this.#session.catchUp();
    await this.refresh();
  }

  /** One action at a time, so that a second press sees what the first did. */
  #enqueue<T>(action: () => Promise<T>): Promise<T | undefined> {
    const { store } = this.#session.host;
    const result = this.#lastAction
      .then(() => store.settled())
      .then(action)
      .catch(this.#report);
    this.#lastAction = result;
    return result;
  }

  /** The store warns of its failure only once, but every press needs its answer. */
  readonly #report = (error: unknown): undefined => {
    const { store, notices } = this.#session.host;
    store.report(error);
    if (!(error instanceof UnreadableError))
      notices.show({ topic: 'library', kind: 'passing', text: () => gamesText.value.failed });
  };
}

async function readSource(
  source: ImportSource,
  clock: Clock,
): Promise<GameFile | Exclude<ImportFault, ReplayError>> {
  const blob = typeof source === 'string' ? new Blob([source]) : source;
  if (blob.size > MAX_ARCHIVE_BYTES) return 'tooLarge';
  // A dropped folder arrives as a file that cannot be read.
  const buffer = await blob.arrayBuffer().catch(() => undefined);
  return buffer ? readGameFile(new Uint8Array(buffer), clock) : 'cannotOpen';
}

function describe(
  { arrivals, refused }: FileReport,
  { puzzles, drills, unreadableDrills, runs, unreadableRuns, tooDeep }: Extras,
): string {
  const text = gamesText.value;
  const added = arrivals.filter(({ isNew }) => isNew).length;
  const [first] = refused;
  const parts = [
    text.imported(added, arrivals.length - added),
    puzzles && text.importedPuzzles(puzzles),
    drills && text.importedDrills(drills),
    unreadableDrills && text.unreadableDrills,
    runs && text.importedRuns(runs),
    unreadableRuns && text.unreadableRuns,
    tooDeep && text.tooDeep(tooDeep, MAX_NESTING),
    first && text.refused(refused.length, first.place, explainFault(first.fault)),
  ];
  return parts.filter(Boolean).join(' ');
}

export function explainFault(fault: ImportFault): string {
  const text = gamesText.value;
  if (fault instanceof UnreadableError) return text.why(fault.reason, fault.message);
  return fault instanceof ReplayError ? text.replayFault(fault) : text.faults[fault];
}

/** Hands the player a file with all of their data. */
export async function downloadExport(session: Session): Promise<void> {
  const json = await Library.of(session).export();
  if (json) download(`tilefold-${new Date().toISOString().slice(0, 10)}.json`, json, 'application/json');
}

export function sizeName({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}

interface FilteredGames {
  readonly games: readonly Head[];
  /** Those of the origin, in every size. */
  readonly ofOrigin: readonly Head[];
  /** The size that applies, or none. */
  readonly size: string;
  /** Whether there are games of both origins. */
  readonly isMixed: boolean;
}

/** The games of an origin, `own` or `imported`, and of a size. A choice that is empty or fits no game is ignored. */
export function filterGames(heads: readonly Head[], origin: string, size: string): FilteredGames {
  const originOf = ({ imported }: Head): string => (imported ? 'imported' : 'own');
  const isMixed = new Set(heads.map(originOf)).size > 1;
  const ofOrigin = isMixed && origin ? heads.filter((game) => originOf(game) === origin) : heads;
  const ofSize = ofOrigin.filter((game) => sizeName(game) === size);
  return {
    ofOrigin,
    isMixed,
    ...(ofSize.length > 0 ? { games: ofSize, size } : { games: ofOrigin, size: '' }),
  };
}
