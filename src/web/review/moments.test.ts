import { describe, expect, test } from 'vitest';
import { playRandomGame } from '../../../testbed/sample-games.ts';
import { Coach } from '../../coach/coach.ts';
import { analyse } from '../../coach/review/analysis.ts';
import { Replay } from '../../game/replay.ts';
import { review as text } from '../../languages/en/review.ts';
import { gradedMoveAt, linesOf, momentsOf, neighboursOf, notesOn } from './moments.ts';

const NOTHING = { turningPoints: [], ending: null, moves: [], outgrew: false };

test('moments are in the order of the game, and a turning point that is the last chance is one', () => {
  const [late, early, ending] = [{ number: 90 }, { number: 30 }, { number: 90 }];
  expect(momentsOf({ turningPoints: [late, early], ending })).toEqual([
    { position: 29, turningPoint: early },
    { position: 89, turningPoint: late, ending },
  ]);
});

test('the arrows visit every moment, also one that the slider has stopped on', () => {
  const moments = momentsOf({ turningPoints: [{ number: 1 }, { number: 30 }], ending: { number: 90 } });
  const [first, second, last] = moments;
  expect(neighboursOf(moments, 0, undefined)).toEqual({ next: first });
  expect(neighboursOf(moments, 0, first)).toEqual({ next: second });
  expect(neighboursOf(moments, 50, undefined)).toEqual({ previous: second, next: last });
  expect(neighboursOf(moments, 89, last)).toEqual({ previous: second });
});

describe('on a board that is solved whole', async () => {
  const { history } = playRandomGame({ rows: 2, columns: 3, seed: 1 });
  const analysis = await analyse(new Coach(), history);
  const [worst] = analysis.turningPoints;
  const position = worst.number - 1;

  test('every move has a grade, with the figures of its turning point', () => {
    expect([...history.moves].map((_, place) => gradedMoveAt(analysis, place).played).join('')).toBe(
      history.moves,
    );
    expect(gradedMoveAt(analysis, history.moves.length)).toBeUndefined();
    expect(gradedMoveAt(analysis, position)).toMatchObject({
      best: worst.better,
      loss: { basis: 'exact', points: worst.points },
    });
    expect(notesOn(analysis, text)).toMatch(/^Every move is graded exactly: .*Points to come are exact/);
  });

  test('both lines start from the same board, and the played one is the game itself', () => {
    const replay = new Replay(history).seek(position);
    const [played, better] = linesOf(history, { position, turningPoint: worst });
    expect(better[0]).toMatchObject({ before: replay.board, direction: worst.better });
    expect(played).toEqual(played.map(() => replay.forward()));
  });

  test('a last chance has a better line only if its move is to blame', () => {
    const firstMoves = (cause) =>
      linesOf(history, { position, ending: { cause, best: worst.better } }).map(([step]) => step.direction);
    expect([firstMoves('tiles'), firstMoves('move')]).toEqual([[worst.played], [worst.played, worst.better]]);
  });
});

test('a move of an endgame is shown by its chances, and only if it has a grade', () => {
  const move = { played: 'L', best: 'U', values: { L: 0.5, U: 0.9 }, goal: 128, kept: 8 };
  const analysis = {
    ...NOTHING,
    moves: [
      { ...move, number: 7, grade: 'blunder' },
      { ...move, number: 8, grade: null },
    ],
  };
  expect(text.loss(gradedMoveAt(analysis, 6).loss)).toBe('Exact chance of the next 128: 90% → 50%.');
  expect([gradedMoveAt(analysis, 0), gradedMoveAt(analysis, 7)]).toEqual([undefined, undefined]);
  expect(notesOn(analysis, text)).toBe(
    `Exact chances grade 1 move of endgames: 1 blunder. ${text.meanings.endgame}`,
  );
});

test('a review with nothing to show has no notes, unless its game outgrew the play-outs', () => {
  expect([notesOn(NOTHING, text), notesOn({ ...NOTHING, outgrew: true }, text)]).toEqual([
    '',
    text.onlyEndgames,
  ]);
});
