import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { shellText } from './messages.ts';
import { notify } from './notices.tsx';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let requested = false;
  const show = (component: FunctionComponent<Props>): void => {
    loaded.value = component;
  };
  return (props) => {
    if (!requested) load().then(show, reportLoadFailure);
    requested = true;
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}

/** Browsers remember a failed import, and after an update the old files are gone: only a reload helps. */
export function reportLoadFailure(): undefined {
  notify({
    topic: 'load',
    kind: 'problem',
    text: () => shellText.value.loadFailed,
    action: { label: () => shellText.value.reload, run: () => location.reload() },
  });
}
