import type { JSX } from 'preact';

interface ListingProps {
  readonly label?: string;
  readonly text: string;
  /** For messages, whose ends matter more than their columns. */
  readonly wraps?: boolean;
}

/** Text in columns, under its label. It can take the focus, so that keys scroll it. */
export function Listing({ label, text, wraps }: ListingProps): JSX.Element {
  return (
    <figure class={wraps ? 'listing wraps' : 'listing'}>
      {label && <figcaption>{label.replace(/:\s*$/, '')}</figcaption>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives what scrolls no focus by itself */}
      <pre tabIndex={0}>{text.trimEnd()}</pre>
    </figure>
  );
}
