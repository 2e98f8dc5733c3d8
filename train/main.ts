// Trains one of the coach's networks, and writes its weights. It resumes from its last checkpoint.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, gzipSync } from 'node:zlib';
import { Command, Option } from 'commander';
import { MAX_SEED } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import type { NetworkName } from '../src/coach/registry.ts';
import { RECIPES } from './recipes.ts';
import { train } from './training.ts';

const flags = new Command('npm run train --')
  .addOption(new Option('--size <RxC>', 'which network').choices(Object.keys(RECIPES)).default('4x4'))
  .option('--seed <S>', 'the seed of the games', wholeNumber(0, MAX_SEED), 1)
  .option('--folder <path>', 'for the checkpoint and the weights', '.training')
  .parse()
  .opts<{ size: NetworkName; seed: number; folder: string }>();

mkdirSync(flags.folder, { recursive: true });
const checkpointFile = join(flags.folder, `${flags.size}-seed-${flags.seed}.checkpoint`);
const run = { seed: flags.seed, checkpointFile, roundsPerCheckpoint: 10, report: console.log };
const weights = await train(RECIPES[flags.size], run);
const file = join(flags.folder, `${flags.size}.bin`);
// Weights hardly repeat, so a search for repeats makes the file larger.
const packed = gzipSync(weights, { strategy: constants.Z_HUFFMAN_ONLY });
writeFileSync(file, packed);
console.log(
  `Wrote ${file}: ${(packed.length / 1e6).toFixed(2)} MB. To use it, copy it to src/coach/networks.`,
);
