// Times exact odds, as whole runs of the command that start with no table.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { COMMAND, measureProcess } from './contenders.ts';
import { median, timed } from './statistics.ts';

const QUESTIONS: readonly { name: string; board: string; target?: number }[] = [
  { name: '2×4', board: '2 0 0 0/0 0 0 2' },
  { name: '3×3', board: '2 0 0/0 0 0/0 0 2' },
  { name: '4×4, seven kept', board: '2 0 0 2/0 0 0 0/0 256 512 1024/16384 8192 4096 2048', target: 256 },
  { name: '3×4, three kept', board: '2 0 0 2/0 0 0 0/1024 512 256 0', target: 256 },
];

const flags = new Command('npm run bench:odds --')
  .option('--against <folder>', 'another built checkout, which runs in turn with this one')
  .option('--rounds <count>', 'how often each runs', wholeNumber(1, 100), 3)
  .parse()
  .opts<{ against?: string; rounds: number }>();

function solve(checkout: string, board: string, target?: number): { seconds: number; peakMegabytes: number } {
  const cache = mkdtempSync(join(tmpdir(), 'tilefold-bench-'));
  const question = ['hint', '--exact', ...(target ? ['--target', String(target)] : [])];
  try {
    const { result, seconds } = timed(() =>
      measureProcess([resolve(checkout, COMMAND), ...question], board, { XDG_CACHE_HOME: cache }),
    );
    return { ...result, seconds };
  } finally {
    rmSync(cache, { recursive: true });
  }
}

const checkouts = flags.against ? ['.', flags.against] : ['.'];
const table: Record<string, object> = {};
for (const { name, board, target } of QUESTIONS) {
  const rounds = Array.from({ length: flags.rounds }, () =>
    checkouts.map((checkout) => solve(checkout, board, target)),
  );
  const [own, other] = checkouts.map((_, index) => median(rounds.map((runs) => runs[index]!.seconds)));
  table[name] = {
    seconds: own!.toFixed(2),
    'peak MB': Math.round(rounds[0]![0]!.peakMegabytes),
    ...(other && { 'the other': other.toFixed(2), 'times as fast': (other / own!).toFixed(1) }),
  };
}
console.table(table);
