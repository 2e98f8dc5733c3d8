import { expect, test } from 'vitest';
import { workerOf } from '../../../tests/worker.ts';
import { connectTo } from './connect.ts';

const service = {
  double: (number) => 2 * number,
  fail: () => Promise.reject(new Error('failed')),
  /** Reports its name, and ends once it is aborted. */
  async wait(name, { signal, onProgress }) {
    onProgress(name);
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
    return `${name} was aborted`;
  },
};

test('a call gives the result or the error of its method', async () => {
  const ask = connectTo(() => workerOf(service));
  expect(await ask('double', 21)).toBe(42);
  await expect(ask('fail', undefined)).rejects.toThrow('failed');
});

test('progress and an abort belong to their own call, also if the abort came first', async () => {
  const ask = connectTo(() => workerOf(service));
  const events = [];
  const start = async (name) => {
    const stopping = new AbortController();
    let ended: Promise<unknown>;
    await new Promise((onProgress) => {
      ended = ask('wait', name, { signal: stopping.signal, onProgress }).then((result) =>
        events.push(result),
      );
    }).then((report) => events.push(report));
    return { abort: () => stopping.abort(), ended };
  };
  const [first, second] = [await start('first'), await start('second')];
  second.abort();
  await second.ended;
  expect(events).toEqual(['first', 'second', 'second was aborted']);
  expect(await ask('wait', 'third', { signal: AbortSignal.abort() })).toBe('third was aborted');
  expect(events).toHaveLength(3);
  first.abort();
  await first.ended;
  expect(events[3]).toBe('first was aborted');
});

test('a worker that cannot start fails its calls, and the next call starts another', async () => {
  const broken = workerOf(undefined);
  const workers = [broken, workerOf(service)];
  const ask = connectTo(() => workers.shift());
  const call = ask('double', 1);
  broken.onerror(new Event('error'));
  await expect(call).rejects.toThrow('could not be started');
  expect(await ask('double', 2)).toBe(4);
});
