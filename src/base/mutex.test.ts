import { expect, test } from 'vitest';
import { Mutex } from './mutex.ts';

const settle = () => new Promise(setImmediate);

test('work takes turns, and neither a failure nor an abort in the queue lets the next in early', async () => {
  const mutex = new Mutex();
  const started = [];
  const named = (name) => async () => started.push(name);
  const stopping = new AbortController();
  let fail: (error: Error) => void;
  const first = mutex.run(undefined, () => new Promise((_, reject) => (fail = reject)));
  const second = mutex.run(stopping.signal, named('second'));
  const third = mutex.run(undefined, named('third'));

  stopping.abort(new Error('stopped'));
  await expect(second).rejects.toThrow('stopped');
  await expect(mutex.run(stopping.signal, named('late'))).rejects.toThrow('stopped');
  await settle();
  expect(started).toEqual([]);

  fail(new Error('failed'));
  await expect(first).rejects.toThrow('failed');
  await third;
  expect(started).toEqual(['third']);
});
