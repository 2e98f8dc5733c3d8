import { expect, test } from 'vitest';
import { loadShipped } from '../../../testbed/networks.ts';
import { ScriptedPlayer } from '../../../testbed/scripted-players.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { Coach } from '../../coach/coach.ts';
import { findingsOf } from '../../coach/review/review.ts';
import { Replay } from '../../game/replay.ts';
import { Notices } from '../ui/notices.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { Exercise, feedbackOn, withKnownMistake } from './exercise.ts';

await loadScreenTexts();

const sound = { chance: 0.8, isMistake: false };
const pull = {
  chance: 0.3,
  isMistake: true,
  reason: { kind: 'leaves-corner', tile: 1024, blocker: 0, emptyCells: 2 },
};
const PULL_SENTENCE = 'Right lifts 1024 off its corner, and a new tile lands there 1 time in 2.';
const assessed = (moves) => ({ goal: 2048, best: 'L', moves: { L: sound, ...moves } });

test('an exercise takes one legal move, with no new tile, until it is tried again', () => {
  const [board, notices] = [grid('2 2/0 0'), new Notices()];
  const exercise = new Exercise(board, notices);
  exercise.move('U');
  expect(exercise.answer.value).toBeUndefined();
  expect(notices.announcement.value.text).not.toBe('');
  for (const move of 'RRL') exercise.move(move);
  expect(exercise.frame.value).toMatchObject({ board: grid('0 4/0 0'), played: { direction: 'R' } });
  exercise.retry();
  expect(exercise.frame.value).toEqual({ board });
  exercise.move('L');
  expect(exercise.answer.value.direction).toBe('L');
});

test.each([
  ['a mistake', 'R', { R: pull }, false, PULL_SENTENCE],
  ['the best move', 'L', { R: pull }, true, `You avoided this: ${PULL_SENTENCE}`],
  ['another sound move', 'U', { R: pull, U: sound }, true, `You avoided this: ${PULL_SENTENCE}`],
  ['a mistake with no reason', 'D', { R: pull, D: { isMistake: true } }, false, 'Left is better than Down.'],
  ['one of equal moves', 'R', { R: sound }, true, 'No move here is clearly worse than another.'],
])('%s gets its feedback', (_name, answer, moves, isRight, explanation) => {
  expect(feedbackOn(answer, 'R', assessed(moves))).toEqual({ isRight, explanation });
});

test('a known mistake stays one where it misses the bar, unless it comes out as the best move', () => {
  const close = assessed({ R: sound });
  expect(feedbackOn('R', 'R', withKnownMistake(close, 'R')).isRight).toBe(false);
  expect(withKnownMistake(close, 'L')).toBe(close);
});

test("a drill calls each of a review's mistakes one", async () => {
  const { history } = new ScriptedPlayer({ habit: 'steep snake', depth: 1, slips: 20 }).play(3);
  const coach = new Coach(loadShipped);
  const { reviewer } = coach;
  const mistakes = (await findingsOf(coach, history)).turningPoints.filter(({ player }) => player);
  expect(mistakes.length).toBeGreaterThan(1);
  for (const { number, played, player } of mistakes) {
    const assessment = await reviewer.assess(new Replay(history).seek(number - 1).board, player);
    expect(feedbackOn(played, played, withKnownMistake(assessment, played)).isRight).toBe(false);
  }
});
