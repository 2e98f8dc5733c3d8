import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { coachText } from '../ui/screen-texts.ts';
import './coach.css';

export type Reply<T> =
  | { readonly state: 'waiting' }
  | { readonly state: 'failed'; readonly retry: () => void }
  | { readonly state: 'done'; readonly value: T };

/** The coach's reply about `subject`. A reply about an earlier subject never shows. */
export function useReply<Subject, T>(
  subject: Subject,
  ask: (subject: Subject, signal: AbortSignal) => Promise<T>,
): Reply<T> {
  const latest = useSignal<{ subject: Subject; reply: Reply<T> }>();
  // Only a new subject is a new question.
  useLayoutEffect(() => {
    const asking = new AbortController();
    const show = (reply: Reply<T>): void => {
      if (!asking.signal.aborted) latest.value = { subject, reply };
    };
    const attempt = (): void => {
      show({ state: 'waiting' });
      ask(subject, asking.signal).then(
        (value) => show({ state: 'done', value }),
        () => show({ state: 'failed', retry: attempt }),
      );
    };
    attempt();
    return () => asking.abort();
  }, [subject]);
  return latest.value && latest.value.subject === subject ? latest.value.reply : { state: 'waiting' };
}

/** Stands in for a reply that has not come. */
export function Waiting({ reply }: { reply: Reply<unknown> }): JSX.Element {
  const text = coachText.value;
  if (reply.state !== 'failed') return <p class="muted getting-ready">{text.loading}</p>;
  return (
    <div class="row">
      <p class="error" role="alert">
        {text.failed}
      </p>
      <Button label={text.retry} onClick={reply.retry} />
    </div>
  );
}
