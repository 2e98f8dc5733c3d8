// Measures the error of the trainer's estimates. It plays endgames that have exact values, and judges each move both ways.
import { Command } from 'commander';
import { draw } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { Coach } from '../src/coach/coach.ts';
import { meanOf } from '../src/coach/intervals.ts';
import { CORNERS } from '../src/coach/review/corner.ts';
import { assess, BAR } from '../src/drills/assess.ts';
import type { Assessment } from '../src/drills/exercise.ts';
import type { Direction } from '../src/rules/direction.ts';
import { deal } from '../src/trainer/deal.ts';
import { exerciseOf, newRun, playMove, playOn, type Run } from '../src/trainer/run.ts';
import { type Task, taskFrom } from '../src/trainer/task.ts';
import { chainBoard, networksWith } from './formations.ts';

/** Every other run is a sloppy player's, who often takes the second move if it keeps this share of the chance. */
const SLOPPY = { rate: 0.25, leastShare: 0.7 };
/** The error is the estimated loss that this share of the sound moves stay below. */
const COVERED = 0.99;
const GRAVE_LOSS = 0.25;

const flags = new Command('npm run bench:trainer --')
  .option('--runs <N>', 'how many in each endgame', wholeNumber(2, 1e6), 40)
  .option('--seed <S>', 'the seed of the first run', wholeNumber(0, 2 ** 31), 3001)
  .option('--weights <file>', 'in place of the shipped ones')
  .parse()
  .opts<{ runs: number; seed: number; weights?: string }>();

const coach = new Coach(networksWith(flags.weights));

const dealt = (formation: string, target: number) => (seed: number) =>
  deal(coach, { formation, target, corner: CORNERS[seed % CORNERS.length]! }, seed);

const ENDGAMES: Record<string, (seed: number) => Task | Promise<Task>> = {
  '441 to 128': dealt('441', 128),
  '441 to 256': dealt('441', 256),
  'L3 and one more tile, to 256': (seed) => taskFrom(chainBoard('short snake', 7, seed), { target: 256 }),
  'L3 to 64': dealt('L3', 64),
  '442 to 64': dealt('442', 64),
  '3×4 441 to 256': dealt('3x4-441', 256),
};

/** Of one move that keeps the formation. */
interface Judged {
  readonly exactLoss: number;
  readonly estimatedLoss: number;
  readonly isCalledMistake: boolean;
  readonly hasReason: boolean;
}

function choose({ best, moves }: Assessment, isSlip: boolean): Direction {
  const [, second] = Object.entries(moves).sort(([, a], [, b]) => b.value - a.value);
  return isSlip && second && second[1].share >= SLOPPY.leastShare ? (second[0] as Direction) : best;
}

/** Gives the same run twice: judged exactly, and by estimates. */
async function play(task: Task, seed: number, isSloppy: boolean, judged: Judged[]): Promise<[Run, Run]> {
  let exact = newRun(task, 0, seed);
  let estimated = newRun({ ...task, measure: { kind: 'coach', target: task.target } }, 0, seed);
  while (!exact.result) {
    const truth = (await assess(coach, exerciseOf(exact)))!;
    if (truth.estimate) throw new Error('an endgame of the benchmark has no exact values');
    if (truth.moves[truth.best]!.value === 0) break;
    const guess = (await assess(coach, exerciseOf(estimated)))!;
    for (const [move, { share, reason }] of Object.entries(truth.moves)) {
      const { share: estimatedShare, isMistake } = guess.moves[move as Direction]!;
      if (reason?.kind !== 'breaks-formation')
        judged.push({
          exactLoss: 1 - share,
          estimatedLoss: 1 - estimatedShare,
          isCalledMistake: isMistake,
          hasReason: !!reason,
        });
    }
    const move = choose(truth, isSloppy && draw(~seed, exact.moves.length) < SLOPPY.rate);
    exact = playOn(playMove(exact, move, truth, 0), 0);
    estimated = playOn(playMove(estimated, move, guess, 0), 0);
  }
  return [exact, estimated];
}

async function measure(taskFor: (seed: number) => Task | Promise<Task>): Promise<object> {
  const judged: Judged[] = [];
  const [perfect, sloppy]: [[Run, Run][], [Run, Run][]] = [[], []];
  for (let seed = flags.seed; seed < flags.seed + flags.runs; seed++) {
    const isSloppy = (seed - flags.seed) % 2 === 1;
    (isSloppy ? sloppy : perfect).push(await play(await taskFor(seed), seed, isSloppy, judged));
  }
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const called = (moves: Judged[]): string =>
    percent(meanOf(moves.map((move) => Number(move.isCalledMistake))));
  const accuracy = (runs: [Run, Run][], way: 0 | 1): string =>
    percent(meanOf(runs.map((pair) => pair[way].accuracy)));
  const sound = judged.filter(({ exactLoss }) => exactLoss < BAR.exact);
  const losses = sound.map(({ estimatedLoss }) => estimatedLoss).sort((a, b) => a - b);
  return {
    'sound moves': sound.length,
    error: percent(losses[Math.floor(COVERED * losses.length)]!),
    'called mistakes': called(sound),
    'grave ones caught': called(judged.filter(({ exactLoss }) => exactLoss >= GRAVE_LOSS)),
    'mistakes with a reason': percent(
      meanOf(judged.filter(({ exactLoss }) => exactLoss >= BAR.exact).map((move) => Number(move.hasReason))),
    ),
    'best play': accuracy(perfect, 1),
    'sloppy, exact': accuracy(sloppy, 0),
    'sloppy, estimated': accuracy(sloppy, 1),
  };
}

const table: Record<string, object> = {};
for (const [name, taskFor] of Object.entries(ENDGAMES)) table[name] = await measure(taskFor);
console.log(`An estimated loss of ${100 * BAR.estimate}% is called a mistake.`);
console.table(table);
