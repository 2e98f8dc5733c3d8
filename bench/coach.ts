// Checks reviews against scripted players: are the turning points real, and as large as they claim?
// `tilefold autoplay` measures the coach's strength.
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { intervalOfMean, meanOf } from '../src/coach/intervals.ts';
import type { Game } from '../src/game/game.ts';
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
const LONG_GAME = 20_000;

const flags = new Command('npm run bench:coach --')
  .option('--games <N>', 'for each strength; 24 put every player in every corner', wholeNumber(1, 1e4), 24)
  .option('--seed <S>', 'the seed of the first game', wholeNumber(0, 2 ** 31), 5000)
  .option('--play-outs <N>', "of each move, for a player's real chance", wholeNumber(1, 1e5), 150)
  .option('--only <checks...>', 'of gains, pulls and time', ['gains', 'pulls', 'time'])
  .parse()
  .opts<{ games: number; seed: number; playOuts: number; only: string[] }>();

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
    const playedOut = turningPoints.filter((move) => move.basis === 'play-outs');
    for (const { number, better, chance, reason } of playedOut)
      gains.push({
        claimed: chance.better - chance.played,
        real: realGain(player, game, number, better),
        explained: !!reason,
      });
  }
  const reals = gains.map(({ real }) => real);
  return {
    'points a game': Number((gains.length / seeds.length).toFixed(1)),
    claimed: points(meanOf(gains.map(({ claimed }) => claimed))),
    real: points(meanOf(reals)),
    '95%': intervalOfMean(reals)?.map(points).join('–'),
    'mean miss': points(meanOf(gains.map(({ claimed, real }) => Math.abs(claimed - real)))),
    'real > 0 (%)': points(meanOf(reals.map((real) => Number(real > 0)))),
    'with a reason (%)': points(meanOf(gains.map(({ explained }) => Number(explained)))),
  };
}

/** Not every pull does harm, so those that really cost the player are also counted apart. */
async function checkPulls(players: readonly ScriptedPlayer[], tile: number): Promise<object> {
  const pulls: { named: boolean; loss: number; others: number }[] = [];
  for (let seed = flags.seed; pulls.length < flags.games; seed++) {
    const player = players[seed % players.length]!;
    const planted = player.playWithPull(seed, tile);
    if (!planted) continue;
    const { game, number, own } = planted;
    const { turningPoints } = await coach.review(game.toRecord());
    pulls.push({
      named: turningPoints.some((point) => point.number === number),
      loss: realGain(player, game, number, own),
      others: turningPoints.length,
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
    'crowded out by three others': harmful.filter((pull) => !pull.named && pull.others === 3).length,
  };
}

async function checkTime(): Promise<void> {
  const longest = (script: Script): Game => {
    const player = new ScriptedPlayer(script);
    for (let seed = flags.seed; ; seed++) {
      const game = player.play(seed, ({ position }) => (position < 1000 ? undefined : null));
      if (game.position === 1000) return game;
    }
  };
  const games = STRENGTHS.sound!.scripts.map((script) => longest(script).toRecord());
  for (let seed = flags.seed; games.at(-1)!.moves.length < LONG_GAME; seed++) {
    const { records } = await coach.autoplay({ games: 1, seed, ms: 0.5, maxMoves: LONG_GAME });
    games.push(...records.filter(({ moves }) => moves.length === LONG_GAME));
  }
  for (const record of games) {
    const start = performance.now();
    await coach.review(record);
    console.log(`${record.moves.length} moves take ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
}

for (const check of flags.only.filter((name) => name !== 'time')) {
  const rows: Record<string, object> = {};
  for (const [name, { pulled, scripts }] of Object.entries(STRENGTHS)) {
    const players = scripts.map((script) => new ScriptedPlayer(script));
    rows[name] = await (check === 'gains' ? checkGains(players) : checkPulls(players, pulled));
  }
  console.log(check === 'gains' ? 'Turning points, with gains in points of chance' : 'Planted corner pulls');
  console.table(rows);
}
if (flags.only.includes('time')) await checkTime();
