// How the time and memory of importing and exporting grow with the games.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Random } from '../src/base/random.ts';
import { type History, STARTING_TILES, spawnTile } from '../src/game/history.ts';
import { writeReplay } from '../src/game/verse.ts';
import { DIRECTIONS } from '../src/rules/direction.ts';
import { NO_MOVE, slideCells } from '../src/rules/move.ts';

const { values: options } = parseArgs({
  options: {
    command: { type: 'string', default: 'dist/cli/tilefold.cjs' },
    short: { type: 'string', default: '1000' },
    long: { type: 'string', default: '1000' },
  },
});

const SHORT = { side: 4, moves: 20 };
/** Nearly as long as a game that makes 32768. Random moves last that long only on a roomy board. */
const LONG = { side: 8, moves: 20_000 };
const MB = 2 ** 20;

const folder = mkdtempSync(join(tmpdir(), 'tilefold-'));
const at = (name: string): string => join(folder, name);

function randomHistory(seed: number, { side, moves }: typeof SHORT): History {
  const size = { rows: side, columns: side };
  const random = new Random(~seed);
  const cells = new Array<number>(side * side).fill(0);
  for (let serial = 0; serial < STARTING_TILES; serial++) spawnTile(cells, seed, serial);
  const path: string[] = [];
  while (path.length < moves) {
    const direction = random.pick(DIRECTIONS);
    if (slideCells(cells, size, direction) === NO_MOVE) continue;
    spawnTile(cells, seed, STARTING_TILES + path.length);
    path.push(direction);
  }
  return { ...size, seed, moves: path.join(''), times: path.map(() => random.between(50, 250)) };
}

function writeReplays(name: string, count: number, shape: typeof SHORT): string {
  for (let seed = 0; seed < count; seed++)
    appendFileSync(at(name), `${writeReplay(randomHistory(seed, shape))}\n`, 'latin1');
  return at(name);
}

/** Runs the command on a folder of games of its own. */
function measure(home: string, args: readonly string[]): { seconds: number; peakMb: number } {
  const { status, stderr } = spawnSync(process.execPath, ['-r', at('usage.cjs'), options.command, ...args], {
    env: { ...process.env, XDG_STATE_HOME: at(home) },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return {
    seconds: Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(2)),
    peakMb: Math.round(maxRSS / 1024),
  };
}

function measureGrowth(count: number): void {
  const [few, many] = [count, 10 * count].map((games) => {
    const args = ['import', writeReplays(`${games}.txt`, games, SHORT)];
    return [measure(`${games}`, args).seconds, measure(`${games}`, args).seconds];
  });
  const row = (index: number): object => ({
    [`${count} (CPU s)`]: few![index],
    [`${10 * count} (CPU s)`]: many![index],
    ratio: Number((many![index]! / few![index]!).toFixed(1)),
  });
  console.table({ 'import short replays': row(0), 'import them again': row(1) });
}

function measureMemory(count: number): void {
  const [replays, archive] = [writeReplays('long.txt', count, LONG), at('long.json')];
  const row = (data: string, home: string, ...args: string[]): object => {
    const { seconds, peakMb } = measure(home, args);
    const dataMb = Math.round(statSync(data).size / MB);
    return { 'data (MB)': dataMb, 'peak (MB)': peakMb, 'allowed (MB)': 100 + 5 * dataMb, 'CPU s': seconds };
  };
  console.table({
    'import long replays': row(replays, 'long', 'import', replays),
    'import --out': row(replays, 'none', 'import', replays, '--out', at('out.json')),
    export: row(archive, 'long', 'export', archive),
    games: row(archive, 'long', 'games'),
    'import the export': row(archive, 'other', 'import', archive),
  });
}

try {
  writeFileSync(
    at('usage.cjs'),
    `process.on('exit', () => require('node:fs').writeSync(2, JSON.stringify(process.resourceUsage())));`,
  );
  if (Number(options.short) > 0) measureGrowth(Number(options.short));
  if (Number(options.long) > 0) measureMemory(Number(options.long));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
