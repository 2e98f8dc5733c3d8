import { signal } from '@preact/signals';
import { UnreadableError } from '../../format/versions.ts';
import { MAX_ARCHIVE_BYTES, makeArchive, parseArchive } from '../../game/archive.ts';
import { Game } from '../../game/game.ts';
import type { Session } from '../play/session.ts';
import { isShowing, notify, notifyStorageFault } from '../shell/notices.tsx';
import { navigate } from '../shell/router.ts';
import { deleteGame, readGame, readHeads, type StoredGame, writePatch } from '../storage/games.ts';
import { type Head, makePatch } from '../storage/patch.ts';
import { addGame, collectArchive, importArchive } from '../storage/transfer.ts';
import { gamesText } from './messages.ts';

interface Listing {
  /** The latest first. */
  readonly games: readonly Head[];
  readonly unreadable: number;
}

interface Deleted extends StoredGame {
  readonly wasCurrent: boolean;
}

/** What the Games screen shows and does. Every action reports its own faults. */
export class Library {
  readonly listing = signal<Listing>();
  readonly #session: Session;
  /** Deleted while the notice was showing; its Undo brings back all of them. */
  #deleted: Deleted[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  async refresh(): Promise<void> {
    await this.#session.saved();
    const heads = [...((await readHeads().catch(notifyStorageFault))?.values() ?? [])];
    const readable = heads.filter((head) => head !== undefined);
    // A board that was dealt and never touched is no game.
    const games = readable
      .filter((head) => head.moveCount > 0 || head.start)
      .sort((a, b) => b.updatedAt - a.updatedAt);
    this.listing.value = { games, unreadable: heads.length - readable.length };
  }

  resume(id: string): Promise<void> {
    return this.#act(async () => {
      const stored = await readGame(id);
      if (!stored) return;
      this.#session.resume(stored);
      navigate('');
    });
  }

  delete(id: string): Promise<void> {
    return this.#act(async () => {
      const stored = await readGame(id);
      if (!stored) return;
      const { rows, columns } = stored.game.setup;
      const wasCurrent = id === this.#session.game.id;
      if (wasCurrent) this.#session.start(new Game({ rows, columns }), { offerReturn: false });
      await deleteGame(id);
      const deleted = [...(isShowing('deleted') ? this.#deleted : []), { ...stored, wasCurrent }];
      this.#deleted = deleted;
      const action = { label: () => gamesText.value.undo, run: () => this.#restore(deleted) };
      notify({
        topic: 'deleted',
        kind: 'lasting',
        text: () => gamesText.value.deleted(deleted.length),
        action,
      });
    });
  }

  export(): Promise<void> {
    return this.#act(async () => {
      const archive = await collectArchive(this.#session.game, this.#session.bests.value);
      download(`tilefold-${new Date().toISOString().slice(0, 10)}.json`, makeArchive(archive));
    });
  }

  import(file: File): Promise<void> {
    const refuse = (why: () => string): void =>
      notify({ topic: 'import', kind: 'problem', text: () => gamesText.value.badFile(file.name, why()) });
    return this.#act(async () => {
      if (file.size > MAX_ARCHIVE_BYTES) return refuse(() => gamesText.value.tooLarge);
      try {
        const { added, known, puzzles, refused } = await importArchive(
          parseArchive(new Uint8Array(await file.arrayBuffer())),
        );
        const [first] = refused;
        const text = (): string => {
          const words = gamesText.value;
          const parts = [
            words.imported(added, known),
            puzzles && words.importedPuzzles(puzzles),
            first && words.refused(refused.length, first.place, explain(first.error)),
          ];
          return parts.filter(Boolean).join(' ');
        };
        notify({ topic: 'import', kind: first ? 'problem' : 'passing', text });
      } catch (error) {
        if (!(error instanceof UnreadableError)) throw error;
        refuse(() => explain(error));
      }
      await this.#session.catchUp();
    });
  }

  #restore(deleted: readonly Deleted[]): Promise<void> {
    return this.#act(async () => {
      for (const { game, stamp, wasCurrent } of deleted) {
        // Under its old stamp, so that a tab that still has it open sees no change.
        if (!(await writePatch(makePatch(game, stamp), { asLatest: false }))) await addGame(game);
        if (wasCurrent && this.#session.game.position === 0) this.#session.resume({ game, stamp });
      }
    });
  }

  async #act(action: () => Promise<void>): Promise<void> {
    await this.#session.saved();
    await action().catch(notifyStorageFault);
    await this.refresh();
  }
}

function explain({ reason, message }: UnreadableError): string {
  return gamesText.value.why(reason, message);
}

function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.click();
  // Some browsers fetch the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
