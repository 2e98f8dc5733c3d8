import { hint } from '../../src/node/index.ts';
import { button, expect, grid, openSolver, openTab, play, position, press, test } from './harness.ts';

/** A table takes seconds, and much longer on a busy machine. */
const BUILT = { timeout: 100_000 };
const TWO_BY_FOUR = { rows: 2, columns: 4, seed: 7 };
const ENDGAME = '2 0 0 2/0 4 8 16/128 256 512 1024/16384 8192 4096 2048';

const note = (page) => page.locator('.hint-note');
const odds = (page) => page.locator('.odds');
const figures = (page) => odds(page).locator('.comparison li');

async function openOdds(page, board, aim) {
  await openSolver(page, board);
  await odds(page).locator('summary').click();
  if (aim) await page.getByRole('combobox', { name: 'Aim' }).selectOption(aim);
}

/** The names of the stored entries of tables. With `damage`, it first changes a byte of each layer. */
function entries(page, damage = false) {
  return page.evaluate(async (damage) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('tilefold-odds'));
    const store = database.transaction('entries', 'readwrite').objectStore('entries');
    const names = await result(store.getAllKeys());
    for (const name of damage ? names.filter((name) => !name.endsWith('/index')) : []) {
      const entry = await result(store.get(name));
      entry.bytes[entry.size >> 1] ^= 1;
      await result(store.put(entry, name));
    }
    database.close();
    return names;
  }, damage);
}

test('hints on 2×4 are exact, from a table that is kept, and that Settings removes', async ({
  page,
  context,
}) => {
  test.slow();
  const fetched = [];
  context.on('request', (request) => request.url().includes('/networks/') && fetched.push(request.url()));
  await play(page, TWO_BY_FOUR);
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('Exact:', BUILT);
  expect(await entries(page)).toContain('2x4-score/index');

  const other = await openTab(context, '#/solver');
  await openOdds(other, '2 0 0 0/0 0 0 2');
  // A new game scores 2,641.87 on average, and its first move matters little.
  await expect(odds(other).locator('.best')).toHaveText(/2,64\d\.\d$/);
  expect(fetched).toEqual([]);

  await button(page, 'Settings').click();
  await expect(page.getByText('18 MB on this device')).toBeVisible();
  await button(page, 'Remove').click();
  await expect(page.getByText('None on this device')).toBeVisible();
  await expect(button(other, 'Calculate')).toBeVisible();
  expect(await entries(page)).toEqual([]);
});

test('a hint that is being solved shows its progress, and Cancel gives an estimate', async ({ page }) => {
  await play(page, TWO_BY_FOUR);
  await button(page, 'Hint').click();
  await page.locator('.hint-progress', { hasText: /\d%/ }).getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('.comparison .best')).toContainText('Best (est.)');
  await expect(note(page)).not.toContainText('Exact');
});

test('the table of 3×3 is only offered, play goes on while it is built, and Cancel leaves nothing', async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) => request.url().includes('/networks/') && fetched.push(request.url()));
  await play(page, { rows: 3, columns: 3, seed: 7 });
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('These figures are estimates.');
  expect(fetched).toEqual([expect.stringContaining('/3x3.json')]);
  await button(page, 'Get exact hints…').click();
  await expect(page.getByRole('dialog')).toContainText('160 MB');
  await expect(page.getByRole('dialog').getByText('160 MB')).toHaveCSS('text-align', 'start');
  await button(page, 'Build the table').click();
  await page.keyboard.press('Escape');

  await press(page, 'L');
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: /^Building the table: \d+%/ }).click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Build the table')).toBeVisible();
  expect(await entries(page)).toEqual([]);
});

test('a late position of 3×3 gets an exact hint with no table', async ({ page }) => {
  await play(page, position('1024 512 256/32 64 128/4 2 0'));
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('Exact:');
});

test('a large table answers once it is agreed to, also after a reload, and is offered again if damaged', async ({
  page,
}) => {
  test.slow();
  await openOdds(page, '2 0 0/0 0 0/0 0 2', 'Chance of 512');
  await button(page, 'Build the table').click();
  await expect(odds(page)).toContainText('Exact: the chance of making 512', { timeout: 3 * BUILT.timeout });
  // A new game makes 512 in 73.68%, and its first move matters little.
  await expect(odds(page).locator('.best')).toHaveText(/73\.[67]\d%$/);
  const built = await figures(page).allTextContents();
  const reopen = async () => {
    await page.goto('about:blank');
    await openOdds(page, '2 0 0/0 0 0/0 0 2', 'Chance of 512');
  };
  await reopen();
  await expect(figures(page)).toHaveText(built);
  await entries(page, true);
  await reopen();
  await expect(button(page, 'Build the table')).toBeVisible();
});

test("an endgame gets the library's chances, in view, and says what they mean", async ({ page }) => {
  const { values } = await hint(grid(ENDGAME), { exact: true, target: 128 });
  const percent = (direction) => `${(100 * values[direction]).toFixed(2)}%`;
  await openOdds(page, ENDGAME);
  await expect(figures(page)).toHaveText([
    `← ${percent('L')}`,
    '↑ 0%',
    `↓ ${percent('D')}`,
    `→ ${percent('R')}`,
  ]);
  await expect(odds(page).getByText('the tiles of 128 or more stay where they are')).toBeInViewport();
});

test('a long question waits to be asked, and can be cancelled', async ({ page }) => {
  await openOdds(page, '2 0 0 0/0 0 0 0/0 0 0 2', 'Chance of 8');
  await expect(figures(page)).toHaveCount(4);
  await page.getByLabel('Paste or drop').fill('2 0 0 0/0 0 0 0/2 256 512 1024');
  await page.getByRole('combobox', { name: 'Aim' }).selectOption('Chance of 256');
  await button(page, 'Calculate').click();
  await expect(odds(page).getByRole('progressbar')).toBeVisible();
  await odds(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(button(page, 'Calculate')).toBeVisible();
});

test('a question with no exact answer is refused with its reason', async ({ page }) => {
  await openOdds(page, ENDGAME, 'Chance of 8192');
  await expect(odds(page)).toContainText('Too many positions can follow');
  await page.getByLabel('Paste or drop').fill('2 0 0 0 0/0 0 0 0 2');
  await expect(odds(page)).toContainText('no exact odds at this size');
});
