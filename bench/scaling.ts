// Draws docs/scaling.svg: time against the move limit and against the side, beside a peer if one is given.
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { Random } from '../src/base/random.ts';
import { randomBoard } from '../testbed/sample-boards.ts';
import { type Contender, peer, tilefold } from './contenders.ts';
import { drawPlot, type Panel } from './plot.ts';
import { timed } from './statistics.ts';

/** The judge's limits, which peers are written for, and the most moves that they finish in good time. */
const PEER_MOST_SIDE = 20;
const PEER_MOST_MOVES = 13;

interface Point {
  readonly side: number;
  readonly moves: number;
}

const flags = new Command('npm run bench:scaling --')
  .option('--peer <command>', 'a judge-format program; {moves} stands for the move limit')
  .parse()
  .opts<{ peer?: string }>();
const ours = [tilefold(['--threads', '1']), tilefold(['--threads', '2'])];
const contenders = flags.peer ? [...ours, peer(flags.peer)] : ours;

/** Quick points get more boards, so that start-up is a small part of each board's time. */
function secondsPerBoard(contender: Contender, { side, moves }: Point): number {
  const count = Math.max(5, Math.min(1000, Math.round(40 * 3 ** (10 - moves) * (20 / side) ** 2)));
  const random = new Random(1);
  const boards = Array.from({ length: count }, () => randomBoard(random, 'dense', side));
  return timed(() => contender.solve(boards, moves)).seconds / count;
}

function measure(title: string, axis: string, xs: number[], pointAt: (x: number) => Point): Panel {
  const seconds = contenders.map((): number[] => []);
  for (const point of xs.map(pointAt)) {
    const suitsPeer = point.side <= PEER_MOST_SIDE && point.moves <= PEER_MOST_MOVES;
    const times = (suitsPeer ? contenders : ours).map((contender) => secondsPerBoard(contender, point));
    for (const [index, time] of times.entries()) seconds[index]!.push(time);
    console.log(
      `N=${point.side} K=${point.moves}: ${times.map((time) => `${(time * 1000).toFixed(2)} ms`).join(', ')}`,
    );
  }
  return { title, axis, xs, seconds };
}

const panels = [
  measure('Dense 20×20 boards', 'Moves, K', [6, 8, 10, 12, 13, 14, 16, 17], (moves) => ({ side: 20, moves })),
  measure('Dense boards, 10 moves', 'Side, N', [4, 8, 12, 16, 20, 26, 32], (side) => ({ side, moves: 10 })),
];
writeFileSync(
  'docs/scaling.svg',
  drawPlot(
    contenders.map(({ name }) => name.replace(' {moves}', '')),
    panels,
  ),
);
