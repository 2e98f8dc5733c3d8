import { isatty } from 'node:tty';
import { english } from '../../base/numbers.ts';
import { Coach } from '../../coach/coach.ts';
import { type Findings, inOrderOfPlay } from '../../coach/review/findings.ts';
import { type Review, review } from '../../coach/review/review.ts';
import {
  describeBalance,
  describeEnding,
  describeLoss,
  describeMistake,
  describeUnluckyTile,
  summarise,
} from '../../coach/review/sentences.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { loadNetwork, oddsHost } from '../../node/coach.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';
import { drawBoard, widthOf } from '../draw.ts';
import { moveName } from '../figures.ts';
import { percentBar, print, StatusLine } from '../io/output.ts';
import { type ReadFlags, readGame } from '../read-game.ts';
import { readSavedReview, saveReview } from '../saved-reviews.ts';
import { readSavedGame } from '../terminal/saves.ts';
import { warnOfCacheFault } from '../watched-hint.ts';

interface ReviewFlags extends ReadFlags {
  readonly game?: number;
  readonly json?: boolean;
}

export async function runReview(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const hasInput = file !== undefined || !isatty(0);
  const { history } =
    flags.game && !hasInput ? readSavedGame(flags.game).game : await readGame(file, flags.game, flags);
  const saved = readSavedReview(history);
  if (flags.json) return print(JSON.stringify(await watchedReview(history, saved)));
  const findings = saved ?? (await watchedReview(history));
  if (findings.moveCount === 0) return print('This game has no moves to review.');
  const [result, ...rest] = summarise(findings);
  const summary = [`Score ${english.whole(findings.score)}. ${result}`, ...rest];
  if (findings.balance) summary.push(describeBalance(findings.balance));
  print([summary.join('\n'), ...describeMoments(history, findings)].join('\n\n'));
}

async function watchedReview(history: History, saved?: Findings): Promise<Review> {
  const status = new StatusLine();
  const control = {
    onProgress: (share: number) => status.show(`${percentBar(share)} reviewing`),
    onTableProgress: (share: number) =>
      status.show(`${percentBar(share)} solving every position of this size, once`),
  };
  const whole = await review(new Coach(loadNetwork, oddsHost), history, control, saved).finally(() =>
    status.clear(),
  );
  warnOfCacheFault();
  const { moves: _moves, grades: _grades, ...findings } = whole;
  if (!saved) saveReview(findings, history);
  return whole;
}

/** The turning points in the order of play, and then the end. */
function describeMoments(history: History, findings: Findings): string[] {
  const replay = new Replay(history);
  const draw = (number: number, moves: readonly Direction[]): string =>
    drawChoice(replay.seek(number - 1).board, moves);
  const points = inOrderOfPlay(findings).map((point) => {
    const { number, played, better, reason } = point;
    const words = describeMistake(reason ?? undefined, played, better);
    return `Move ${english.whole(number)}\n${draw(number, [played, better])}\n${words}\n${describeLoss(point)}`;
  });
  const { ending, turningPoints } = findings;
  if (!ending) return points;
  const { number, played, unluckyTile } = ending;
  const end = [
    `How it ended: move ${english.whole(number)}`,
    !turningPoints.some((point) => point.number === number) && draw(number, [played]),
    describeEnding(ending),
    unluckyTile && describeUnluckyTile(unluckyTile),
  ];
  return [...points, end.filter(Boolean).join('\n')];
}

/** The board, and beside it the results of the played move and of the better one. */
function drawChoice(board: Board, moves: readonly Direction[]): string {
  const results = moves.map((move) => applyMove(board, move).board);
  const width = Math.max(...results.map(widthOf));
  const titles = [
    'Before',
    ...moves.map((move, index) => `${index === 0 ? 'Played' : 'Better'}: ${moveName(move)}`),
  ];
  const drawings = [board, ...results].map((shown) => drawBoard(shown, [], width).split('\n'));
  const columns = drawings.map((lines, index) => [titles[index]!.padEnd(lines[0]!.length), ...lines]);
  return columns[0]!
    .map((_, line) =>
      columns
        .map((column) => column[line])
        .join(' ')
        .trimEnd(),
    )
    .join('\n');
}
