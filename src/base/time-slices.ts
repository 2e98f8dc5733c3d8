const SLICE_MS = 25;

/** Cuts long work into slices, between which progress is reported and the event loop runs. */
export class TimeSlices {
  #sliceStart = performance.now();

  get due(): boolean {
    return performance.now() - this.#sliceStart >= SLICE_MS;
  }

  async pause(): Promise<void> {
    await nextTask();
    this.#sliceStart = performance.now();
  }
}

export interface Control {
  /** An `AbortSignal`. Aborting rejects with its reason. */
  readonly signal?: { readonly aborted: boolean; throwIfAborted(): void } | undefined;
  /** Hears the share of the work that is done. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** For a part of some work, which begins at the share `start` of the whole and takes `size` of it. */
export function partOf({ signal, onProgress }: Control, start: number, size: number): Control {
  return { signal, onProgress: (share) => onProgress?.(start + share * size) };
}

/** Runs work that yields its progress. */
export async function inSlices<Result>(
  work: Generator<number, Result>,
  { signal, onProgress }: Control,
): Promise<Result> {
  const slices = new TimeSlices();
  for (;;) {
    signal?.throwIfAborted();
    const { done, value } = work.next();
    if (done) return value;
    if (!slices.due) continue;
    onProgress?.(value);
    await slices.pause();
  }
}

const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };

/** Lets the event loop take a turn, without the millisecond or more that a timer would wait. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (setImmediate) {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
