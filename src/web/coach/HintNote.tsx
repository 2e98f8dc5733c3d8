import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Hint } from '../../coach/coach.ts';
import { estimatesPoints } from '../../coach/registry.ts';
import type { Size } from '../../rules/board.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { coachText, formatPercent, oddsText } from '../ui/screen-texts.ts';
import { TableOffer } from './TableOffer.tsx';
import { TABLE_OF_3X3, tableBuild, useHasTable } from './tables.ts';

interface HintNoteProps {
  readonly hint: Hint;
  readonly size: Size;
  readonly class: string;
}

/** Says what a hint's figures mean, and whether they are exact. */
export function HintNote({ hint: { estimate }, size, class: className }: HintNoteProps): JSX.Element {
  const text = coachText.value;
  if (estimate && size.rows === 3 && size.columns === 3) return <NoteWithOffer class={className} />;
  const meaning = estimate ? (estimatesPoints(size) ? 'figures' : 'roughFigures') : 'exactFigures';
  return <p class={className}>{text[meaning]}</p>;
}

/** The offer is only a link, so a player who does not want the table never has to decline it. */
function NoteWithOffer({ class: className }: Pick<HintNoteProps, 'class'>): JSX.Element {
  const text = oddsText.value;
  const isOpen = useSignal(false);
  const hasTable = useHasTable(TABLE_OF_3X3);
  if (hasTable.state === 'done' && hasTable.value)
    return <p class={className}>{coachText.value.roughFigures}</p>;
  const build = tableBuild.value;
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <p class={className}>
        <span>
          {text.estimates}{' '}
          <button type="button" class="table-link" onClick={toggle}>
            {build ? text.offerProgress(formatPercent(build.share ?? 0)) : text.offer}
          </button>
        </span>
      </p>
      {isOpen.value && (
        <Dialog title={text.offerTitle} onClose={toggle}>
          <TableOffer table={TABLE_OF_3X3} />
        </Dialog>
      )}
    </>
  );
}
