// Checks the coach's chances against exact endgames, in the formations that people use. An exact chance is of the next
// tile while the large tiles stay, and the coach's is of 32768, so it compares how each ranks the moves.
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { Coach } from '../src/coach/coach.ts';
import { rankMoves, shortfall } from '../src/coach/evaluator.ts';
import { meanOf } from '../src/coach/intervals.ts';
import { DEFAULT_HINT_MS } from '../src/coach/options.ts';
import { Game } from '../src/game/game.ts';
import { CLASSIC } from '../src/game/history.ts';
import { cellsOf } from '../src/rules/board.ts';
import { chainBoard, FORMATIONS, networksWith } from './formations.ts';

const KEPT = 7;
const TARGET = 256;
/** A move is as good if its exact chance is this near the best, and it is wronged if the coach shows it this much worse. */
const AS_GOOD = 0.01;
const MUCH_WORSE = 0.15;
/** Below this chance the large tiles have to move, so the exact question is the wrong one. */
const LEAST_CHANCE = 0.1;
const MOVES_PER_HINT = 7;

const flags = new Command('npm run bench:endgames --')
  .option('--games <N>', 'how many in each formation', wholeNumber(1, 1e6), 10)
  .option('--ms <T>', 'the mean time a move', Number, DEFAULT_HINT_MS)
  .option('--seed <S>', 'the seed of the first game', wholeNumber(0, 2 ** 31), 2001)
  .option('--weights <file>', 'in place of the shipped ones')
  .parse()
  .opts<{ games: number; ms: number; seed: number; weights?: string }>();

const coach = new Coach(networksWith(flags.weights));

/** Its positions are those of best play. */
async function check(formation: string): Promise<object> {
  const wronged: number[] = [];
  const exactChances: number[] = [];
  const shownChances: number[] = [];
  for (let seed = flags.seed; seed < flags.seed + flags.games; seed++) {
    const game = new Game({ ...CLASSIC, seed, start: chainBoard(formation, KEPT, seed) });
    while (cellsOf(game.board).filter((tile) => tile >= TARGET).length === KEPT) {
      const { best, values: exact } = await coach.exactHint(game.board, { target: TARGET });
      if (!best || exact[best]! < LEAST_CHANCE) break;
      if ((seed + game.position) % MOVES_PER_HINT === 0) {
        const chances = (await coach.hint(game.board, { ms: flags.ms })).chances!;
        const asGood = rankMoves(exact).filter((move) => exact[best]! - exact[move]! <= AS_GOOD);
        wronged.push(Number(asGood.some((move) => shortfall(chances, move) >= MUCH_WORSE)));
        exactChances.push(exact[best]!);
        shownChances.push(Math.max(...Object.values(chances)));
      }
      game.move(best);
    }
  }
  if (wronged.length === 0) return { hints: 0 };
  const percent = (shares: readonly number[]): string => `${(100 * meanOf(shares)).toFixed(1)}%`;
  return {
    hints: wronged.length,
    'wrong a good move': percent(wronged),
    [`exact, of ${TARGET}`]: percent(exactChances),
    'shown, of 32768': percent(shownChances),
  };
}

const table: Record<string, object> = {};
for (const formation of Object.keys(FORMATIONS)) table[formation] = await check(formation);
console.table(table);
