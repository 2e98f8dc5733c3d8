// Trains one of the coach's networks on every core, and writes its weights. It resumes from its last checkpoint.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Command, Option } from 'commander';
import { MAX_SEED } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { pack } from '../src/coach/bitboard.ts';
import type { NetworkName } from '../src/coach/registry.ts';
import { toRows } from '../src/rules/board.ts';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { startLearnerPool } from './learner-pool.ts';
import { prune, toWeightsFile } from './prune.ts';
import { RECIPES } from './recipes.ts';
import { createTrainer } from './trainer.ts';

const MILLION = 1e6;
const MOVES_PER_REQUEST = 10 * MILLION;
const CHECKPOINT_INTERVAL_MS = 5 * 60_000;
/** The rest of the moves teach the weights that are left to do without the others. */
const SHARE_BEFORE_PRUNING = 0.85;

const flags = new Command('npm run train --')
  .addOption(new Option('--size <RxC>', 'which network').choices(Object.keys(RECIPES)).default('4x4'))
  .option('--seed <S>', 'the seed of the games', wholeNumber(0, MAX_SEED), 1)
  .option('--moves <millions>', 'how many moves to learn from (default: as shipped)', wholeNumber(1, MILLION))
  .option('--threads <N>', 'with more than one, runs differ', wholeNumber(1, 256), availableParallelism())
  .option('--folder <path>', 'for the checkpoint (1 GB) and the weights', '.training')
  .parse()
  .opts<{ size: NetworkName; seed: number; moves?: number; threads: number; folder: string }>();

const { side, keep, unit, moves: usualMoves } = RECIPES[flags.size];
const goal = (flags.moves ?? usualMoves) * MILLION;
const checkpoint = join(flags.folder, `${flags.size}-seed-${flags.seed}.checkpoint`);
mkdirSync(flags.folder, { recursive: true });
const { trainer, table } = await createTrainer(flags.threads);
const learners = await startLearnerPool(
  trainer,
  flags.threads,
  pack(toRows(new Array(side * side).fill(0), side)),
);
let moves = loadCheckpoint(checkpoint, table);

let stopping = false;
process.once('SIGINT', () => {
  stopping = true;
  console.log('Stopping after this round.');
});

async function trainUntil(end: number): Promise<void> {
  for (let savedAt = Date.now(); moves < end && !stopping; ) {
    const start = Date.now();
    const share = Math.min(MOVES_PER_REQUEST, (end - moves) / flags.threads);
    const result = await learners.train(`${flags.seed} ${moves}`, share);
    moves += result.moves;
    const speed = (result.moves / (Date.now() - start) / 1000).toFixed(2);
    const score = Math.round(result.score / result.games);
    console.log(
      `${Math.floor(moves / MILLION)}/${goal / MILLION} million moves, ${speed} million a second, mean score without search ${score}`,
    );
    if (stopping || moves >= end || Date.now() - savedAt > CHECKPOINT_INTERVAL_MS) {
      saveCheckpoint(checkpoint, table, moves);
      savedAt = Date.now();
    }
  }
}

await trainUntil(SHARE_BEFORE_PRUNING * goal);
if (!stopping) prune(table, keep * 1000);
await trainUntil(goal);
await learners.stop();

if (!stopping) {
  const file = join(flags.folder, `${flags.size}.bin`);
  const weights = gzipSync(toWeightsFile(table, unit), { level: 9 });
  writeFileSync(file, weights);
  console.log(
    `Wrote ${file}: ${(weights.length / MILLION).toFixed(2)} MB. To use it, copy it to src/coach/networks.`,
  );
}
