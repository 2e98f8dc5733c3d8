import type { Hint } from '../../coach/coach.ts';
import { rankMoves, shortfall } from '../../coach/evaluator.ts';
import { formatChance, needlessPulls, stakesOf } from '../../coach/stakes.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { coachText, formatPercent } from '../ui/screen-texts.ts';
import { formatNumber, language, shellText } from '../ui/texts.ts';

const LEAST_SHOWN_LOSS = 0.0005;
const LEAST_SHOWN_EXACT_CHANCE = 0.0001;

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
  return loss < LEAST_SHOWN_LOSS ? `≈ ${formatPercent(0)}` : `−${formatLoss(loss)}`;
}

function formatLoss(share: number): string {
  return formatPercent(share, share < 0.0995 ? 1 : 0);
}

/** What the moves' own figures count. Where the coach is unsure, they have only a rank. */
export function unitOf(hint: Hint): 'chance' | 'points' | 'rank' {
  if (hint.target !== undefined) return 'chance';
  if (hint.estimate && !hint.chances) return 'rank';
  return !hint.estimate || stakesOf(hint).kind === 'points' ? 'points' : 'chance';
}

/** A legal move's own value, in the unit of its hint. */
export function figureOfMove(hint: Hint, direction: Direction): string {
  const [unit, value] = [unitOf(hint), hint.values[direction]!];
  if (unit === 'rank') return coachText.value.rank(rankMoves(hint.values).indexOf(direction) + 1);
  if (unit === 'chance')
    return hint.estimate ? formatChance(hint.chances![direction]!) : formatExactChance(value);
  if (hint.estimate) return formatNumber(value);
  return value.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** How a legal move compares, where its own figure does not show that at a glance. */
export function wordOfMove(board: Board, hint: Hint, direction: Direction): string | undefined {
  const { kind } = stakesOf(hint);
  const isTold = hint.target === undefined && (kind === 'safe' || kind === 'points');
  return isTold ? labelOfMove(board, hint, direction) : undefined;
}

/** The two decimals never round a chance to 0% or 100%. */
function formatExactChance(chance: number): string {
  const least = LEAST_SHOWN_EXACT_CHANCE;
  if (chance === 0 || chance === 1) return formatPercent(chance);
  if (chance < least) return `<${formatPercent(least, 2)}`;
  return chance > 1 - least ? `>${formatPercent(1 - least, 2)}` : formatPercent(chance, 2);
}

/** What a legal move gave up against the best, in a sentence. */
export function describePlayed(hint: Hint, played: Direction): string {
  const text = coachText.value.played;
  const [move, best] = [shellText.value.directions[played], shellText.value.directions[hint.best!]];
  const [unit, { kind }, loss] = [unitOf(hint), stakesOf(hint), shortfall(hint.values, played)];
  if (kind === 'forced') return text.forced(move);
  if (unit === 'rank') return played === hint.best ? text.preferred(move) : text.notPreferred(move, best);
  if (played === hint.best) return text.best(move);
  if (loss < LEAST_SHOWN_LOSS || kind === 'close') return text.asGood(move, best);
  const [before, after] = [figureOfMove(hint, hint.best!), figureOfMove(hint, played)];
  if (unit === 'points' || kind === 'safe' || before === after)
    return text.lostPoints(move, best, formatLoss(loss));
  return text.lostChance(move, best, hint.target ?? hint.goal!, after, before);
}
