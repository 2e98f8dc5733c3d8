import { batch, signal } from '@preact/signals';
import type { TableName } from '../../odds/odds.ts';
import { type Notices, notices } from '../ui/notices.ts';
import { oddsText } from '../ui/screen-texts.ts';
import { type AskCoach, askCoach } from './client.ts';

/** The one table of a game's size that a player is asked about. */
export const TABLE_OF_3X3: TableName = { rows: 3, columns: 3 };

interface TableBuild {
  readonly table: TableName;
  /** In whole percents. Undefined while another tab's build comes first. */
  readonly share?: number;
  readonly cancel: () => void;
}

/** The large tables of exact odds, as the page knows them. A build goes on whatever screen is shown. */
export class Tables {
  /** A tab builds one table at a time. */
  readonly building = signal<TableBuild>();
  /** Rises whenever any tab has built or removed a table. What depends on one is then asked again. */
  readonly revision = signal(0);
  readonly #ask: AskCoach;
  readonly #notices: Notices;
  readonly #otherTabs: BroadcastChannel | undefined;

  constructor(ask: AskCoach, notices: Notices, otherTabs?: BroadcastChannel) {
    this.#ask = ask;
    this.#notices = notices;
    this.#otherTabs = otherTabs;
    otherTabs?.addEventListener('message', () => {
      // The worker takes calls in order, so it has forgotten by the time it is asked again.
      ask('forgetTables', undefined).catch(() => undefined);
      this.revision.value++;
    });
  }

  async build(table: TableName): Promise<void> {
    if (this.building.value) return;
    const stopping = new AbortController();
    const cancel = (): void => stopping.abort();
    const onProgress = (exactShare: number): void => {
      const share = Math.floor(100 * exactShare) / 100;
      if (this.building.value?.share !== share) this.building.value = { table, share, cancel };
    };
    const tell = (kind: 'passing' | 'lasting' | 'problem', text: 'built' | 'notKept' | 'notBuilt'): void =>
      this.#notices.show({ topic: 'table', kind, text: () => oddsText.value[text] });

    this.#notices.dismiss('table');
    this.building.value = { table, cancel };
    try {
      if (await this.#ask('buildTable', table, { signal: stopping.signal, onProgress }))
        tell('passing', 'built');
      else tell('lasting', 'notKept');
    } catch {
      if (!stopping.signal.aborted) tell('problem', 'notBuilt');
    }
    batch(() => {
      this.building.value = undefined;
      this.#announceChange();
    });
  }

  async removeAll(): Promise<void> {
    this.building.value?.cancel();
    await this.#ask('removeTables', undefined);
    this.#notices.dismiss('table');
    this.#announceChange();
  }

  #announceChange(): void {
    this.revision.value++;
    this.#otherTabs?.postMessage('changed');
  }
}

/** Blocked storage may have none. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('tilefold-odds');
  } catch {
    return undefined;
  }
}

export const tables = new Tables(askCoach, notices, openChannel());
