import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { TableName } from '../../odds/odds.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { formatPercent, oddsText } from '../ui/screen-texts.ts';
import { askCoach } from './client.ts';
import { type Reply, useReply } from './reply.tsx';
import { TABLE_OF_3X3, tables } from './tables.ts';
import './odds.css';

/** It follows every change, in any tab. */
export function useHasTableOf3x3(): Reply<boolean> {
  return useReply(tables.revision.value, () => askCoach('hasTable', TABLE_OF_3X3));
}

/** A link that opens the offer of the 3×3 table, so that a player who does not want it never has to decline. */
export function useTableLink(
  label: string,
  title: string,
): { link: JSX.Element; dialog: JSX.Element | false } {
  const isOpen = useSignal(false);
  const build = tables.building.value;
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return {
    link: (
      <button type="button" class="table-link" onClick={toggle}>
        {build ? oddsText.value.offerProgress(formatPercent(build.share ?? 0)) : label}
      </button>
    ),
    dialog: isOpen.value && (
      <Dialog title={title} onClose={toggle}>
        <TableOffer table={TABLE_OF_3X3} />
      </Dialog>
    ),
  };
}

/** Asks before a large table is built, and then shows the progress, with Cancel. */
export function TableOffer({ table }: { table: TableName }): JSX.Element {
  const text = oddsText.value;
  const build = tables.building.value;
  const note = (): string => {
    if (!build) return text.tableCost(`${table.rows}×${table.columns}`);
    if (build.table.target !== table.target) return text.otherTable;
    return build.share === undefined ? text.waitingForTab : text.building;
  };
  return <Work note={note()} startLabel={text.build} onStart={() => tables.build(table)} running={build} />;
}

/** Less would be shown as 0 MB. */
const LEAST_BYTES_SHOWN = 500_000;

/** For the settings: a build that is under way, or the space that tables take. Most players have neither. */
export function TableSetting(): JSX.Element | null {
  const text = oddsText.value;
  const build = tables.building.value;
  const reply = useReply(tables.revision.value, () => askCoach('tableBytes', undefined));
  const removal = useSignal<'none' | 'running' | 'done'>('none');
  const bytes = reply.state === 'done' ? reply.value : 0;
  const isEmpty = bytes < LEAST_BYTES_SHOWN;
  if (!build && isEmpty && removal.value === 'none') return null;
  const remove = async (): Promise<void> => {
    removal.value = 'running';
    await tables.removeAll().catch(() => undefined);
    removal.value = 'done';
  };
  return (
    <fieldset class="setting table-setting">
      <legend>{text.tables}</legend>
      {build ? (
        <TableOffer table={build.table} />
      ) : (
        <div class="row">
          <p class="muted" aria-live="polite">
            {isEmpty ? text.noTables : text.tableSpace(Math.round(bytes / 1e6))}
          </p>
          <Button label={text.remove} disabled={isEmpty || removal.value === 'running'} onClick={remove} />
        </div>
      )}
    </fieldset>
  );
}

interface WorkProps {
  /** What the work would cost, or how it goes. */
  readonly note: string;
  readonly startLabel: string;
  readonly onStart: () => void;
  readonly running: { readonly share?: number | undefined; readonly cancel: () => void } | undefined;
}

/** Long work that starts only when asked for. One button starts and cancels it, and so keeps the focus. */
export function Work({ note, startLabel, onStart, running }: WorkProps): JSX.Element {
  const text = oddsText.value;
  return (
    <div class="work">
      <p class="muted">{note}</p>
      <div class="row">
        <Button
          label={running ? text.cancel : startLabel}
          primary={!running}
          onClick={running?.cancel ?? onStart}
        />
        {running && <progress aria-label={text.progress} value={running.share ?? 0} />}
        {running && <span aria-hidden="true">{formatPercent(running.share ?? 0)}</span>}
      </div>
    </div>
  );
}
