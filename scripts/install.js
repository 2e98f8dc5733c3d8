// Installs the dependencies, unless they match the lockfile. Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};

const { '': _project, ...locked } = packagesIn('package-lock.json');
const installed = packagesIn('node_modules/.package-lock.json');
// Optional packages are mostly for other platforms.
const isMissing = ([path, { version, optional }]) => !optional && installed[path]?.version !== version;

if (Object.entries(locked).some(isMissing)) execSync('npm ci --include=dev', { stdio: 'inherit' });
