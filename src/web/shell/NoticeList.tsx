import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { afterPaint } from '../ui/after-paint.ts';
import { IconButton } from '../ui/controls.tsx';
import * as icons from '../ui/icons.ts';
import { notices } from '../ui/notices.ts';
import { shellText } from '../ui/texts.ts';

const spoken = signal('');

notices.announcement.subscribe(async ({ text }) => {
  await afterPaint();
  // The same text twice would be read once.
  spoken.value = text && spoken.peek() === text ? `${text}\u00a0` : text;
});

export function NoticeList(): JSX.Element {
  return (
    <aside class="notices" aria-live="polite">
      <p class="visually-hidden" role="status">
        {spoken}
      </p>
      {notices.showing.value.map(({ topic, kind, text, action }) => (
        <div key={topic} class={`notice ${kind}`} role={kind === 'problem' ? 'alert' : undefined}>
          <p>{text()}</p>
          {action && (
            <button
              type="button"
              onClick={() => {
                notices.dismiss(topic);
                action.run();
              }}
            >
              {action.label()}
            </button>
          )}
          <IconButton
            icon={icons.CLOSE}
            label={shellText.value.dismiss}
            onClick={() => notices.dismiss(topic)}
          />
        </div>
      ))}
    </aside>
  );
}
