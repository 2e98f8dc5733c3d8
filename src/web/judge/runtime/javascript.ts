/** JavaScript, on the browser's own engine. Each run has a worker to itself, and so fresh globals. */
import type { Run } from '../../../judge/trial.ts';
import { watchCollections } from './memory.ts';
import { imitateNode } from './node.ts';
import { KEPT_CHARACTERS, Output } from './output.ts';
import { FILE_NAMES, type JavaScriptJob, type Runtime } from './protocol.ts';

declare function importScripts(address: string): void;
declare const main: () => unknown;

const SHOWN_FRAMES = 3;
const OUT_OF_MEMORY = /out of memory|allocation failed/i;
/** A program may use these as variables that it never declares. A worker's own cannot be set, or turn into text. */
const WORKER_GLOBALS = ['name', 'location', 'origin'];

export function javaScriptRuntime({ source, script, megabytes }: JavaScriptJob): Runtime {
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return async (input) => {
    const run = await new Promise<Run>((end) => {
      const output = new Output();
      let stderr = '';
      const crash = (how: string, lastWords = ''): void =>
        end({ ended: 'crashing', how, stderr: (stderr + lastWords).slice(-KEPT_CHARACTERS) });
      const fail = (error: unknown): void => {
        if (OUT_OF_MEMORY.test(String(error))) end({ ended: 'out-of-memory' });
        else crash(error instanceof Error ? error.name : 'exit 1', describeError(error, address, source));
      };
      const exit = (status: number): void => (status ? crash(`exit ${status}`) : end(output.toRun()));
      const stop = (status: number): never => {
        exit(status);
        throw new Error('The program has ended.');
      };
      const loop = new EventLoop(fail, () => exit(node.end()));
      const node = imitateNode({
        input,
        stdout(text) {
          output.write(text);
          if (output.floods) stop(0);
        },
        stderr(text) {
          stderr = (stderr + text).slice(-KEPT_CHARACTERS);
        },
        exit: stop,
        later: loop.timers.setImmediate,
      });
      addEventListener('unhandledrejection', (event) => {
        event.preventDefault();
        fail(event.reason);
      });
      addEventListener('error', (event) => {
        event.preventDefault();
        fail(event.error ?? event.message);
      });
      for (const name of WORKER_GLOBALS)
        Object.defineProperty(globalThis, name, { value: undefined, writable: true, configurable: true });
      Object.assign(globalThis, node.globals, loop.timers, { global: globalThis });
      watchCollections(megabytes, () => {
        end({ ended: 'out-of-memory' });
        return stop(0);
      });
      loop.timers.setImmediate(() => {
        importScripts(address);
        Promise.resolve(main()).catch(fail);
      });
    });
    return { run, isSpent: true };
  };
}

/** As Node prints it, with the solution's own frames alone. */
function describeError(error: unknown, address: string, source: string): string {
  const frames = (error instanceof Error ? (error.stack ?? '') : '').split(`${address}:`).slice(1);
  const sourceLines = source.split('\n');
  const lines = frames
    .map((frame) => Number.parseInt(frame, 10))
    // The script calls the solution from below its last line.
    .filter((line) => line <= sourceLines.length)
    .slice(0, SHOWN_FRAMES);
  const places = lines.map((line) => `    at ${FILE_NAMES.javascript}:${line}`);
  const excerpt = lines[0] ? [`${FILE_NAMES.javascript}:${lines[0]}`, sourceLines[lines[0] - 1], ''] : [];
  return [...excerpt, String(error), ...places].join('\n');
}

type Callback = (...values: unknown[]) => void;

/** Node ends when nothing is left to wait for. A worker never does, so this counts what is. */
class EventLoop {
  readonly #setTimeout = setTimeout.bind(globalThis);
  readonly #pending = new Set<unknown>();
  readonly #onError: (error: unknown) => void;
  readonly #onIdle: () => void;

  constructor(onError: (error: unknown) => void, onIdle: () => void) {
    this.#onError = onError;
    this.#onIdle = onIdle;
  }

  readonly #clear = (timer: unknown): void => void this.#pending.delete(timer);

  readonly timers = {
    setImmediate: (run: Callback, ...values: unknown[]) => this.#schedule(() => run(...values), 0),
    setTimeout: (run: Callback, ms = 0, ...values: unknown[]) => this.#schedule(() => run(...values), ms),
    setInterval: (run: Callback, ms = 0, ...values: unknown[]) =>
      this.#schedule(() => run(...values), ms, true),
    clearImmediate: this.#clear,
    clearTimeout: this.#clear,
    clearInterval: this.#clear,
  };

  #schedule(run: () => void, ms: number, repeats = false): object {
    const timer = {};
    const fire = (): void => {
      if (!this.#pending.has(timer)) return;
      if (repeats) this.#setTimeout(fire, ms);
      else this.#pending.delete(timer);
      try {
        run();
      } catch (error) {
        this.#onError(error);
      }
      // Promises settle first, and a task later the browser reports those that nobody caught.
      this.#setTimeout(() => this.#setTimeout(() => this.#pending.size === 0 && this.#onIdle()));
    };
    this.#pending.add(timer);
    this.#setTimeout(fire, ms);
    return timer;
  }
}
