import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { notices } from './notices.ts';
import { loadScreenTexts, shellText } from './texts.ts';

/** A component whose code and texts are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const show = ([component]: [FunctionComponent<Props>, unknown]): void => {
    loaded.value = component;
    notices.dismiss('load');
  };
  return (props) => {
    // Every time that it is shown, until that has worked.
    useLayoutEffect(() => {
      if (!loaded.value) Promise.all([load(), loadScreenTexts()]).then(show, reportLoadFailure);
    }, []);
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}

/** Some browsers remember a failed import, and then only a reload helps. */
export function reportLoadFailure(): undefined {
  notices.show({
    topic: 'load',
    kind: 'problem',
    text: () => shellText.value.loadFailed,
    action: { label: () => shellText.value.reload, run: () => location.reload() },
  });
}
