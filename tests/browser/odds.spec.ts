import { hint } from '../../src/node/index.ts';
import { button, expect, grid, openPosition, openTab, play, press, test } from './harness.ts';

/** A table takes seconds, and much longer on a busy machine. */
const BUILT = { timeout: 100_000 };
const TWO_BY_FOUR = { rows: 2, columns: 4, seed: 7 };
const ENDGAME = '2 0 0 2/0 4 8 16/128 256 512 1024/16384 8192 4096 2048';

const note = (page) => page.locator('.hint-note');
const odds = (page) => page.locator('.analysis');
const figures = (page) => odds(page).locator('.move strong');

async function openOdds(page, board, aim) {
  await openPosition(page, board);
  await page.getByRole('combobox').selectOption(aim);
}

function storedEntries(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('tilefold-odds'));
    const names = await result(database.transaction('entries').objectStore('entries').getAllKeys());
    database.close();
    return names;
  });
}

/** Takes a table's lock, as a tab that is building it does. Work on it then waits as long as the page lives. */
async function holdTable(page, table) {
  await page.evaluate(
    (name) =>
      new Promise((held) => {
        navigator.locks.request(name, () => new Promise(() => held(undefined)));
      }),
    `tilefold-odds/${table}`,
  );
}

function networksFetched(context) {
  const fetched = [];
  context.on('request', (request) => request.url().includes('/networks/') && fetched.push(request.url()));
  return fetched;
}

test('hints on 2×4 are exact, from a table that is kept, and that Settings removes', async ({
  page,
  context,
}) => {
  test.slow();
  const fetched = networksFetched(context);
  await play(page, TWO_BY_FOUR);
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('Exact:', BUILT);
  expect(await storedEntries(page)).toContain('2x4-score/index');

  const other = await openTab(context);
  await openOdds(other, '2 0 0 0/0 0 0 2', 'Exact points to come');
  // A new game scores 2,641.87 on average, and its first move matters little.
  await expect(odds(other).locator('.best strong')).toHaveText(/2,64\d\.\d$/);
  expect(fetched).toEqual([]);

  await button(page, 'Settings').click();
  await expect(page.getByText('25 MB on this device')).toBeVisible();
  await button(page, 'Remove').click();
  await expect(page.getByText('None on this device')).toBeVisible();
  await expect(button(other, 'Calculate')).toBeVisible();
  expect(await storedEntries(page)).toEqual([]);
});

test('long work shows its progress and can be cancelled, and play goes on meanwhile', async ({
  page,
  context,
}) => {
  const fetched = networksFetched(context);
  await play(page, { rows: 3, columns: 3, seed: 7 });
  for (const table of ['3x3-score', '2x4-score']) await holdTable(page, table);
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('Any of these is safe.');
  expect(fetched).toEqual([expect.stringContaining('/3x3.json')]);
  await button(page, 'Get exact hints…').click();
  await expect(page.getByRole('dialog').getByText('230 MB')).toHaveCSS('text-align', 'start');
  await button(page, 'Build the table').click();
  await expect(page.getByRole('dialog')).toContainText('Waiting for another tab');
  await page.keyboard.press('Escape');
  await press(page, 'L');
  await button(page, 'Hint').click();
  await button(page, 'Building the table: 0%').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Build the table')).toBeVisible();
  await page.keyboard.press('Escape');

  const other = await openTab(context);
  await openOdds(other, '2 0 0 0/0 0 0 2', 'Exact points to come');
  await button(other, 'Calculate').click();
  await expect(odds(other).getByRole('progressbar')).toBeVisible();
  await odds(other).getByRole('button', { name: 'Cancel' }).click();
  await expect(button(other, 'Calculate')).toBeVisible();

  await play(other, TWO_BY_FOUR);
  await button(other, 'Hint').click();
  await other.locator('.hint-progress', { hasText: '0%' }).getByRole('button', { name: 'Cancel' }).click();
  await expect(note(other)).toContainText('unsure');
  expect(await storedEntries(page)).toEqual([]);
});

test('a large table answers once it is agreed to, also after a reload', async ({ page }) => {
  test.slow();
  await openOdds(page, '2 0 0/0 0 0/0 0 2', 'Exact chance of 512');
  await button(page, 'Build the table').click();
  await expect(odds(page)).toContainText('Exact: the chance of making 512', { timeout: 3 * BUILT.timeout });
  // A new game makes 512 in 73.68%, and its first move matters little.
  await expect(odds(page).locator('.best strong')).toHaveText(/73\.[67]\d%$/);
  const built = await figures(page).allTextContents();
  await page.goto('about:blank');
  await openOdds(page, '2 0 0/0 0 0/0 0 2', 'Exact chance of 512');
  await expect(figures(page)).toHaveText(built);
});

test("an endgame gets the library's chances, in view, or the reason why there are none", async ({ page }) => {
  const { values } = await hint(grid(ENDGAME), { exact: true, target: 128 });
  const percent = (direction) => `${(100 * values[direction]).toFixed(2)}%`;
  await openOdds(page, ENDGAME, 'Exact odds of a tile within reach');
  await expect(figures(page)).toHaveText([percent('L'), '0%', percent('D'), percent('R')]);
  await expect(odds(page).getByText('the tiles of 128 or more stay where they are')).toBeInViewport();

  await page.getByRole('combobox').selectOption('Exact chance of 8192');
  await expect(odds(page)).toContainText('Too many positions can follow');
});
