// The findings of games that were reviewed before, a file each. They are only a cache, so a fault costs only time.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Findings } from '../coach/review/findings.ts';
import { fingerprintOf, openFindings, saveFindings } from '../coach/review/saved.ts';
import type { History } from '../game/history.ts';
import { replaceFile } from '../node/replace-file.ts';
import { cacheFolder } from '../node/table-folder.ts';

const MOST_FILES = 2000;

const folder = (): string => join(cacheFolder(), 'reviews');
const fileOf = (history: History): string => join(folder(), `${fingerprintOf(history)}.json`);

export function readSavedReview(history: History): Findings | undefined {
  try {
    return openFindings(JSON.parse(readFileSync(fileOf(history), 'utf8')), history);
  } catch {
    return undefined;
  }
}

export function saveReview(findings: Findings, history: History): void {
  try {
    replaceFile(fileOf(history), JSON.stringify(saveFindings(findings, history)), { flush: false });
    const files = readdirSync(folder()).map((name) => join(folder(), name));
    if (files.length <= MOST_FILES) return;
    const byAge = files.map((file) => ({ file, ms: statSync(file).mtimeMs })).sort((a, b) => a.ms - b.ms);
    for (const { file } of byAge.slice(0, -MOST_FILES)) rmSync(file, { force: true });
  } catch {
    // The next run works the review out again.
  }
}
