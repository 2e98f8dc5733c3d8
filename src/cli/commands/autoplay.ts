import { rmSync } from 'node:fs';
import { counted, english } from '../../base/numbers.ts';
import { seedOf } from '../../base/random.ts';
import type { AutoplayResult } from '../../coach/autoplay.ts';
import type { AutoplayProgress } from '../../coach/options.ts';
import { makeArchive } from '../../game/archive.ts';
import type { GameRecord } from '../../game/record.ts';
import { coach } from '../coach.ts';
import { ExitStatus } from '../exit-status.ts';
import { alignColumns } from '../figures.ts';
import { parseSize } from '../game-size.ts';
import { print, progressBar, StatusLine, warn } from '../io/output.ts';
import { writeNewFile, writeSpareFile } from '../io/write-file.ts';

interface AutoplayFlags {
  readonly games: number;
  readonly seed?: string;
  readonly size: string;
  readonly ms: number;
  readonly maxMoves: number;
  readonly save?: string;
  readonly json?: boolean;
}

export async function runAutoplay(flags: AutoplayFlags): Promise<void> {
  const { games, ms, maxMoves, save } = flags;
  const size = parseSize(flags.size);
  const seed = flags.seed === undefined ? undefined : seedOf(flags.seed);
  // A file that cannot be written should fail now, not after the games. An empty one would fit on a full disk.
  if (save !== undefined) {
    writeNewFile(save, '\n');
    rmSync(save);
  }

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stop.abort());
  // A terminal that has hung up fails every write, and the games are still to be saved.
  process.stderr.on('error', () => {});
  const status = new StatusLine();
  const onProgress = (now: AutoplayProgress): void =>
    status.show(`${progressBar(now.games, games)} games, this one at ${english.whole(now.score)}`);
  const { records, ...summary } = await coach
    .autoplay({ games, size, ms, maxMoves, seed, signal: stop.signal, onProgress })
    .finally(() => status.clear());

  // Before printing, which may fail or wait.
  if (save !== undefined && records.length > 0) saveGames(save, records);
  if (flags.json) print(JSON.stringify({ ...summary, scores: records.map(({ score }) => score) }));
  else if (summary.games > 0) print(describe(summary, flags));
  if (summary.games < games) {
    warn(`interrupted after ${summary.games} of ${counted(games, 'game')}`);
    process.exitCode ??= ExitStatus.unproved;
  }
}

/** A failure costs neither the summary nor, if anywhere else has room, the games. */
function saveGames(file: string, records: readonly GameRecord[]): void {
  const text = `${makeArchive({ games: [...records], bests: {}, unreadable: [] })}\n`;
  try {
    writeNewFile(file, text);
  } catch (error) {
    const spare = writeSpareFile(text);
    warn(`${(error as Error).message}. The games ${spare ? `are in ${spare} instead` : 'are not saved'}`);
    process.exitCode = ExitStatus.failure;
  }
}

function describe(result: Omit<AutoplayResult, 'records'>, { maxMoves }: AutoplayFlags): string {
  const { games, seed, mean, interval, tileRates, msPerMove, unfinished } = result;
  const rates = tileRates.map(({ tile, rate, interval: [least, most] }) => [
    String(tile),
    english.percent(rate),
    `(${english.percent(least)} to ${english.percent(most)})`,
  ]);
  const spread = interval
    ? ` (95% interval: ${english.whole(Math.max(0, interval[0]))} to ${english.whole(interval[1])})`
    : '';
  return [
    `${counted(games, 'game')} from seed ${seed}, ${msPerMove.toFixed(2)} ms a move`,
    `Mean score: ${english.whole(mean)}${spread}`,
    'Games that reached each tile:',
    ...alignColumns(rates),
    ...(unfinished
      ? [`${counted(unfinished, 'game')} stopped at ${counted(maxMoves, 'move')} (see --max-moves).`]
      : []),
  ].join('\n');
}
