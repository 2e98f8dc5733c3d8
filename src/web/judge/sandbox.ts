/** A solution in the sandbox, as the judge's `Program`. Nothing that it says is trusted. */
import type { Run } from '../../judge/trial.ts';
import type { CompileError, Job, RunReply, StartReply } from './runtime/protocol.ts';
import workerAddress from './runtime/worker.ts?worker&url';

const START_SECONDS = 120;
const STOP_SECONDS = 3;
const TICK_MS = 100;
/** A hidden tab ticks once a second. A longer gap means that the device slept, and the program with it. */
const LONGEST_TICK_MS = 1000;

const MOST_CHARACTERS = 2 ** 17;
const MOST_NAME_CHARACTERS = 40;

/** The solution shares its worker, and may have sent anything. A schema's parts would weigh on the first screen. */
function readReply(heard: unknown): RunReply {
  const { run, isSpent } = Object(heard);
  const { ended, stdout, how, stderr } = Object(run);
  const text = (value: unknown, most = MOST_CHARACTERS): string =>
    typeof value === 'string' ? value.slice(0, most) : '';
  if (ended === 'out-of-memory') return { run: { ended }, isSpent: true };
  if (ended === 'normally' || ended === 'flooding') return { run: { ended, stdout: text(stdout) }, isSpent };
  return { run: { ended: 'crashing', how: text(how, MOST_NAME_CHARACTERS), stderr: text(stderr) }, isSpent };
}

/** The worker's script, which the sandbox cannot fetch. Its names must not be the solution's globals. */
export async function loadWorkerScript(signal: AbortSignal): Promise<string> {
  const response = await fetch(workerAddress, { signal });
  if (!response.ok) throw new Error(`${workerAddress}: ${response.status}`);
  return `(() => { 'use strict'; ${await response.text()}\n})();`;
}

/** Kept for as long as the page is open. */
let pythonSnapshot: Uint8Array | undefined;

export class Sandbox {
  readonly #script: string;
  readonly #job: Job;
  readonly #seconds: number;
  readonly #signal: AbortSignal;
  #frame: HTMLIFrameElement | undefined;
  /** Leads to a worker that is ready for an input. */
  #port: MessagePort | undefined;
  slowestSeconds = 0;

  /** The signal ends the sandbox, and whatever runs in it. */
  constructor(script: string, job: Job, seconds: number, signal: AbortSignal) {
    this.#script = script;
    this.#job = job;
    this.#seconds = seconds;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#removeFrame());
  }

  /** Starts a new worker. Throws if the runtime does not start. */
  async start(): Promise<CompileError | undefined> {
    this.#signal.throwIfAborted();
    if (!this.#frame) await this.#addFrame();
    const port = this.#tellFrame(this.#script);
    port.postMessage({
      ...this.#job,
      snapshot: this.#job.language === 'python' ? pythonSnapshot : undefined,
    });
    const heard = (await this.#hear(port, START_SECONDS)) ?? { failure: 'no answer' };
    // The solution has not run yet, so this reply is ours, and the snapshot holds nothing of it.
    const { failure, compileError, snapshot } = heard as StartReply;
    pythonSnapshot = failure ? undefined : (pythonSnapshot ?? snapshot);
    if (failure) throw new Error(failure);
    this.#port = port;
    return compileError === undefined ? undefined : { compileError };
  }

  async run(input: string): Promise<Run> {
    if (!this.#port) await this.start();
    const port = this.#port!;
    const start = performance.now();
    port.postMessage(input);
    const heard = await this.#hear(port, this.#seconds);
    if (heard === undefined) return this.#stop();
    this.slowestSeconds = Math.max(
      this.slowestSeconds,
      Math.min((performance.now() - start) / 1000, this.#seconds),
    );
    const { run, isSpent } = readReply(heard);
    if (isSpent) this.#closePort();
    return run;
  }

  /** The frame outlives a worker that hangs, but not one for whose heap the browser has ended their process. */
  async #stop(): Promise<Run> {
    const answer = await this.#hear(this.#tellFrame(null), STOP_SECONDS);
    this.#removeFrame();
    return { ended: answer ? 'late' : 'out-of-memory' };
  }

  #addFrame(): Promise<void> {
    const frame = Object.assign(document.createElement('iframe'), { src: './sandbox.html', hidden: true });
    this.#frame = frame;
    document.body.append(frame);
    return new Promise((resolve, reject) => {
      frame.onload = () =>
        frame.contentWindow?.length ? resolve() : reject(new Error(`${frame.src} did not load`));
    });
  }

  #removeFrame(): void {
    this.#closePort();
    this.#frame?.remove();
    this.#frame = undefined;
  }

  #closePort(): void {
    this.#port?.close();
    this.#port = undefined;
  }

  /** Stops the frame's worker, and with a script starts another. */
  #tellFrame(script: string | null): MessagePort {
    const { port1, port2 } = new MessageChannel();
    // An opaque origin has no name to address.
    this.#frame!.contentWindow![0]!.postMessage(script, '*', [port2]);
    return port1;
  }

  /** The next message, or undefined if none comes in time. */
  #hear(port: MessagePort, seconds: number): Promise<unknown> {
    let [leftMs, last] = [seconds * 1000, performance.now()];
    let ticking: ReturnType<typeof setInterval> | undefined;
    return new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => resolve(data);
      ticking = setInterval(() => {
        leftMs -= Math.min(performance.now() - last, LONGEST_TICK_MS);
        last = performance.now();
        if (this.#signal.aborted) reject(this.#signal.reason);
        else if (leftMs <= 0) resolve(undefined);
      }, TICK_MS);
    }).finally(() => {
      clearInterval(ticking);
      port.onmessage = null;
    });
  }
}
