import { isatty } from 'node:tty';
import { counted, english } from '../../base/numbers.ts';
import { hasPlayOuts } from '../../coach/registry.ts';
import { gradesOf } from '../../coach/review/grades.ts';
import { LARGEST_GOAL } from '../../coach/review/play-outs.ts';
import type { Review } from '../../coach/review/review.ts';
import {
  basesOf,
  describeEndgameGrades,
  describeEnding,
  describeExactGrading,
  describeLoss,
  describeMistake,
  describeUnluckyTile,
  MEANINGS,
  NO_MISTAKE,
  ONLY_ENDGAMES,
} from '../../coach/review/sentences.ts';
import type { Game } from '../../game/game.ts';
import { Replay } from '../../game/replay.ts';
import { type Board, largestTile } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';
import { coach } from '../coach.ts';
import { drawBoard, widthOf } from '../draw.ts';
import { moveName } from '../figures.ts';
import { percentBar, print, progressBar, StatusLine } from '../io/output.ts';
import { type ReadFlags, readGame } from '../read-game.ts';
import { readSavedGame } from '../terminal/saves.ts';
import { warnOfCacheFault } from '../watched-hint.ts';

interface ReviewFlags extends ReadFlags {
  readonly game?: number;
  readonly json?: boolean;
}

export async function runReview(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const hasInput = file !== undefined || !isatty(0);
  const game =
    flags.game && !hasInput ? readSavedGame(flags.game).game : await readGame(file, flags.game, flags);
  const status = new StatusLine();
  const review = await coach
    .review(game.toRecord(), {
      onProgress: ({ done, total, table }) =>
        status.show(
          table === undefined
            ? `${progressBar(done, total)} moves`
            : `${percentBar(table)} solving every position of this size, once`,
        ),
    })
    .finally(() => status.clear());
  warnOfCacheFault();
  if (flags.json) return print(JSON.stringify(review));
  if (game.position === 0) return print('This game has no moves to review.');
  print([summarise(game, review), ...describeMoments(game, review)].join('\n\n'));
}

function summarise(game: Game, review: Review): string {
  const { turningPoints, moves, balance } = review;
  const largest = largestTile(game.board);
  const count = turningPoints.length;
  const isPlayedOut = hasPlayOuts(game.setup);
  const grades = gradesOf(moves);
  return [
    `Score ${english.whole(game.score)} in ${counted(game.position, 'move')}, with ${largest} as the largest tile.`,
    balance ? describeExactGrading(grades, balance) : grades.length > 0 && describeEndgameGrades(grades),
    count > 0
      ? `${counted(count, 'turning point')}${count > 1 ? ', the worst first' : ''}.`
      : NO_MISTAKE[isPlayedOut ? 'play-outs' : balance ? 'exact' : 'estimate'],
    ...basesOf(review).map((basis) => MEANINGS[basis]),
    isPlayedOut && largest >= LARGEST_GOAL && ONLY_ENDGAMES,
  ]
    .filter(Boolean)
    .join('\n');
}

function describeMoments(game: Game, { turningPoints, ending }: Review): string[] {
  const replay = new Replay(game.history);
  const draw = (number: number, moves: readonly Direction[]): string =>
    drawChoice(replay.seek(number - 1).board, moves);
  const points = turningPoints.map((point) => {
    const { number, played, better, reason } = point;
    const words = reason?.message ?? describeMistake(undefined, played, better);
    return `Move ${number}\n${draw(number, [played, better])}\n${words} ${describeLoss(point)}`;
  });
  if (!ending) return points;
  const { number, played, best, cause, unluckyTile } = ending;
  const isDrawn = turningPoints.some((point) => point.number === number);
  const drawing = isDrawn ? [] : [draw(number, cause === 'move' ? [played, best] : [played])];
  const end = [`How it ended: the last chance was at move ${number}`, ...drawing, describeEnding(ending)];
  if (unluckyTile) end.push(describeUnluckyTile(unluckyTile));
  return [...points, end.join('\n')];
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
