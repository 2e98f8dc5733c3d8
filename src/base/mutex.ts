import type { Control } from './time-slices.ts';

/** Runs asynchronous work one piece at a time, in the order of asking. */
export class Mutex {
  #released: Promise<void> = Promise.resolve();

  /** Work that is aborted while it waits rejects at once, and never starts. */
  run<Result>(signal: Control['signal'], work: () => Promise<Result>): Promise<Result> {
    const turn = this.#released;
    const result = new Promise<void>((resolve) => {
      const wake = (): void => resolve();
      const events = signal instanceof EventTarget ? signal : undefined;
      signal?.throwIfAborted();
      events?.addEventListener('abort', wake);
      turn.then(wake).then(() => events?.removeEventListener('abort', wake));
    }).then(() => {
      signal?.throwIfAborted();
      return work();
    });
    this.#released = Promise.allSettled([turn, result]).then(() => undefined);
    return result;
  }
}
