import { nextTask } from '../base/next-task.ts';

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
