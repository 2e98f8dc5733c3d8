import { playCornerGame } from '../../scripts/sample-games.ts';
import { makeGameCode } from '../../src/game/code.ts';
import { button, CLASSIC, importGames, openGames, play, position, press } from './harness.ts';

const inDialog = (name) => async (page) => {
  await play(page);
  await page.getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor();
};

/** How to reach every screen and state, for the checks that hold on all of them. */
export const SCREENS = {
  'the game': (page) => play(page, position('2 4 8 16/32 64 128 256/512 1024 4096 0')),
  async 'a win'(page) {
    await play(page, position('1024 1024 0/0 0 0'));
    await press(page, 'L');
    await button(page, 'Keep going').waitFor();
  },
  async 'a problem notice'(page) {
    await page.goto('#/play/x');
    await page.getByRole('alert').waitFor();
  },
  'the board chooser': inDialog(/change the size/),
  'the share dialog': inDialog('Share'),
  'the help': inDialog('How to play'),
  async 'an empty Games'(page) {
    await play(page);
    await openGames(page);
  },
  async Games(page) {
    await importGames(page, [playCornerGame(CLASSIC), playCornerGame({ rows: 3, columns: 3, seed: 1 }, 9)]);
    await page.locator('.game-list').waitFor();
  },
  async 'a replay'(page) {
    await page.goto(`#/replay/${makeGameCode(playCornerGame(CLASSIC).toRecord())}`);
    await page.getByRole('slider').waitFor();
  },
};
