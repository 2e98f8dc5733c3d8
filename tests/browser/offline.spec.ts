import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveBuild } from '../../testbed/serve-build.ts';
import {
  after,
  button,
  CLASSIC,
  expect,
  expectBoard,
  holdLongTimers,
  play,
  playLink,
  press,
  test,
} from './harness.ts';
import { reviewOwnGame, SCREENS, tour, VISITS } from './screens.ts';

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

const keptNetworks = (page) =>
  page.evaluate(async () => (await (await caches.open('tilefold-coach')).keys()).map(({ url }) => url));

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

test.describe('with a server of its own', () => {
  let server = { url: '', close() {} };
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    baseURL: async ({}, use) => {
      server = await serveBuild();
      await use(server.url);
    },
  });

  test('the app can be installed, and every screen works once the server has gone', async ({
    page,
    context,
  }) => {
    test.slow();
    await holdLongTimers(page);
    await play(page);
    await controlled(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // Test profiles are private ones, in which nothing installs.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    // Each size fetches its own network.
    await SCREENS['a hint'](page);
    await SCREENS['a hint on 3×3'](page);
    server.close();
    await context.setOffline(true);
    await devtools.send('Network.clearBrowserCache');
    await tour(page, Object.values(VISITS).flat());
    await play(page);
    await press(page, 'LU');
    await expectBoard(page, after('LU').board);
  });

  for (const [name, useCoach] of Object.entries({
    'a review': reviewOwnGame,
    'a lesson': SCREENS['an exercise'],
    async 'an earlier release'(page) {
      await page.evaluate(async () =>
        (await caches.open('tilefold-coach')).put('networks/4x4.json?old', new Response('')),
      );
      await page.reload();
    },
  })) {
    test(`hints work offline after the coach was used only in ${name}`, async ({ page, context }) => {
      await play(page);
      await controlled(page);
      await useCoach(page);
      await expect.poll(() => keptNetworks(page)).toEqual([expect.stringMatching(/4x4\.json\?(?!old)/)]);
      server.close();
      await context.setOffline(true);
      await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
      await tour(page, [{ 'a hint': SCREENS['a hint'] }]);
    });
  }

  test('the help links to the licences, and only the address of the game gives the game', async ({
    page,
    context,
  }) => {
    await SCREENS['the help'](page);
    await controlled(page);
    const other = await context.newPage();
    await expect(other.goto('elsewhere')).rejects.toThrow('ERR_HTTP_RESPONSE_CODE_FAILURE');
    server.close();
    await page.goto('?from=chat');
    await button(page, 'How to play').click();
    const opened = context.waitForEvent('page');
    await page.getByRole('link', { name: 'Licences' }).click();
    await expect((await opened).locator('body')).toContainText('Permission is hereby granted');
  });
});

test('from a sub-path, an update is offered, keeps the game and reaches other tabs', async ({
  page,
  context,
}, { outputDir }) => {
  const site = join(outputDir, 'site');
  cpSync('dist/web', join(site, 'my/2048'), { recursive: true });
  const first = await serveBuild(site);
  await page.goto(`${first.url}my/2048/index.html${playLink(CLASSIC)}`);
  await controlled(page);
  await page.getByRole('grid').waitFor();
  await press(page, 'LUR');
  const other = await context.newPage();
  await other.goto(page.url());
  await expectBoard(other, after('LUR').board);
  first.close();

  const edit = (name, from, to) =>
    writeFileSync(
      join(site, 'my/2048', name),
      readFileSync(join(site, 'my/2048', name), 'utf8').replace(from, to),
    );
  edit('index.html', '<body>', '<body data-release="next">');
  edit('sw.js', /(index\.html["`],\s*"?revision"?:\s*["`])/, '$1next');
  const second = await serveBuild(site, Number(new URL(first.url).port));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(other, 'Reload').waitFor();
  await button(page, 'Reload').click();
  for (const tab of [page, other]) {
    await expect(tab.locator('body')).toHaveAttribute('data-release', 'next');
    await expectBoard(tab, after('LUR').board);
  }
  second.close();
});
