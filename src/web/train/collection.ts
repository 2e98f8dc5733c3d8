import { signal } from '@preact/signals';
import { newId } from '../../base/random.ts';
import type { Host } from '../session/session.ts';
import { type MergingJournal, patientReading, readMerged } from '../storage/merging.ts';

/** Entries that are saved by merging. It works from memory, so training goes on when storage fails. */
export class Collection<Entry extends { readonly key: string }> {
  readonly host: Host;
  readonly #byKey = signal<ReadonlyMap<string, Entry>>(new Map());
  readonly #journal: MergingJournal<Entry>;
  /** Keeps this tab's journal entries apart from those of other tabs. */
  readonly #writer = newId();
  #fault: (() => string) | undefined;
  /** Takes in what is stored, which other tabs and imports may have added to. What comes late is merged then. */
  readonly refresh: () => Promise<void> = patientReading(() => this.#read());

  /** `fault` is told once, if some entries cannot be read. */
  constructor(host: Host, journal: MergingJournal<Entry>, fault: () => string) {
    this.host = host;
    this.#journal = journal;
    this.#fault = fault;
    host.store.device.onOutsideChange(() => this.refresh());
  }

  /** All that this tab knows of, also for an export when storage has failed. */
  get known(): Entry[] {
    return [...this.#byKey.value.values()];
  }

  get(key: string): Entry | undefined {
    return this.#byKey.value.get(key);
  }

  save(entry: Entry): void {
    this.#remember([entry]);
    this.host.store.save(this.#journal, `${entry.key}/${this.#writer}`, entry);
  }

  async #read(): Promise<void> {
    const { store, notices } = this.host;
    const stored = await readMerged(store, this.#journal).catch(store.report);
    this.#remember(stored?.entries ?? []);
    if (!stored?.unreadable.length || !this.#fault) return;
    notices.show({ topic: 'save', kind: 'problem', text: this.#fault });
    this.#fault = undefined;
  }

  #remember(arriving: readonly Entry[]): void {
    const before = this.#byKey.peek();
    const after = new Map(before);
    for (const entry of arriving) after.set(entry.key, this.#journal.merge(after.get(entry.key), entry));
    if (arriving.some(({ key }) => after.get(key) !== before.get(key))) this.#byKey.value = after;
  }
}
