/** A second thread for a long pair of sweeps. It has a kernel of its own, and takes a share of each layer's keys. */
import type { Service, Thread, ThreadHost } from '../base/threads.ts';
import { OddsKernel } from './kernel.ts';
import { type Layer, NO_KEYS } from './layer.ts';
import type { Variant } from './variant.ts';

/** Work on so many afterstates takes about as long as starting a thread. */
const WORTHWHILE_AFTERSTATES = 200_000;
/** The share moves by this after each layer, away from the thread that was slower. The values do not depend on it. */
const SHARE_STEP = 0.02;
const SHARE_RANGE = [0.1, 0.8] as const;
/** A wait of less than this share of a layer's time is only that of the message. */
const USUAL_WAIT = 0.06;

type Request =
  | { readonly kind: 'start'; readonly variant: Variant }
  /** It is answered with the keys that the thread has found of the next layer. */
  | { readonly kind: 'expand'; readonly sum: number; readonly keys: Uint32Array }
  /** `following` is the rest of the next layer, beside the thread's own share of it. */
  | {
      readonly kind: 'evaluate';
      readonly sum: number;
      readonly keys: Uint32Array;
      readonly following: readonly Layer[];
    };

type Report = 'ready' | Uint32Array | Layer;

export type OddsThreads = ThreadHost<Request, Report>;

export const serveShares: Service<Request, Report> = (report) => {
  let kernel: OddsKernel;
  let share: Layer | undefined;
  return (request) => {
    if (request.kind === 'start') {
      kernel = new OddsKernel(request.variant);
      report('ready');
    } else if (request.kind === 'expand') {
      Array.from(kernel.expand(request.keys, request.sum));
      report(kernel.stepForward());
    } else {
      kernel.stepBack(share ? [share, ...request.following] : [], request.sum + 2);
      share = kernel.layerOf(request.keys);
      Array.from(kernel.evaluate(share, request.sum));
      report(share);
    }
  };
};

/** The thread has failed, and taken its share of the work with it. */
export class PartnerLost extends Error {}

/** The thread as the sweeps see it. Until it has joined them, its share of everything is empty. */
export class Partner {
  readonly #variant: Variant;
  #host: OddsThreads | undefined;
  #thread: Thread<Request> | undefined;
  #isReady = false;
  /** Of each layer. */
  #share = 0;
  #reportedAt = 0;
  /** Reports that have come, or `undefined` where the thread failed; and who waits for the next. */
  readonly #reports: (Report | undefined)[] = [];
  #wake = (): void => {};

  constructor(variant: Variant, host: OddsThreads | undefined) {
    this.#variant = variant;
    this.#host = host;
  }

  /** Hands over its share of a layer's keys, and returns the rest. `found` counts the afterstates so far. */
  expand(keys: Uint32Array, sum: number, found: number): Uint32Array {
    if (found >= WORTHWHILE_AFTERSTATES) this.#start();
    if (this.#isReady) this.#share ||= 0.5;
    return this.#handOver(keys, (share) => ({ kind: 'expand', sum, keys: share }));
  }

  /** The keys of the layer after the one that it last expanded. */
  async found(): Promise<Uint32Array> {
    return this.#share ? ((await this.#report()) as Uint32Array) : NO_KEYS;
  }

  /** As `expand`. Its share is the last keys. */
  evaluate(keys: Uint32Array, sum: number, following: readonly Layer[]): Uint32Array {
    return this.#handOver(keys, (share) => ({ kind: 'evaluate', sum, keys: share, following }));
  }

  /** Its share of the earliest layer that it has not yet given back. */
  async valued(): Promise<Layer | undefined> {
    return this.#share ? ((await this.#report()) as Layer) : undefined;
  }

  stop(): void {
    this.#thread?.stop();
  }

  #start(): void {
    const host = this.#host;
    this.#host = undefined;
    if (!host || host.cores() < 2) return;
    const receive = (report?: Report): void => {
      if (report === 'ready') this.#isReady = true;
      else this.#reports.push(report);
      this.#wake();
    };
    try {
      this.#thread = host.start(receive, () => receive());
      this.#thread.send({ kind: 'start', variant: this.#variant });
    } catch {
      // A host that refuses threads leaves the work to this one.
    }
  }

  #handOver(keys: Uint32Array, requestFor: (share: Uint32Array) => Request): Uint32Array {
    if (!this.#share) return keys;
    const kept = Math.ceil(keys.length * (1 - this.#share));
    this.#thread!.send(requestFor(keys.slice(kept)));
    // A view would take its whole buffer along in a message.
    return keys.slice(0, kept);
  }

  async #report(): Promise<Report> {
    const asked = performance.now();
    if (this.#reports.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    const now = performance.now();
    const step = now - asked <= USUAL_WAIT * (now - this.#reportedAt) ? SHARE_STEP : -SHARE_STEP;
    this.#reportedAt = now;
    this.#share = Math.max(SHARE_RANGE[0], Math.min(this.#share + step, SHARE_RANGE[1]));
    const report = this.#reports.shift();
    if (!report) throw new PartnerLost();
    return report;
  }
}
