import { expect, test } from 'vitest';
import { newBrowser } from '../../../tests/device.ts';

/** The device's clock also gains a millisecond whenever it is read. */
const inSeconds = (ms) => Math.round(ms / 1000);

async function watching() {
  const browser = newBrowser();
  const tab = await browser.openTab();
  tab.session.start({ rows: 4, columns: 4, seed: 7 });
  tab.session.moveClock.setInView(true);
  return { tab, clock: tab.session.moveClock, pass: (seconds) => browser.wait(1000 * seconds) };
}

test('each move is stored with its time, less the time out of view', async () => {
  const { tab, clock, pass } = await watching();
  pass(100);
  await tab.play('L');
  pass(2);
  await tab.play('U');
  pass(1);
  clock.setInView(false);
  pass(100);
  clock.setInView(true);
  pass(2);
  await tab.play('R');
  expect((await tab.reload()).session.game.history.times.map(inSeconds)).toEqual([0, 2, 3]);
});

test('the clock starts with the first move, and keeps its reading while the page is closed', async () => {
  const { tab, clock, pass } = await watching();
  pass(30);
  expect(clock.readingMs).toBe(0);
  await tab.play('L');
  pass(65);
  clock.setInView(false);
  pass(600);
  expect(inSeconds((await tab.reload()).session.moveClock.readingMs)).toBe(65);
});
