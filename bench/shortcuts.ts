// Chooses the search's shortcuts. On crowded boards of the coach's own games, it gives what the moves of a search with few
// nodes give up against a much deeper one. Whole games would take hours to tell such settings apart.
import { Command } from 'commander';
import { Random } from '../src/base/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { type MoveValues, NEVER_LATE, rankMoves, shortfall } from '../src/coach/evaluator.ts';
import { meanOf } from '../src/coach/intervals.ts';
import { NetworkEvaluator, SHORTCUTS, type Shortcuts } from '../src/coach/network-evaluator.ts';
import { Game } from '../src/game/game.ts';
import { CLASSIC } from '../src/game/history.ts';
import { type Board, cellsOf, largestTile } from '../src/rules/board.ts';
import { chainBoard, FORMATIONS, networksWith } from './formations.ts';

const CAREFUL: Shortcuts = { ...SHORTCUTS, pruningMargin: 0.5, fourDepth: 2, rootMargin: 0.6 };
const NODES = { truth: 70_000, trials: [600, 2400] };
const LEAST_LARGE_TILES = 5;
/** Of the boards where one more new tile changes the best move, so many are taken. */
const SHARE_TAKEN = 0.3;
/** Each differs from the shipped setting in one way. */
const CHANGES: readonly Partial<Shortcuts>[] = [
  {},
  { pruningMargin: 0.03 },
  { pruningMargin: 0.4 },
  { fourDepth: 1 },
  { fourDepth: 2 },
  { rootMargin: 0.1 },
  { rootMargin: 0.6 },
];

const flags = new Command('npm run bench:shortcuts --')
  .option('--boards <N>', 'how many', wholeNumber(1, 1e6), 1500)
  .option('--weights <file>', 'in place of the shipped ones')
  .parse()
  .opts<{ boards: number; weights?: string }>();

const network = await networksWith(flags.weights)('4x4');

function hardBoards(): Board[] {
  const [player, random, formations] = [
    new NetworkEvaluator(network),
    new Random(1),
    Object.keys(FORMATIONS),
  ];
  const boards: Board[] = [];
  for (let seed = 1; boards.length < flags.boards; seed++) {
    const game = new Game({
      ...CLASSIC,
      seed,
      start: chainBoard(formations[seed % formations.length]!, 4, seed),
    });
    while (!game.over && largestTile(game.board) < 32768) {
      const [first, second] = [1, 2].map((depth) => rankMoves(player.atDepth(game.board, depth).values)[0]!);
      const isCrowded = cellsOf(game.board).filter((tile) => tile >= 256).length >= LEAST_LARGE_TILES;
      if (isCrowded && first !== second && random.fraction() < SHARE_TAKEN) boards.push(game.board);
      game.move(second!);
    }
  }
  return boards;
}

/** Of the first iteration that passes so many nodes. */
function valuesAfter(evaluator: NetworkEvaluator, board: Board, nodes: number): MoveValues {
  const end = evaluator.nodes + nodes;
  let values: MoveValues = {};
  for ({ values } of evaluator.iterations(board, NEVER_LATE)) if (evaluator.nodes > end) break;
  return values;
}

const boards = hardBoards();
const oracle = new NetworkEvaluator(network, CAREFUL);
const truths = boards.map((board) => valuesAfter(oracle, board, NODES.truth));
console.table(
  CHANGES.flatMap((change) =>
    NODES.trials.map((nodes) => {
      const shortcuts = { ...SHORTCUTS, ...change };
      const evaluator = new NetworkEvaluator(network, shortcuts);
      const losses = boards.map((board, index) =>
        shortfall(truths[index]!, rankMoves(valuesAfter(evaluator, board, nodes))[0]!),
      );
      const lost = Math.round(1e6 * meanOf(losses));
      return {
        ...shortcuts,
        nodes: Math.round(evaluator.nodes / boards.length),
        'millionths given up': lost,
      };
    }),
  ),
);
