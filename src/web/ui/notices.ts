import { signal } from '@preact/signals';

const PASSING_MS = 6000;

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  readonly topic: string;
  /** A function, so that the text follows a change of language. */
  readonly text: () => string;
  /** A problem stays until it is dismissed or solved. */
  readonly kind: 'problem' | 'lasting' | 'passing';
  readonly action?: { readonly label: () => string; readonly run: () => void };
}

/** What the app has to tell the player. */
export class Notices {
  readonly showing = signal<readonly Notice[]>([]);
  /** For screen readers only. It is an object, so that the same words twice are still a change. */
  readonly announcement = signal({ text: '' });

  show(notice: Notice): void {
    this.dismiss(notice.topic);
    this.showing.value = [...this.showing.peek(), notice];
    if (notice.kind === 'passing')
      setTimeout(() => this.showing.peek().includes(notice) && this.dismiss(notice.topic), PASSING_MS);
  }

  dismiss(topic: string): void {
    if (this.has(topic)) this.showing.value = this.showing.peek().filter((notice) => notice.topic !== topic);
  }

  has(topic: string): boolean {
    return this.showing.peek().some((notice) => notice.topic === topic);
  }

  announce(text: string): void {
    this.announcement.value = { text };
  }
}

/** The page's own. Views use it directly; classes that hold state are given it. */
export const notices = new Notices();
