import { english } from '../../base/numbers.ts';
import type { Hint } from '../../coach/coach.ts';
import { rankMoves } from '../../coach/evaluator.ts';
import { runBatch } from '../batch.ts';
import { coach } from '../coach.ts';
import { alignColumns, lossText, moveName } from '../figures.ts';
import { readBoard } from '../io/input.ts';
import { print } from '../io/output.ts';

interface HintFlags {
  readonly ms: number;
  readonly json?: boolean;
  readonly batch?: boolean;
}

export async function runHint(file: string | undefined, { ms, json, batch }: HintFlags): Promise<void> {
  if (batch) return runBatch(file, ({ board }) => coach.hint(board, { ms }));
  const hint = await coach.hint(await readBoard(file), { ms });
  print(json ? JSON.stringify(hint) : describe(hint));
}

function describe({ best, values, estimate }: Hint): string {
  if (!best) return 'No move is left: the game is over.';
  const rows = rankMoves(values).map((direction) => [
    moveName(direction),
    estimate === false ? values[direction]!.toFixed(2) : english.whole(values[direction]!),
    direction === best ? '' : lossText(values, direction),
  ]);
  const certainty = estimate === undefined ? '' : estimate ? ' (only an estimate at this size)' : ' (exact)';
  return [
    `Best move: ${moveName(best)}`,
    '',
    `Expected remaining score${certainty}:`,
    ...alignColumns(rows),
  ].join('\n');
}
