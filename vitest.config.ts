import { defineConfig } from 'vitest/config';

/** No test measures time. These limits only end a hang. */
const MINUTE_MS = 60_000;

export default defineConfig({
  test: {
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'unit', include: ['{src,train}/**/*.test.ts'], testTimeout: 5 * MINUTE_MS } },
      { test: { name: 'cli', include: ['tests/cli/*.test.ts'], testTimeout: 10 * MINUTE_MS } },
      { test: { name: 'system', include: ['tests/system/*.test.ts'], testTimeout: 10 * MINUTE_MS } },
      { test: { name: 'cases', include: ['tests/cases/*.test.ts'], testTimeout: 5 * MINUTE_MS } },
      {
        test: {
          name: 'engines',
          include: ['tests/engines/*.test.ts'],
          testTimeout: 5 * MINUTE_MS,
          hookTimeout: 2 * MINUTE_MS,
          expect: { poll: { timeout: MINUTE_MS } },
          // WebKit's driver can stop answering. A failed assertion is never retried.
          retry: { count: 1, condition: /got no answer/ },
        },
      },
      {
        test: {
          name: 'package',
          include: ['tests/package/*.test.ts'],
          testTimeout: 10 * MINUTE_MS,
          hookTimeout: 10 * MINUTE_MS,
        },
      },
    ],
  },
});
