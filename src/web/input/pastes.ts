import { isInField } from './keys.ts';

/** Takes what is pasted or dropped anywhere on the screen, ahead of Import. Returns a function that stops. */
export function listenForPastes(take: (pasted: string | File[]) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const hear = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    // Text goes into a field as usual. A spreadsheet's cells come with a picture of themselves, so text wins.
    if (text ? isInField(event) : !data?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take(text || [...data!.files]);
  };
  addEventListener('paste', (event) => hear(event, event.clipboardData), options);
  addEventListener('drop', (event) => hear(event, event.dataTransfer), options);
  addEventListener('dragover', (event) => event.preventDefault(), options);
  return () => listening.abort();
}
