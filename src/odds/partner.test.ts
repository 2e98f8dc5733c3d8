import { expect, test } from 'vitest';
import { grid } from '../../tests/arbitraries.ts';
import { Odds } from './odds.ts';
import { serveShares } from './partner.ts';

const ENDGAME = grid('2 0 0 2/0 0 0 0/0 256 512 1024/16384 8192 4096 2048');
const TWO_BY_FOUR = grid('2 0 0 0/0 0 0 2');
const alone = new Odds();

/** Threads that run in this one. Each fails in place of answering the request that `failsOn` picks. */
function fakeThreads(failsOn = () => false) {
  const seen = { expand: 0, evaluate: 0, running: 0 };
  const start = (onReport, onFailure) => {
    const handle = serveShares((report) => setImmediate(onReport, structuredClone(report)));
    let hasFailed = false;
    seen.running++;
    return {
      send(request) {
        seen[request.kind] += request.keys?.length;
        hasFailed ||= failsOn(request);
        if (hasFailed) setImmediate(onFailure);
        else handle(structuredClone(request));
      },
      stop: () => seen.running--,
    };
  };
  return { seen, cores: () => 2, start };
}

test('a second thread takes a share of both sweeps, and changes no value or chance', async () => {
  const threads = fakeThreads();
  const shared = new Odds({ threads });
  for (const board of [TWO_BY_FOUR, grid('128 64 32 0/2 4 0 0'), grid('256 128 16 0/2 4 8 2')])
    expect(await shared.outlook(board)).toEqual(await alone.outlook(board));
  expect(Math.min(threads.seen.expand, threads.seen.evaluate)).toBeGreaterThan(100_000);
  expect(threads.seen.running).toBe(0);
});

test('it builds on what the table knows already', async () => {
  const threads = fakeThreads();
  const odds = new Odds({ threads });
  await odds.values(grid('2 0 0 2/4 8 16 32/64 256 512 1024/16384 8192 4096 2048'), { target: 128 });
  threads.seen.evaluate = 0;
  expect((await odds.values(ENDGAME, { target: 128 })).R).toBeCloseTo(
    (await alone.values(ENDGAME, { target: 128 })).R,
    6,
  );
  expect(threads.seen.evaluate).toBeGreaterThan(100_000);
});

test.each(['start', 'expand', 'evaluate'])(
  'a thread that fails to %s leaves the work to this one',
  async (kind) => {
    let requests = 0;
    const threads = fakeThreads((request) => request.kind === kind && (kind === 'start' || ++requests > 10));
    const { R } = await new Odds({ threads }).values(ENDGAME, { target: 128 });
    expect(R).toBeCloseTo((await alone.values(ENDGAME, { target: 128 })).R, 6);
    expect(kind === 'start' || requests > 10).toBe(true);
  },
);
