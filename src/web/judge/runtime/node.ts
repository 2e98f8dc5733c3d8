/** As much of Node as solutions use to read their input and print their answer. */
import { FILE_NAMES } from './protocol.ts';

export interface Host {
  readonly input: string;
  stdout(text: string): void;
  stderr(text: string): void;
  exit(status: number): never;
  /** Keeps the program alive until it has called back. */
  later(run: () => void): unknown;
}

type Listener = (...values: never[]) => unknown;

/** Editors add imports of these by accident, which must do no harm. */
const UNUSED_MODULES =
  /^(assert|async_hooks|child_process|cluster|constants|crypto|d(gram|ns|omain)|http[s2]?|inspector|net|perf_hooks|punycode|querystring|repl|stream|string_decoder|test|timers|tls|tty|url|v8|vm|worker_threads|zlib)(\/|$)/;
const STDIN = /^(0|(\.?\/)?dev\/stdin)$/;

class Buffer extends Uint8Array {
  static alloc = (size: number): Buffer => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static concat = (parts: Uint8Array[]): Buffer => new Buffer(parts.flatMap((part) => [...part]));

  static override from(data: string | Iterable<number> | ArrayLike<number>): Buffer {
    return new Buffer(typeof data === 'string' ? new TextEncoder().encode(data) : (data as number[]));
  }

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

class EventEmitter {
  #listeners: { event: string; listener: Listener; once?: boolean }[] = [];

  on(event: string, listener: Listener, once = false): this {
    this.#listeners.push({ event, listener, once });
    return this;
  }

  addListener = this.on;
  once = (event: string, listener: Listener): this => this.on(event, listener, true);

  off(event: string, listener: Listener): this {
    this.#listeners = this.#listeners.filter((entry) => entry.event !== event || entry.listener !== listener);
    return this;
  }

  removeListener = this.off;

  emit(event: string, ...values: unknown[]): void {
    const called = this.#listeners.filter((entry) => entry.event === event);
    this.#listeners = this.#listeners.filter((entry) => entry.event !== event || !entry.once);
    for (const { listener } of called) listener.apply(this, values as never[]);
  }
}

/** Standard input, which arrives in one piece once somebody listens. */
class Stdin extends EventEmitter {
  readonly fd = 0;
  readonly #host: Host;
  #unread: Buffer;
  #isText = false;
  #isFlowing = false;

  constructor(host: Host) {
    super();
    this.#host = host;
    this.#unread = Buffer.from(host.input);
  }

  override on(event: string, listener: Listener, once?: boolean): this {
    return super.on(event, listener, once).resume();
  }

  resume(): this {
    if (!this.#isFlowing)
      this.#host.later(() => {
        this.emit('readable');
        const chunk = this.read();
        if (chunk) this.emit('data', chunk);
        this.emit('end');
        this.emit('close');
      });
    this.#isFlowing = true;
    return this;
  }

  pause = (): this => this;
  destroy = (): this => this;

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  take(most = Number.POSITIVE_INFINITY): Buffer {
    const taken = this.#unread.subarray(0, most) as Buffer;
    this.#unread = this.#unread.subarray(most) as Buffer;
    return taken;
  }

  read(): Buffer | string | null {
    const bytes = this.take();
    if (bytes.length === 0) return null;
    return this.#isText ? bytes.toString() : bytes;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    const chunk = this.read();
    if (chunk) yield chunk;
  }
}

/** The lines of standard input, as `readline` gives them. Closing it does not hold back those that have arrived. */
class Interface extends EventEmitter {
  readonly #host: Host;
  readonly #lines: string[];
  #onAnswer: ((line: string) => void) | undefined;
  #isClosed = false;
  #isIterated = false;

  constructor(host: Host, stdin: Stdin) {
    super();
    this.#host = host;
    this.#lines = stdin.take().toString().split('\n').slice(0, -1);
    host.later(() => {
      if (this.#isIterated) return;
      for (const line of this.#lines.splice(0)) {
        const onAnswer = this.#onAnswer;
        this.#onAnswer = undefined;
        if (onAnswer) onAnswer(line);
        else this.emit('line', line);
      }
      host.later(() => this.close());
    });
  }

  question(prompt: string, onAnswer?: (line: string) => void): Promise<string> {
    this.#host.stdout(prompt);
    return new Promise((resolve) => {
      this.#onAnswer = onAnswer ?? resolve;
    });
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit('close');
  }

  setPrompt(): void {}
  prompt(): void {}
  pause = (): this => this;
  resume = (): this => this;

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    this.#isIterated = true;
    return this.#iterate();
  }

  async *#iterate(): AsyncGenerator<string> {
    while (this.#lines.length > 0) yield this.#lines.shift()!;
    this.close();
  }
}

