// Installs what the tests need and the machine lacks: a browser, and tmux as a real terminal.
import { spawnSync } from 'node:child_process';
import { findBrowser } from '../testbed/browser.ts';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

function run(command: string, ...args: string[]): boolean {
  console.log(`> ${command} ${args.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env, timeout: DOWNLOAD_TIMEOUT_MS }).status === 0;
}

function installFromDebian(...packages: string[]): boolean {
  const apt = (...args: string[]): boolean =>
    process.getuid?.() === 0 ? run('apt-get', ...args) : run('sudo', 'apt-get', ...args);
  apt('update', '-qq');
  return apt('install', '-y', '-qq', '--no-install-recommends', ...packages);
}

function hasTmux(): boolean {
  return spawnSync('tmux', ['-V']).status === 0;
}

if (!findBrowser()) {
  const playwright = (...args: string[]): boolean =>
    run(process.execPath, 'node_modules/@playwright/test/cli.js', ...args);
  if (!playwright('install', '--no-shell', 'chromium')) installFromDebian('chromium', 'fonts-liberation');
  else if (spawnSync(findBrowser() ?? '', ['--version']).status !== 0) playwright('install-deps', 'chromium');
}
if (!hasTmux()) {
  if (process.platform === 'darwin') run('brew', 'install', 'tmux');
  else installFromDebian('tmux');
}

const missing = [!findBrowser() && 'Chrome or Chromium (or set CHROME_PATH)', !hasTmux() && 'tmux'].filter(
  Boolean,
);
if (missing.length > 0) {
  console.error(`The tests cannot run. Please install ${missing.join(' and ')}.`);
  process.exit(1);
}
