import type { Hint } from '../../coach/coach.ts';
import { rankMoves, shortfall } from '../../coach/evaluator.ts';
import { formatChance, needlessPulls, stakesOf } from '../../coach/stakes.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { coachText, formatPercent } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';

const LEAST_SHOWN_LOSS = 0.0005;

/** How much the choice matters, in a sentence. */
export function describeStakes(board: Board, hint: Hint): string {
  const text = coachText.value;
  const stakes = stakesOf(hint);
  switch (stakes.kind) {
    case 'safe': {
      const pulls = needlessPulls(board, hint).map((move) => shellText.value.directions[move]);
      return pulls.length > 0 ? text.safeButForPulls(pulls, stakes.goal / 2) : text.allSafe;
    }
    case 'close':
      return text.close(stakes.goal, formatChance(stakes.chance));
    case 'chances':
      return text.chances(stakes.goal);
    case 'points':
      return hint.estimate ? text.points : text.exactPoints;
    default:
      return text[stakes.kind];
  }
}

/** A word or a figure for a legal move. */
export function labelOfMove(board: Board, hint: Hint, direction: Direction): string {
  const text = coachText.value;
  const { kind } = stakesOf(hint);
  if (kind === 'close' || kind === 'chances') {
    const chance = formatChance(hint.chances![direction]!);
    return direction === hint.best ? `${text.best} ${chance}` : chance;
  }
  if (direction === hint.best) return text.best;
  if (kind === 'safe') return needlessPulls(board, hint).includes(direction) ? text.risky : text.safe;
  if (kind === 'unsure') return text.rank(rankMoves(hint.values).indexOf(direction) + 1);
  const loss = shortfall(hint.values, direction);
  return loss < LEAST_SHOWN_LOSS ? `≈ ${formatPercent(0)}` : `−${formatPercent(loss, loss < 0.0995 ? 1 : 0)}`;
}