function inspect(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : `'${value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Object.is(value, -0)) return '-0';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth > 2) return '[Object]';
  return Symbol.iterator in value
    ? `[ ${Array.from(value as unknown[], (item) => inspect(item, depth + 1)).join(', ')} ]`
    : `{ ${Object.entries(value)
        .map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`)
        .join(', ')} }`;
}

function format(...values: unknown[]): string {
  if (typeof values[0] !== 'string') return values.map((value) => inspect(value)).join(' ');
  const filled = (values.shift() as string).replace(/%[sdif]/g, (mark) =>
    values.length > 0 ? inspect(values.shift()) : mark,
  );
  return [filled, ...values.map((value) => inspect(value))].join(' ');
}

function fileSystem(host: Host, stdin: Stdin) {
  const missing = (path: unknown): Error =>
    Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: 'ENOENT' });
  const isStdin = (path: unknown): boolean => STDIN.test(String(path));
  function openSync(path: unknown): number {
    if (!isStdin(path)) throw missing(path);
    return 0;
  }
  function readFileSync(path: unknown, options?: string | { encoding?: string }): Buffer | string {
    openSync(path);
    // A path opens the file anew.
    const bytes = path === 0 ? stdin.take() : Buffer.from(host.input);
    return (typeof options === 'object' ? options?.encoding : options) ? bytes.toString() : bytes;
  }
  function writeSync(file: unknown, data: unknown): number {
    if (file === 1 || file === '/dev/stdout') host.stdout(String(data));
    else host.stderr(String(data));
    return String(data).length;
  }
  return {
    openSync,
    readFileSync,
    writeSync,
    writeFileSync: writeSync,
    existsSync: isStdin,
    closeSync() {},
    fstatSync: () => ({ size: host.input.length }),
    readSync(_file: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset): number {
      const bytes = stdin.take(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    readFile(path: unknown, ...rest: unknown[]): void {
      const onRead = rest.pop() as (error: Error | null, data?: unknown) => void;
      host.later(() =>
        isStdin(path) ? onRead(null, readFileSync(path, rest[0] as string)) : onRead(missing(path)),
      );
    },
    createReadStream(path: unknown): Stdin {
      openSync(path);
      return stdin;
    },
    promises: { readFile: async (path: unknown, options?: string) => readFileSync(path, options) },
  };
}

export function imitateNode(host: Host): { globals: object; end(): number } {
  const stdin = new Stdin(host);
  const streamTo = (fd: number, write: Host['stdout']) =>
    Object.assign(new EventEmitter(), {
      fd,
      write(data: unknown, onWritten?: unknown): boolean {
        if (typeof data !== 'string' && !(data instanceof Uint8Array))
          throw new TypeError(`The "chunk" argument must be a string or a Buffer. Received ${inspect(data)}`);
        write(Buffer.from(data).toString());
        if (typeof onWritten === 'function') host.later(() => onWritten());
        return true;
      },
      end: (data = ''): void => write(data),
    });
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: streamTo(1, host.stdout),
    stderr: streamTo(2, host.stderr),
    // Many solutions tell the judge by its platform, and read input.txt anywhere else.
    platform: 'linux',
    argv: ['node', FILE_NAMES.javascript],
    env: {},
    exitCode: 0,
    cwd: () => '',
    openStdin: () => stdin,
    nextTick: (run: Listener, ...values: never[]) => queueMicrotask(() => run(...values)),
    hrtime: Object.assign(() => [0, performance.now() * 1e6], { bigint: () => BigInt(Date.now() * 1e6) }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    exit(status?: number): never {
      process.exitCode = status ?? process.exitCode;
      return host.exit(end());
    },
  });
  let hasEnded = false;
  function end(): number {
    if (!hasEnded) {
      hasEnded = true;
      process.emit('exit', process.exitCode);
    }
    return process.exitCode;
  }

  const printTo =
    (write: Host['stdout']) =>
    (...values: unknown[]): void =>
      write(`${format(...values)}\n`);
  const [log, error] = [printTo(host.stdout), printTo(host.stderr)];
  const console = {
    ...globalThis.console,
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    error,
    warn: error,
  };
  const fs = fileSystem(host, stdin);
  const readline = { createInterface: () => new Interface(host, stdin) };
  const join = (...parts: string[]): string => parts.filter(Boolean).join('/');
  const once = (emitter: EventEmitter, event: string): Promise<unknown[]> =>
    new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));
  const modules = new Map<string, object>(
    Object.entries({
      fs,
      'fs/promises': fs.promises,
      readline,
      'readline/promises': readline,
      process,
      console,
      buffer: { Buffer },
      events: Object.assign(EventEmitter, { EventEmitter, once }),
      module: { createRequire: () => require },
      os: { EOL: '\n', platform: () => process.platform },
      path: { join, resolve: join },
      util: { format, inspect },
    }),
  );
  function require(specifier: string): object {
    const name = specifier.replace(/^node:/, '');
    const found = modules.get(name) ?? (UNUSED_MODULES.test(name) ? {} : undefined);
    if (!found) throw new Error(`Cannot find module '${specifier}'`);
    return found;
  }
  const module = { exports: {} };
  const commonJs = [
    module.exports,
    Object.assign(require, { main: module }),
    module,
    FILE_NAMES.javascript,
    '',
  ];
  function load(specifier: string): object {
    const found = require(specifier);
    return Object.assign(Object.create(found), { default: found });
  }
  const meta = { url: `file:///${FILE_NAMES.javascript}`, main: true };
  const __node = { commonJs, load, import: async (specifier: string) => load(specifier), meta };
  return { globals: { process, console, Buffer, __node }, end };
}
