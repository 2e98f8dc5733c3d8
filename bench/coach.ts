// Checks reviews against scripted players: are the turning points real, and as large as they claim?
// `bench/strength.ts` measures the coach's strength.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import type { CoachApi } from '../src/coach/api.ts';
import { intervalOfMean, meanOf } from '../src/coach/intervals.ts';
import { choicesOf } from '../src/coach/review/corner.ts';
import { PlayOuts } from '../src/coach/review/play-outs.ts';
import { signsOf } from '../src/coach/review/skill.ts';
import { parseArchive } from '../src/game/archive.ts';
import type { Game } from '../src/game/game.ts';
import { type GameRecord, parseRecord } from '../src/game/record.ts';
import { Replay } from '../src/game/replay.ts';
import { coach } from '../src/node/coach.ts';
import type { Direction } from '../src/rules/direction.ts';
import { type Script, ScriptedPlayer } from '../testbed/scripted-players.ts';

/** Each strength, the tile that is pulled out of its corner, and its players. Games go round them. */
const STRENGTHS: Record<string, { pulled: number; scripts: Script[] }> = {
  beginner: {
    pulled: 256,
    scripts: [
      { habit: 'steep snake', depth: 1, slips: 0 },
      { habit: 'order', depth: 1, slips: 20 },
      { habit: 'reflex', depth: 1, slips: 0 },
    ],
  },
  careless: {
    pulled: 512,
    scripts: [
      { habit: 'steep snake', depth: 2, slips: 20 },
      { habit: 'order', depth: 2, slips: 30 },
      { habit: 'gentle snake', depth: 2, slips: 40 },
    ],
  },
  sound: {
    pulled: 1024,
    scripts: [
      { habit: 'steep snake', depth: 2, slips: 0 },
      { habit: 'order', depth: 2, slips: 0 },
      { habit: 'gentle snake', depth: 3, slips: 2 },
    ],
  },
};
const LEAST_REAL_LOSS = 0.1;
/** Larger claims mostly rest on a chain of merges, which the model finishes and scripted players often miss. */
const LARGE_CLAIM = 0.4;
const LONG_GAME = 20_000;

const flags = new Command('npm run bench:coach --')
  .option('--games <N>', 'for each strength; 24 put every player in every corner', wholeNumber(1, 1e4), 24)
  .option('--seed <S>', 'the seed of the first game', wholeNumber(0, 2 ** 31), 5000)
  .option('--play-outs <N>', "of each move, for a player's real chance", wholeNumber(1, 1e5), 150)
  .option('--only <checks...>', 'of gains, pulls, traps and time', ['gains', 'pulls', 'traps', 'time'])
  .option('--against <folder>', 'another built checkout, whose reviews are timed in turn with these')
  .option('--export <file>', 'times the games of this export, and not those of scripted players')
  .parse()
  .opts<{
    games: number;
    seed: number;
    playOuts: number;
    only: string[];
    against?: string;
    export?: string;
  }>();

const points = (share: number): number => Math.round(100 * share);
const seeds = Array.from({ length: flags.games }, (_, index) => flags.seed + index);

function realGain(player: ScriptedPlayer, game: Game, number: number, better: Direction): number {
  const { before, direction } = new Replay(game.history).seek(number - 1).forward()!;
  const corner = ScriptedPlayer.cornerOf(game.setup.seed);
  return (
    player.chance(before, better, corner, flags.playOuts) -
    player.chance(before, direction, corner, flags.playOuts)
  );
}

async function checkGains(players: readonly ScriptedPlayer[]): Promise<object> {
  const gains: { claimed: number; real: number; explained: boolean }[] = [];
  for (const seed of seeds) {
    const player = players[seed % players.length]!;
    const game = player.play(seed);
    const { turningPoints } = await coach.review(game.toRecord());
    for (const { number, better, chance, reason } of turningPoints.filter((point) => 'chance' in point))
      gains.push({
        claimed: chance.better - chance.played,
        real: realGain(player, game, number, better),
        explained: !!reason,
      });
  }
  const reals = gains.map(({ real }) => real);
  const usual = gains.filter(({ claimed }) => claimed < LARGE_CLAIM);
  return {
    'points a game': Number((gains.length / seeds.length).toFixed(1)),
    claimed: points(meanOf(gains.map(({ claimed }) => claimed))),
    real: points(meanOf(reals)),
    '95%': intervalOfMean(reals)?.map(points).join('–'),
    [`claims under ${points(LARGE_CLAIM)} (%)`]: points(usual.length / gains.length),
    'those: claimed': points(meanOf(usual.map(({ claimed }) => claimed))),
    'those: real': points(meanOf(usual.map(({ real }) => real))),
    'mean miss': points(meanOf(gains.map(({ claimed, real }) => Math.abs(claimed - real)))),
    'real > 0 (%)': points(meanOf(reals.map((real) => Number(real > 0)))),
    'with a reason (%)': points(meanOf(gains.map(({ explained }) => Number(explained)))),
  };
}

