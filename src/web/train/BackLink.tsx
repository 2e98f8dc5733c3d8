import type { JSX } from 'preact';
import { Icon } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { trainText } from '../ui/screen-texts.ts';

export function BackLink({ to }: { to: string }): JSX.Element {
  const { back } = trainText.value;
  return (
    <a class="icon-button" href={`#/${to}`} aria-label={back} title={back}>
      <Icon path={icons.PREVIOUS} />
    </a>
  );
}
