// Calls from the page to a worker. Each has a channel of its own, which carries its progress and its abort.
import { type Endpoint, expose, transfer, wrap } from 'comlink';

/** What a worker's method is given beside its input. Long work must pause now and then, to hear the abort. */
export interface CallControl<Report = number> {
  readonly signal: AbortSignal;
  readonly onProgress: (report: Report) => void;
}

type Service = Record<string, (input: never, control: never) => unknown>;
type Dispatch = (method: string, input: unknown, port: MessagePort) => Promise<unknown>;
type Optional<Control> = { readonly [Key in keyof Control]?: Control[Key] | undefined };

/** Aborting the signal aborts the method's own, and the call ends as the method chooses. No progress follows the end. */
export type Ask<Api extends Service> = <Method extends keyof Api & string>(
  method: Method,
  input: Parameters<Api[Method]>[0],
  control?: Optional<Parameters<Api[Method]>[1]>,
) => Promise<Awaited<ReturnType<Api[Method]>>>;

/** The worker's side. */
export function serve(service: Service, endpoint?: Endpoint): void {
  const dispatch: Dispatch = async (method, input, port) => {
    const aborting = new AbortController();
    port.onmessage = () => aborting.abort();
    const control: CallControl<unknown> = {
      signal: aborting.signal,
      onProgress: (report) => port.postMessage(report),
    };
    try {
      return await service[method]!(input as never, control as never);
    } finally {
      port.close();
    }
  };
  expose(dispatch, endpoint);
}

interface Connection {
  readonly dispatch: Dispatch;
  /** The calls that await an answer. A worker that fails to load answers none. */
  readonly rejections: Set<(error: Error) => void>;
}

/** The page's side. The worker starts with the first call, and again with the next if it fails. */
export function connectTo<Api extends Service>(startWorker: () => Worker): Ask<Api> {
  let connection: Connection | undefined;

  function connect(): Connection {
    const worker = startWorker();
    const rejections = new Set<(error: Error) => void>();
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      connection = undefined;
      for (const reject of rejections) reject(new Error('the worker could not be started'));
    };
    return { dispatch: wrap<Dispatch>(worker), rejections };
  }

  function ask(
    method: string,
    input: unknown,
    control: Optional<CallControl<unknown>> = {},
  ): Promise<unknown> {
    const { signal, onProgress } = control;
    const { port1: port, port2: workersPort } = new MessageChannel();
    const abort = (): void => port.postMessage('abort');
    port.onmessage = ({ data }) => onProgress?.(data);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    return new Promise((resolve, reject) => {
      connection ??= connect();
      const { dispatch, rejections } = connection;
      rejections.add(reject);
      dispatch(method, input, transfer(workersPort, [workersPort]))
        .then(resolve, reject)
        .finally(() => rejections.delete(reject));
    }).finally(() => {
      signal?.removeEventListener('abort', abort);
      port.onmessage = null;
      port.close();
    });
  }

  return ask as Ask<Api>;
}
