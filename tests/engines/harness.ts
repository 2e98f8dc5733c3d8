import { expect, onTestFinished } from 'vitest';
import { launchFirefox } from '../../testbed/engines/firefox.ts';
import { launchWebKit } from '../../testbed/engines/webkit.ts';
import { serveBuild } from '../../testbed/serve-build.ts';
import { Page } from './page.ts';

export const ENGINES = [
  { name: 'Firefox', launch: launchFirefox },
  { name: 'WebKit', launch: launchWebKit },
];

/** A new browser and server for the running test, which then also fails on an uncaught error. */
export async function openPage(launch, { blockStorage = false, expectedErrors = /(?!)/ } = {}) {
  const server = await serveBuild();
  onTestFinished(() => server.close());
  const viewport = { width: 1366, height: 768 };
  const driver = await launch({ server: new URL(server.url), viewport, blockStorage });
  onTestFinished(async () => {
    const errors = await driver.errors().finally(driver.close);
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
  });
  return new Page(driver, server.url);
}
