import { signal } from '@preact/signals';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { newBrowser } from '../../../tests/device.ts';
import { DIRECTIONS } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';
import { Assistant } from './assistant.ts';
import { Hints } from './client.ts';

const settle = () => new Promise(setImmediate);
const estimate = (best) => ({ best, values: { [best]: 1 }, estimate: true });

/** The coach answers when the test says so. */
async function open({ rows = 4, columns = 4 } = {}) {
  const { session, notices, told, act } = await newBrowser().openTab();
  session.start({ rows, columns, seed: 7 });
  const calls = [];
  const ask = (_method, input, control) =>
    new Promise((resolve, reject) => calls.push({ ...input, ...control, resolve, reject }));
  const hints = new Hints(ask, notices);
  const host = { session, hints, notices, tablesRevision: signal(0), movesPerSecond: signal(Infinity) };
  const onStop = vi.fn();
  const assistant = new Assistant(host, onStop);
  onTestFinished(assistant.stop);
  const answer = (hint) => {
    calls.shift().resolve(hint);
    return settle();
  };
  const legalMove = () =>
    DIRECTIONS.find((direction) => applyMove(session.game.board, direction).moved) ?? null;
  return { ...host, assistant, calls, answer, legalMove, onStop, told, act };
}

describe('a hint', () => {
  test('is announced, marks the game, and lasts until the next move', async () => {
    const { assistant, session, notices, answer, legalMove, onStop } = await open();
    assistant.advise();
    await answer(estimate('L'));
    expect([assistant.hint.value.best, session.game.assisted]).toEqual(['L', true]);
    expect(notices.announcement.value.text).toMatch(/estimate: Left/);
    expect(onStop).not.toHaveBeenCalled();
    session.move(legalMove());
    expect(onStop).toHaveBeenCalledOnce();
  });

  test('that comes after the next move is dropped, but its work is not stopped', async () => {
    const { assistant, session, calls, answer, legalMove } = await open();
    assistant.advise();
    session.move(legalMove());
    expect(calls[0].signal.aborted).toBe(false);
    await answer(estimate('L'));
    expect([assistant.hint.value, session.game.assisted]).toEqual([undefined, false]);
  });

  test('gives way to exact values once their table is built, and is then not asked again', async () => {
    const { assistant, tablesRevision, calls, answer } = await open({ rows: 3, columns: 3 });
    assistant.advise();
    await answer(estimate('L'));
    tablesRevision.value++;
    await answer({ ...estimate('R'), estimate: false });
    tablesRevision.value++;
    expect([assistant.hint.value.best, calls]).toEqual(['R', []]);
  });

  test('that fails leaves a complaint, which only a later hint ends', async () => {
    const { assistant, session, hints, calls, answer, told, act } = await open();
    const retry = vi.fn();
    assistant.advise(retry);
    calls.shift().reject(new Error());
    await settle();
    expect([told(), session.game.assisted]).toEqual([expect.stringContaining('could not be loaded'), false]);
    act();
    expect(retry).toHaveBeenCalledOnce();
    hints.get(session.game.board);
    await answer(estimate('L'));
    expect(told()).toBe('');
  });

  test('shows how far its work has come, and Cancel aborts only the hints that are waiting', async () => {
    const { hints, calls, answer } = await open();
    hints.get(grid('2 2'));
    calls[0].onProgress(0.4);
    expect(hints.share.value).toBe(0.4);
    hints.cancel();
    hints.get(grid('4 4'));
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    await answer(estimate('L'));
    expect(hints.share.value).toBeUndefined();
  });
});

describe('autoplay', () => {
  test('ends with the game', async () => {
    const { assistant, session, answer, legalMove, onStop } = await open({ rows: 2, columns: 2 });
    const playing = assistant.autoplay();
    while (legalMove()) await answer(estimate(legalMove()));
    await answer(estimate(null));
    await playing;
    expect([session.game.assisted, onStop.mock.calls.length]).toEqual([true, 1]);
  });

  test.each([
    ['it was stopped', ({ assistant }) => assistant.stop()],
    ['the board has changed', ({ session, legalMove }) => session.move(legalMove())],
  ])('does not play an answer that comes after %s', async (_name, interrupt) => {
    const page = await open();
    const playing = page.assistant.autoplay();
    interrupt(page);
    const path = page.session.game.path();
    await page.answer(estimate(page.legalMove()));
    await playing;
    expect([page.session.game.path(), page.calls]).toEqual([path, []]);
  });
});
