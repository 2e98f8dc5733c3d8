import { UnreadableError } from '../../format/versions.ts';
import { notices } from './notices.ts';
import { badLinkText } from './screen-texts.ts';

export function notifyBadLink(error: unknown): void {
  const reason = error instanceof UnreadableError ? error.reason : 'damaged';
  notices.show({ topic: 'link', kind: 'problem', text: () => badLinkText.value[reason] });
}
