import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useHasTableOf3x3, useTableLink } from '../coach/TableControls.tsx';
import { reviewText } from '../ui/screen-texts.ts';

/** Says that a 3×3 review is an estimate, and offers the table. `onBuilt` also hears of one that another tab built. */
export function ExactOffer({ onBuilt }: { onBuilt: () => void }): JSX.Element {
  const text = reviewText.value;
  const { link, dialog } = useTableLink(text.offer, text.offerTitle);
  const reply = useHasTableOf3x3();
  const hasTable = reply.state === 'done' ? reply.value : undefined;
  // A table that was there all along did not serve, and asking again would never end.
  const wasMissing = useRef(false);
  useLayoutEffect(() => {
    if (hasTable === false) wasMissing.current = true;
    if (hasTable && wasMissing.current) onBuilt();
  }, [hasTable]);

  return (
    <>
      <p aria-live="off">
        {text.estimated} {link}
      </p>
      {dialog}
    </>
  );
}
