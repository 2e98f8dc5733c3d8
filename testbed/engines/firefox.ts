import { launch } from 'puppeteer-core';
import { findOnPath } from '../find-program.ts';
import type { Driver, DriverOptions } from './driver.ts';

/** The value of `network.cookie.cookieBehavior` for "Block all cookies", which blocks every kind of storage. */
const BLOCK_ALL_COOKIES = 2;

/** Firefox logs this as an error of the page, even when the page handles the refusal. */
const REFUSED_WORKER = /Failed to register\/update a ServiceWorker.*Storage access is restricted/;

/** An installed Firefox. FIREFOX_PATH names another. */
export function findFirefox(): string | undefined {
  return process.env.FIREFOX_PATH || findOnPath('firefox-esr', 'firefox');
}

/** Puppeteer's profile turns off updates, telemetry and safe browsing. These close what it leaves open. */
function offlinePreferences({ hostname, port }: URL): Record<string, unknown> {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'dom.push.connection.enabled': false,
    'browser.region.network.url': '',
    'media.gmp-manager.updateEnabled': false,
  };
}

/** Headless Firefox, over WebDriver BiDi. */
export async function launchFirefox({ server, viewport, blockStorage }: DriverOptions): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: viewport,
    extraPrefsFirefox: {
      ...offlinePreferences(server),
      'intl.accept_languages': 'en-US',
      ...(blockStorage && { 'network.cookie.cookieBehavior': BLOCK_ALL_COOKIES }),
    },
  });
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  return {
    version: await browser.version(),
    errors: async () => errors.filter((error) => !REFUSED_WORKER.test(error)),
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
