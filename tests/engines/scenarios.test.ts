import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { makeGameCode } from '../../src/game/link.ts';
import { coach } from '../../src/node/coach.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { ScriptedPlayer } from '../../testbed/scripted-players.ts';
import { grid } from '../arbitraries.ts';
import { prying } from '../prying.ts';
import { ENGINES, openPage } from './harness.ts';

const CLASSIC = { rows: 4, columns: 4, seed: 7 };
const PATH = 'LDRDLDRULD';

function after(path) {
  const game = new Game(CLASSIC);
  for (const letter of path) game.move(letter);
  return game;
}

/** Which items are alike, whatever they are. */
const pattern = (items) => items.map((item) => items.indexOf(item));

describe.each(ENGINES)('$name', ({ launch }) => {
  test('keys play by the rules, the moves reach the screen, and Undo takes one back', async () => {
    const page = await openPage(launch);
    await page.play(after(''));
    await page.press(PATH);
    const game = after(PATH);
    await page.expectBoard(game.board);
    await expect.poll(async () => pattern(await page.paintedCells())).toEqual(pattern(game.board.flat()));
    await page.click('Undo');
    await page.click('Undo the move');
    await page.expectBoard(after(game.path(0, game.position - 1)).board);
  });

  test('a game outlasts a reload, and goes on with the same tiles', async () => {
    const page = await openPage(launch);
    await page.play(after(''));
    await page.press(PATH);
    await page.expectBoard(after(PATH).board);
    await page.driver.reload();
    await page.expectBoard(after(PATH).board);
    await page.press('RU');
    await page.expectBoard(after(`${PATH}RU`).board);
    expect(await page.texts('[role=alert]')).toEqual([]);
  });

  test('a hint compares the moves, and its best can be played', async () => {
    const page = await openPage(launch);
    await page.play(after(''));
    await page.click('Hint');
    await page.expectText('.comparison', 'Best');
    const direction = await page.run(() => document.querySelector('.pointer').dataset.direction);
    await page.press(direction);
    await page.expectBoard(after(direction).board);
  });

  test('a finished game is reviewed', async () => {
    const page = await openPage(launch);
    const game = new ScriptedPlayer({ habit: 'steep snake', depth: 1, slips: 20 }).play(3);
    // The same game gets the same review in every engine.
    const [{ number, chance }] = (await coach.review(game.toRecord())).turningPoints;
    await page.open(`#/replay/${makeGameCode(game.toRecord())}/${number}`);
    await page.expectText(
      '.analysis',
      new RegExp(`Move ${number.toLocaleString('en')}[^]*→\\s${Math.round(100 * chance.played) || 1}%`),
    );
    expect(await page.texts('[role=alert]')).toEqual([]);
  });

  test("the solver proves a typed board, and gives the reference's answer", async () => {
    const text = '32 32 64 128/0 32 32 64/2 0 128 4';
    const page = await openPage(launch);
    await page.open('#/solver');
    await page.fill('Paste or drop', text);
    await page.expectBoard(grid(text));
    await expect
      .poll(() => page.texts('.verdict .tile'))
      .toEqual([`${solveByReference(grid(text), 5).maxTile}`]);
    await page.expectText('main', 'Proved');
  });

  test('the Judge page runs Python and JavaScript, in a sandbox', async () => {
    // Firefox reports what goes wrong in the sandbox as the page's own.
    const page = await openPage(launch, { expectedErrors: /\?prying|Reached: nothing|CSP reports/ });
    await page.open('#/judge');
    const submit = async (source, verdict) => {
      await page.click('Your solution');
      await page.run((source) => {
        document.activeElement.select();
        document.execCommand('insertText', false, source);
      }, source);
      await page.click('Submit');
      await page.expectText('.judged', verdict);
    };
    await submit('import sys\nprint(sys.stdin.read()[9999])', /IndexError.*Go to line 2/s);
    await submit('import sys\nprint(open(0).read().split()[1])', /^Wrong answer/);
    await submit('let board;\nconsole.log(board.length);', /TypeError.*Go to line 2/s);
    await page.run(() => void caches.open('tilefold-coach'));
    await submit(prying(page.baseUrl), /Reached: nothing/);
  });

  test('with storage blocked, the player is told, and play and hints go on', async () => {
    const page = await openPage(launch, { blockStorage: true });
    await page.play(after(''));
    await page.press(PATH);
    await page.expectBoard(after(PATH).board);
    await page.expectText('[role=alert]', 'not being saved');
    await page.click('Hint');
    await page.click('Show a hint');
    await page.expectText('.comparison', 'Best');
  });
});
