import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serveLikePages } from '../../testbed/serve-build.ts';
import { prying } from '../prying.ts';
import { boardOf, button, expect, play, press, submit, test } from './harness.ts';

const PYTHON = readFileSync('tests/fixtures/students/rotating.py', 'utf8');
const JAVASCRIPT = readFileSync('tests/fixtures/solutions/main.js', 'utf8');

const editor = (page) => page.getByLabel('Your solution');

test.describe('on a host like GitHub Pages', () => {
  let site = { url: '', requests: [], close() {} };
  test.use({
    serviceWorkers: 'allow',
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    baseURL: async ({}, use) => {
      site = await serveLikePages();
      await use(site.url);
      site.close();
    },
  });

  test('no file is hidden, and Python comes with the first Submit and then works offline', async ({
    page,
    context,
  }) => {
    expect(readdirSync('dist/web', { recursive: true }).filter((path) => /(^|[\\/])[_.]/.test(path))).toEqual(
      [],
    );
    await page.goto('#/judge');
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    expect(site.requests.filter((path) => /pyodide|python|\.tgz/.test(path))).toEqual([]);

    await context.setOffline(true);
    await expect(await submit(page, PYTHON)).toContainText('Python needs a connection the first time');
    await context.setOffline(false);
    await expect(await submit(page, 'import sys\nif sys\n  pass')).toContainText(/^Compile error.*line 2/s);

    site.close();
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await expect(editor(page)).toHaveValue(/^import sys/);
    await expect(await submit(page, PYTHON)).toContainText(/^Accepted/);
    await expect(
      await submit(page, 'import sys\nall = []\nwhile True: all.append([0] * 10**7)'),
    ).toContainText(/^Memory limit exceeded/);
    await expect(await submit(page, 'import sys\nwhile True: print("x" * 999)')).toContainText(
      'It kept printing',
    );
  });

  test('the command that the page gives judges the file that it saves', async ({ page }, { outputDir }) => {
    await page.goto('#/judge/kattis');
    await editor(page).fill('const answer: number = 2;\nconsole.log(answer);');
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save as main.ts').click(),
    ]);
    mkdirSync(outputDir, { recursive: true });
    await saved.saveAs(join(outputDir, saved.suggestedFilename()));
    const env = {
      ...process.env,
      npm_config_cache: join(outputDir, 'cache'),
      npm_config_noproxy: '127.0.0.1',
    };
    const command = await page.getByRole('textbox', { name: 'The command' }).inputValue();
    await expect(promisify(execFile)(command, { cwd: outputDir, env, shell: true })).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^The output has the wrong form(?!.*tilefold serve)/s),
    });
  });

  test('a solution reaches no stored game, not the page, and no network', async ({ browser }) => {
    // The usual context fails a test on a breach of the policy, which is the aim here.
    const page = await (await browser.newContext({ baseURL: site.url })).newPage();
    await play(page);
    await press(page, 'LU');
    await page.goto('#/judge');
    await page.evaluate(async () => {
      await caches.open('tilefold-coach');
      window.heard = [];
      window.channel = new BroadcastChannel('tilefold');
      for (const target of [window, window.channel])
        target.addEventListener('message', ({ data }) => data === 'saved' || window.heard.push(data));
    });
    await expect(await submit(page, prying(site.url))).toContainText('Reached: nothing');
    expect(await page.evaluate(() => window.heard)).toEqual([]);
    expect(site.requests.filter((path) => path.includes('prying'))).toEqual([]);
    await page.context().close();
  });
});

test('a wrong answer shows its path, opens in the solver, and is still there on return', async ({ page }) => {
  await page.goto('#/solver');
  await page.getByRole('link', { name: 'Judge my code' }).click();
  const verdict = await submit(page, JAVASCRIPT.replace('MOVES = 5', 'MOVES = 4'));
  await expect(verdict).toContainText(/^Wrong answer.*The search makes too few moves/s);
  await expect(verdict.getByRole('table')).toHaveCount(6);
  const [, ...rows] = (await verdict.locator('pre').first().textContent()).split('\n');
  await verdict.getByRole('link').click();
  await expect.poll(() => boardOf(page)).toEqual(rows.map((row) => row.split(' ').map(Number)));
  await page.goBack();
  await expect(verdict).toContainText('Wrong answer');
});

test('a hang and a full heap are stopped, Cancel works, and so does the next Submit', async ({ page }) => {
  await page.goto('#/judge');
  await expect(await submit(page, 'let n;\nfor (;;);')).toContainText(/^Time limit exceeded/);
  await expect(await submit(page, 'const all = [];\nfor (;;) all.push(Array(1e6).fill(0.5));')).toContainText(
    /^Memory limit exceeded/,
  );
  await editor(page).fill('let n;\nfor (;;);');
  await button(page, 'Submit').dblclick();
  await button(page, 'Cancel').press('Enter');
  await expect(button(page, 'Submit')).toBeFocused();
  await expect(page.locator('iframe, .judged')).toHaveCount(0);
  await expect(await submit(page, 'const board = [];\nboard[0][0] = 2;')).toContainText('TypeError');
  await button(page, 'Go to line 2').click();
  expect(await editor(page).evaluate((area) => area.value.slice(area.selectionStart))).toBe(
    'board[0][0] = 2;',
  );
});

test('the editor has every key and traps none, and a dropped file can be taken back', async ({ page }) => {
  await play(page);
  await page.goto('#/judge');
  await button(page, 'Open a file').press('Tab');
  await page.keyboard.type('def wasd(hjkl):\nreturn\n');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('tr');
  const typed = 'def wasd(hjkl):\n    return\ntr';
  await expect(editor(page)).toHaveValue(typed);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Submit')).toBeFocused();

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['#include <iostream>\r\n'], 'a.cpp'));
    return data;
  });
  await editor(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('textbox', { name: 'The command' })).toHaveValue(/ main\.cpp$/);
  await button(page, 'Bring it back').click();
  await expect(editor(page)).toHaveValue(typed);
  await expect(page.getByLabel('Language')).toHaveValue('python');
});
