// Installs what a suite of tests needs and the machine lacks. The argument names the suite.
import { spawnSync } from 'node:child_process';
import { findBrowser } from '../testbed/browser.ts';
import { findFirefox } from '../testbed/engines/firefox.ts';
import { findOnPath } from '../testbed/find-program.ts';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

interface Tool {
  readonly name: string;
  isPresent(): boolean;
  install(): void;
}

function run(command: string, ...args: string[]): boolean {
  console.log(`> ${command} ${args.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env, timeout: DOWNLOAD_TIMEOUT_MS }).status === 0;
}

let arePackageListsFresh = false;

function installFromDebian(...packages: string[]): boolean {
  const apt = (...args: string[]): boolean =>
    process.getuid?.() === 0 ? run('apt-get', ...args) : run('sudo', 'apt-get', ...args);
  if (!arePackageListsFresh) arePackageListsFresh = apt('update', '-qq');
  return apt('install', '-y', '-qq', '--no-install-recommends', ...packages);
}

function installChromium(): void {
  const playwright = (...args: string[]): boolean =>
    run(process.execPath, 'node_modules/@playwright/test/cli.js', ...args);
  if (!playwright('install', '--no-shell', 'chromium')) installFromDebian('chromium', 'fonts-liberation');
  else if (spawnSync(findBrowser() ?? '', ['--version']).status !== 0) playwright('install-deps', 'chromium');
}

/** A program that is there if it can tell its version. */
function program(command: string, versionFlag: string, debian: string, homebrew: string): Tool {
  return {
    name: command,
    isPresent: () => spawnSync(command, [versionFlag]).status === 0,
    install: () =>
      process.platform === 'darwin' ? run('brew', 'install', homebrew) : installFromDebian(debian),
  };
}

const CHROMIUM: Tool = {
  name: 'Chrome or Chromium (or set CHROME_PATH)',
  isPresent: () => !!findBrowser(),
  install: installChromium,
};

const SYSTEM_TOOLS: readonly Tool[] = [
  program('tmux', '-V', 'tmux', 'tmux'),
  program('python3', '--version', 'python3', 'python'),
  program('g++', '--version', 'g++', 'gcc'),
  program('gcc', '--version', 'gcc', 'gcc'),
  program('javac', '-version', 'default-jdk-headless', 'openjdk'),
  program('rustc', '--version', 'rustc', 'rust'),
];

const ENGINE_TOOLS: readonly Tool[] = [
  {
    name: 'Firefox (or set FIREFOX_PATH)',
    isPresent: () => !!findFirefox(),
    install: () => installFromDebian('firefox-esr', 'fonts-liberation'),
  },
  {
    name: "WebKitGTK's WebKitWebDriver",
    isPresent: () => !!findOnPath('WebKitWebDriver'),
    install: () => installFromDebian('webkit2gtk-driver', 'fonts-liberation'),
  },
  { name: 'Xvfb', isPresent: () => !!findOnPath('Xvfb'), install: () => installFromDebian('xvfb') },
];

const TOOLS_OF_SUITE: Record<string, readonly Tool[]> = {
  system: SYSTEM_TOOLS,
  browser: [CHROMIUM],
  engines: ENGINE_TOOLS,
};

const tools = TOOLS_OF_SUITE[process.argv[2]!]!;
for (const tool of tools) if (!tool.isPresent()) tool.install();

const missing = tools.filter((tool) => !tool.isPresent()).map(({ name }) => name);
if (missing.length > 0) {
  console.error(`The tests cannot run. Please install ${missing.join(' and ')}.`);
  process.exit(1);
}
