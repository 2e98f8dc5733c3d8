import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export type Answer<T> =
  | { readonly state: 'waiting' }
  | { readonly state: 'failed'; readonly retry: () => void }
  | { readonly state: 'done'; readonly value: T };

/** The coach's answer about `subject`. An answer about an earlier subject never shows. */
export function useAnswer<Subject, T>(
  subject: Subject,
  ask: (subject: Subject, signal: AbortSignal) => Promise<T>,
): Answer<T> {
  const latest = useSignal<{ subject: Subject; answer: Answer<T> }>();
  // Only a new subject is a new question.
  useLayoutEffect(() => {
    const asking = new AbortController();
    const show = (answer: Answer<T>): void => {
      if (!asking.signal.aborted) latest.value = { subject, answer };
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
  return latest.value && latest.value.subject === subject ? latest.value.answer : { state: 'waiting' };
}
