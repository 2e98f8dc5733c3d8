import { expect, test, vi } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { never, newBrowser } from '../../../tests/device.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { ExercisePlay } from './exercise-play.ts';
import { runsOf } from './runs.ts';

const board = grid('4 0 0/4 0 0/0 2 0');
const measure = { kind: 'exact', target: 64 };
const task = () => ({ start: board, measure, target: 64, formation: '3x3' });
const SHARES = { L: 1, U: 0.99, R: 0.5, D: 1 };

/** Right is always a mistake, and Up a slight loss. */
const assess = async (exercise) => ({
  unit: { kind: 'chance', goal: 64 },
  estimate: false,
  best: 'L',
  moves: Object.fromEntries(
    legalMoves(exercise.board).map((move) => [
      move,
      { value: SHARES[move], share: SHARES[move], isMistake: move === 'R' },
    ]),
  ),
});

const answered = (play) => vi.waitUntil(() => play.reply.value.state !== 'waiting', { interval: 1 });

async function open(tab, source, judge = assess) {
  const play = new ExercisePlay({ name: 'one', board, task, ...source }, tab, judge);
  const leave = play.open();
  await answered(play);
  return Object.assign(play, { leave });
}

const stored = ({ session }) => ({
  runs: runsOf(session),
  underWay: () => runsOf(session).known.find(({ result }) => !result),
});

test('a question takes one legal move with no new tile, and keeps it through a reload but not a return', async () => {
  const tab = await newBrowser().openTab();
  const source = { board: grid('2 2/0 0'), question: { board: grid('2 2/0 0'), measure }, onAnswer: vi.fn() };
  const play = await open(tab, source);
  for (const move of 'URL') play.move(move);
  expect(play.frame.value).toMatchObject({ board: grid('0 4/0 0'), played: { direction: 'R' } });
  expect((await open(tab, source)).stoppedAt).toBe('R');
  play.undo();
  expect(play.frame.value).toMatchObject({ board: source.board, rewound: { direction: 'R' } });
  play.move('L');
  expect(source.onAnswer.mock.calls).toEqual([[false], [true]]);
  play.leave();
  expect((await open(tab, source)).stoppedAt).toBeUndefined();
});

test('a question is played out as a run', async () => {
  const play = await open(await newBrowser().openTab(), { question: { board, measure } });
  play.move('L');
  play.begin();
  await answered(play);
  play.move('U');
  expect(play.run.value).toMatchObject({ start: board, moves: 'U', accuracy: 0.99 });
  expect(play.last.value.move).toBe('U');
});

test('a mistake stops a run until a button is pressed, and counts even after a reload and a retry', async () => {
  const tab = await newBrowser().openTab();
  const first = await open(tab);
  for (const move of 'RL') first.move(move);
  const play = await open(tab);
  expect(play.stoppedAt).toBe('R');
  expect(play.frame.value.board).toEqual(applyMove(board, 'R').board);
  play.choose('L');
  expect(play.run.value).toMatchObject({ moves: 'L', accuracy: 0.5, stopped: false });
  expect(play.frame.value.played.spawn).toBeDefined();
});

test('a mistake that stands brings its tile, once', async () => {
  const play = await open(await newBrowser().openTab());
  play.move('R');
  play.playOn();
  play.playOn();
  expect(play.run.value).toMatchObject({ moves: 'R', accuracy: 0.5 });
});

test('one move that comes before its assessment is made when that comes', async () => {
  const play = await open(await newBrowser().openTab());
  play.move('U');
  const next = legalMoves(play.frame.value.board).find((move) => move !== 'R');
  for (const move of [next, next, next]) play.move(move);
  await answered(play);
  expect(play.run.value.moves).toBe(`U${next}`);
});

test('a run is stored from its first move, follows another tab, and is given up for a new one', async () => {
  const browser = newBrowser();
  const [tab, other] = [await browser.openTab(), await browser.openTab()];
  const play = await open(tab, stored(tab));
  expect(runsOf(tab.session).known).toEqual([]);
  play.move('U');
  await browser.settle();
  await runsOf(other.session).refresh();
  const follower = await open(other, stored(other));
  expect(follower.frame.value.board).toEqual(play.frame.value.board);
  follower.move(legalMoves(play.frame.value.board).find((move) => move !== 'R'));
  await browser.settle();
  expect(play.frame.value.board).toEqual(follower.frame.value.board);
  play.begin();
  play.begin();
  await answered(play);
  expect(play.run.value.moves).toBe('');
  const { runs, games } = await tab.exported();
  expect(runs).toMatchObject([{ result: 'given-up', accuracy: expect.any(Number) }]);
  expect(games).toEqual([]);
});

test('a table shows its progress, and leaving stops it', async () => {
  const source = { name: 'one', board, task: vi.fn(never) };
  const play = new ExercisePlay(source, await newBrowser().openTab(), assess);
  const leave = play.open();
  const [control] = source.task.mock.lastCall;
  control.onProgress(0.25);
  expect(play.progress.value).toBe(0.25);
  leave();
  expect(control.signal.aborted).toBe(true);
});

test('a coach that fails can be asked again', async () => {
  const judge = vi.fn(assess).mockRejectedValueOnce(new Error('offline'));
  const play = await open(await newBrowser().openTab(), {}, judge);
  play.reply.value.retry();
  await answered(play);
  expect(play.assessment.best).toBe('L');
});
