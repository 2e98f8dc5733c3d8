import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { UnreadableError } from '../../format/versions.ts';
import { afterPaint } from './after-paint.ts';
import { IconButton } from './controls.tsx';
import { shellText } from './messages.ts';

const PASSING_MS = 6000;

interface Notice {
  /** A new notice replaces an older one on the same topic. */
  readonly topic: string;
  /** A function, so that the text follows a change of language. */
  readonly text: () => string;
  /** A problem stays until it is dismissed or solved. */
  readonly kind: 'problem' | 'lasting' | 'passing';
  readonly action?: { readonly label: () => string; readonly run: () => void };
}

const notices = signal<readonly Notice[]>([]);
const announcement = signal('');

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
  if (notice.kind === 'passing')
    setTimeout(() => notices.peek().includes(notice) && dismiss(notice.topic), PASSING_MS);
}

export function dismiss(topic: string): void {
  if (isShowing(topic)) notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}

export function isShowing(topic: string): boolean {
  return notices.peek().some((notice) => notice.topic === topic);
}

/** Tells the player why something could not be read from storage or written to it. */
export function notifyStorageFault(error: unknown): undefined {
  if (error instanceof UnreadableError) {
    notify({ topic: 'save', kind: 'problem', text: () => shellText.value.badSave[error.reason] });
  } else {
    const isNewer = error instanceof DOMException && error.name === 'VersionError';
    notify({
      topic: 'storage',
      kind: 'problem',
      text: () => shellText.value[isNewer ? 'storageNewer' : 'storageFailed'],
    });
  }
}

export function notifyBadLink(error: unknown): void {
  const reason = error instanceof UnreadableError ? error.reason : 'damaged';
  notify({ topic: 'link', kind: 'problem', text: () => shellText.value.badLink[reason] });
}

/** Says something to screen readers only. */
export async function announce(text: string): Promise<void> {
  await afterPaint();
  // The same text twice would be read once.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
      {notices.value.map(({ topic, kind, text, action }) => (
        <div key={topic} class={`notice ${kind}`} role={kind === 'problem' ? 'alert' : undefined}>
          <p>{text()}</p>
          {action && (
            <button
              type="button"
              onClick={() => {
                dismiss(topic);
                action.run();
              }}
            >
              {action.label()}
            </button>
          )}
          <IconButton icon="close" label={shellText.value.dismiss} onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
