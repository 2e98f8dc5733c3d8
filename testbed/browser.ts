import { existsSync } from 'node:fs';
import { type Browser, chromium, type LaunchOptions } from '@playwright/test';
import { findOnPath } from './find-program.ts';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/** An installed Chrome or Chromium, or Playwright's own. CHROME_PATH names another. */
export function findBrowser(): string | undefined {
  return [process.env.CHROME_PATH, findOnPath(...COMMANDS), ...USUAL_PLACES, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findBrowser(), args: ['--disable-quic', '--disable-gpu'] };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}
