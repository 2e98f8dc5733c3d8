import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../shell/icons.tsx';
import { playText } from './messages.ts';

export type Help = 'hint' | 'autoplay';

interface CoachRowProps {
  readonly help: Signal<Help | undefined>;
  /** Stands between the two buttons. */
  readonly children: ComponentChildren;
}

export function CoachRow({ help, children }: CoachRowProps): JSX.Element {
  const toggle = (kind: Help, icon: 'hint' | 'play' | 'pause'): JSX.Element => (
    <button
      type="button"
      class={`icon-button ${kind}-button`}
      aria-pressed={help.value === kind}
      onClick={() => {
        help.value = help.value === kind ? undefined : kind;
      }}
    >
      <Icon name={icon} />
      {playText.value[kind]}
    </button>
  );
  return (
    <div class="coach-row">
      {toggle('hint', 'hint')}
      {children}
      {toggle('autoplay', help.value === 'autoplay' ? 'pause' : 'play')}
    </div>
  );
}
