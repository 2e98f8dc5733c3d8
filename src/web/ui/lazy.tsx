import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { notices } from './notices.ts';
import { loadScreenTexts, shellText } from './texts.ts';

/** A component whose code and texts are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let requested = false;
  const show = ([component]: [FunctionComponent<Props>, unknown]): void => {
    loaded.value = component;
  };
  return (props) => {
    if (!requested) Promise.all([load(), loadScreenTexts()]).then(show, reportLoadFailure);
    requested = true;
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}

/** Browsers remember a failed import, and after an update the old files are gone: only a reload helps. */
export function reportLoadFailure(): undefined {
  notices.show({
    topic: 'load',
    kind: 'problem',
    text: () => shellText.value.loadFailed,
    action: { label: () => shellText.value.reload, run: () => location.reload() },
  });
}
