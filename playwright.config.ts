import { defineConfig } from '@playwright/test';
import { launchOptions } from './testbed/browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // No test measures time. These limits only end a hang.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions(),
    locale: 'en-US',
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  },
});