/** Not every pull does harm, so those that really cost the player are also counted apart. */
async function checkPulls(players: readonly ScriptedPlayer[], tile: number): Promise<object> {
  const pulls: { named: boolean; loss: number }[] = [];
  for (let seed = flags.seed; pulls.length < flags.games; seed++) {
    const player = players[seed % players.length]!;
    const planted = player.playWithPull(seed, tile);
    if (!planted) continue;
    const { game, number, own } = planted;
    const { turningPoints } = await coach.review(game.toRecord());
    pulls.push({
      named: turningPoints.some((point) => point.number === number),
      loss: realGain(player, game, number, own),
    });
  }
  const harmful = pulls.filter(({ loss }) => loss >= LEAST_REAL_LOSS);
  const named = (some: typeof pulls): string =>
    `${some.filter((pull) => pull.named).length} of ${some.length}`;
  return {
    tile,
    'mean loss': points(meanOf(pulls.map(({ loss }) => loss))),
    named: named(pulls),
    'of those that cost 10 or more': named(harmful),
  };
}

/** The rates that `TRAP_RATES` in src/coach/review/skill.ts has to tell apart. */
function checkTraps(): void {
  const playOuts = new PlayOuts();
  const rows = Object.values(STRENGTHS).flatMap(({ scripts }) =>
    scripts.map((script) => {
      const player = new ScriptedPlayer(script);
      const signs = seeds.map((seed) => signsOf(playOuts, choicesOf(player.play(seed).history)));
      const rate = (depth: number): number =>
        points(meanOf(signs.map(({ trapRates }) => trapRates[depth - 1]!)));
      const slips = Math.round(meanOf(signs.map((sign) => sign.slips)));
      return {
        ...script,
        'traps of depth 1 taken (%)': rate(1),
        'of depth 2': rate(2),
        'slips found': slips,
      };
    }),
  );
  console.table(rows);
}

async function timedGames(): Promise<Record<string, GameRecord[]>> {
  if (flags.export)
    return { [flags.export]: parseArchive(readFileSync(flags.export)).games.map(parseRecord) };
  const longEnough = (script: Script): GameRecord => {
    const player = new ScriptedPlayer(script);
    for (let seed = flags.seed; ; seed++) {
      const game = player.play(seed, ({ position }) => (position < 1000 ? undefined : null));
      if (game.position === 1000) return game.toRecord();
    }
  };
  const usual = STRENGTHS.sound!.scripts.map(longEnough);
  for (let seed = flags.seed; ; seed++) {
    const { records } = await coach.autoplay({ games: 1, seed, ms: 0.2, maxMoves: LONG_GAME });
    if (records[0]!.moves.length === LONG_GAME) return { '1,000 moves': usual, '20,000 moves': [...records] };
  }
}

/** In CPU seconds, so that other work on the machine hardly counts. */
async function checkTime(): Promise<void> {
  const entry = flags.against && pathToFileURL(resolve(flags.against, 'dist/node/index.js')).href;
  const reviewers: Pick<CoachApi, 'review'>[] = entry ? [coach, await import(entry)] : [coach];
  // Each loads its network first.
  const warmUp = new ScriptedPlayer(STRENGTHS.beginner!.scripts[0]!).play(0).toRecord();
  for (const { review } of reviewers) await review(warmUp);
  for (const [name, records] of Object.entries(await timedGames())) {
    const seconds = reviewers.map(() => 0);
    for (const record of records) {
      for (const [index, { review }] of reviewers.entries()) {
        const start = process.cpuUsage();
        await review(record);
        const { user, system } = process.cpuUsage(start);
        seconds[index]! += (user + system) / 1e6 / records.length;
      }
    }
    const [own, other] = seconds as [number, number?];
    const ratio = other ? `, against ${other.toFixed(2)} s: ${(other / own).toFixed(1)} times as fast` : '';
    console.log(`${name}: ${own.toFixed(2)} s a game${ratio}`);
  }
}

for (const check of flags.only.filter((name) => name === 'gains' || name === 'pulls')) {
  const rows: Record<string, object> = {};
  for (const [name, { pulled, scripts }] of Object.entries(STRENGTHS)) {
    const players = scripts.map((script) => new ScriptedPlayer(script));
    rows[name] = await (check === 'gains' ? checkGains(players) : checkPulls(players, pulled));
  }
  console.log(check === 'gains' ? 'Turning points, with gains in points of chance' : 'Planted corner pulls');
  console.table(rows);
}
if (flags.only.includes('traps')) checkTraps();
if (flags.only.includes('time')) await checkTime();
