import { InputError } from '../../base/errors.ts';
import { english } from '../../base/numbers.ts';
import type { Hint } from '../../coach/coach.ts';
import { rankMoves } from '../../coach/evaluator.ts';
import { formatChance } from '../../coach/stakes.ts';
import { shiftsKept } from '../../odds/question.ts';
import { type Board, largestTile } from '../../rules/board.ts';
import { applyMove } from '../../rules/move.ts';
import { statedTarget } from '../../rules/read/stated.ts';
import { runBatch } from '../batch.ts';
import { alignColumns, lossText, moveName } from '../figures.ts';
import { readBoard } from '../io/input.ts';
import { print } from '../io/output.ts';
import { watchedHint } from '../watched-hint.ts';

interface HintFlags {
  readonly ms: number;
  readonly exact?: boolean;
  readonly target?: number;
  readonly json?: boolean;
  readonly batch?: boolean;
}

export async function runHint(file: string | undefined, flags: HintFlags): Promise<void> {
  const { ms, exact, json, batch } = flags;
  if (flags.target !== undefined && !exact)
    throw new InputError('--target needs --exact: only exact odds give the chance of making a tile');
  // The coach checks a stated target.
  const targetFor = (stated: () => unknown): number | undefined =>
    exact ? ((flags.target ?? stated() ?? undefined) as number | undefined) : undefined;
  const ask = (board: Board, target: number | undefined): Promise<Hint> =>
    watchedHint(board, { ms, exact, target });
  if (batch)
    return runBatch(file, ({ board, fields }) =>
      ask(
        board,
        targetFor(() => fields.target),
      ),
    );
  const { board, text } = await readBoard(file);
  const target = targetFor(() => statedTarget(text));
  const hint = await ask(board, target);
  if (json) return print(JSON.stringify(hint));
  print(hint.best && target ? describeChances(board, target, hint) : describe(hint));
}

function describe({ best, values, estimate, goal, chances }: Hint): string {
  if (!best) return 'No move is left: the game is over.';
  const moves = rankMoves(values);
  if (!chances)
    return `Best move: ${moveName(best)}\n\nThe coach is unsure on this board. Its order is ${moves.map(moveName).join(', ')}.`;
  const rows = moves.map((direction) => [
    moveName(direction),
    (estimate ? formatChance : chanceText)(chances[direction]!),
    estimate ? english.whole(Number(values[direction]!.toPrecision(3))) : values[direction]!.toFixed(2),
    direction === best ? '' : lossText(values, direction),
  ]);
  return [
    `Best move: ${moveName(best)}`,
    '',
    estimate ? 'If the coach plays on (estimate):' : 'With best play (exact):',
    ...alignColumns([['', `Chance of ${goal}`, 'Points to come'], ...rows]),
  ].join('\n');
}

/** An exact hint with a target and a legal move, in words. */
function describeChances(board: Board, target: number, { best, values, kept }: Hint): string {
  if (kept === undefined && largestTile(board) >= target)
    return `The board already has a tile of ${target} or more, so the chance is 100% after any move.`;
  const rows = rankMoves(values).map((direction) => {
    const shifts = shiftsKept(applyMove(board, direction), target);
    return [moveName(direction), chanceText(values[direction]!), shifts ? 'shifts a kept tile' : ''];
  });
  const aim = kept && board.flat().includes(target) ? `another ${target}` : target;
  const keptTiles = kept === 1 ? 'tile' : `${kept} tiles`;
  const meaning = [
    '',
    `This is the chance while the ${keptTiles} of ${target} or more ${kept === 1 ? 'stays' : 'stay'} in place.`,
    'A move that shifts one, now or later, counts as failure.',
  ];
  return [
    values[best!] ? `Best move: ${moveName(best!)}` : `No move has a chance of making ${aim}.`,
    '',
    `Chance of making ${aim} with best play (exact):`,
    ...alignColumns(rows),
    ...(kept ? meaning : []),
  ].join('\n');
}

/** Rounding must not make a chance look impossible. */
function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.0001) return '<0.01%';
  return chance < 1 && chance > 0.9999 ? '>99.99%' : english.percent(chance, 2);
}
