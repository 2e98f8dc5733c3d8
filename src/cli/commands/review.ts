import { counted, english } from '../../base/numbers.ts';
import { GRADES, luckVerdict } from '../../coach/grades.ts';
import type { Review, ReviewedMove } from '../../coach/review.ts';
import type { Game } from '../../game/game.ts';
import { Replay } from '../../game/replay.ts';
import { coach } from '../coach.ts';
import { drawBoard } from '../draw.ts';
import { alignColumns, moveName } from '../figures.ts';
import { print } from '../io/output.ts';
import { progressBar, StatusLine } from '../io/status-line.ts';
import { readGame } from '../read-game.ts';

const CHART_COLUMNS = 60;
const BARS = '▁▂▃▄▅▆▇█';

interface ReviewFlags {
  readonly game?: number;
  readonly json?: boolean;
}

export async function runReview(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const game = await readGame(file, flags.game);
  const status = new StatusLine();
  const review = await coach
    .review(game.toRecord(), {
      onProgress: ({ done, total }) => status.show(`${progressBar(done, total)} moves`),
    })
    .finally(() => status.clear());
  if (flags.json) return print(JSON.stringify(review));
  if (review.moves.length === 0) return print('This game has no moves to review.');
  print(
    [summarise(review), ...review.costliest.map((number) => showMove(game, review.moves[number - 1]!))].join(
      '\n\n',
    ),
  );
}

function summarise({ score, accuracy, provisional, grades, outlook, cost, luck, moves }: Review): string {
  const skill = accuracy === null ? 'none, since every move was forced' : english.percent(accuracy / 100, 1);
  const gain = `${luck.points < 0 ? 'took' : 'added'} ${english.whole(Math.abs(luck.points))} points`;
  return [
    `Score ${english.whole(score)} in ${counted(moves.length, 'move')}`,
    '',
    `Accuracy: ${skill}${provisional ? ' (provisional: little has been at stake so far)' : ''}`,
    ...alignColumns(GRADES.map((grade) => [grade, english.whole(grades[grade])])),
    '',
    'The outlook is the final score to expect if the coach took over:',
    `  ${drawOutlook([...moves.map((move) => move.outlook), outlook])}`,
    `Skill: the moves lost ${english.whole(cost)} points of it for good.`,
    `Luck:  the new tiles ${gain}, which is ${luckVerdict(luck.deviations)}.`,
  ].join('\n');
}

function drawOutlook(outlooks: readonly number[]): string {
  const columns = Math.min(CHART_COLUMNS, outlooks.length);
  const step = (outlooks.length - 1) / (columns - 1);
  const sampled = Array.from({ length: columns }, (_, column) => outlooks[Math.round(column * step)]!);
  const highest = Math.max(1, ...sampled);
  const bars = sampled.map((outlook) => BARS[Math.round((outlook / highest) * (BARS.length - 1))]);
  return `${english.whole(sampled[0]!)} ${bars.join('')} ${english.whole(sampled.at(-1)!)}`;
}

function showMove(game: Game, { number, played, best, grade, cost, loss }: ReviewedMove): string {
  const { board } = new Replay(game.history).seek(number - 1);
  const verdict = `${grade}, ${english.percent(loss, 1)} of the outlook (${english.whole(cost)} points)`;
  return `Move ${number}: ${verdict}\n${drawBoard(board)}\nPlayed: ${moveName(played)}. Better: ${moveName(best)}.`;
}
