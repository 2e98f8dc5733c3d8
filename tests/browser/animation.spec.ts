import { after, boardOf, choose, expect, KEYS, play, position, press, rush, test } from './harness.ts';

/** The text of the tiles that lie on each cell, which is one number once they are at rest. */
const seenBoard = (page) =>
  page.locator('[role=grid] [role=row]').evaluateAll((rows) => {
    const centreOf = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const tiles = [...document.querySelectorAll('.board .tile')];
    const tilesOn = ([x, y]) =>
      tiles.filter((tile) => Math.hypot(centreOf(tile)[0] - x, centreOf(tile)[1] - y) < 1);
    const textOn = (cell) => tilesOn(centreOf(cell)).map((tile) => tile.textContent);
    return rows.map((row) => [...row.children].map((cell) => Number(textOn(cell).join(' '))));
  });

test("a move's first frame has it saved and its tiles sliding, and changes nothing else", async ({
  page,
}) => {
  await play(page, position('0 2 2/0 0 8/4 0 0'));
  const frame = await page.evaluate(async () => {
    const changes = [];
    new MutationObserver((records) => changes.push(...records)).observe(document.querySelector('main'), {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
    await new Promise(requestAnimationFrame);
    return {
      journal: Object.keys(localStorage).filter((key) => key.includes('/journal/')).length,
      changes: changes.map(({ attributeName, target }) => `${attributeName} of ${target.textContent}`),
      slides: document.getAnimations().map(({ effect }) => effect.target.textContent),
    };
  });
  expect(frame).toEqual({
    journal: 1,
    changes: ['style of 2', 'style of 2', 'style of 8'],
    slides: ['2', '2', '8'],
  });
});

test('after quick moves and undos, the tiles that are seen are those that the cells name', async ({
  page,
}) => {
  const setup = position('2 2 4 4/0 8 0 8/2 0 0 2/0 0 0 0');
  const expectAtRest = async (board) => {
    expect(await boardOf(page)).toEqual(board);
    await expect.poll(() => seenBoard(page)).toEqual(board);
    await expect(page.locator('.board .tile')).toHaveCount(board.flat().filter(Boolean).length);
  };
  await play(page, setup);
  await rush(page, 'LLD');
  await press(page, 'RU');
  await expectAtRest(after('LLDRU', setup).board);
  for (let count = 0; count < 4; count++) await page.keyboard.press('Control+z');
  await expectAtRest(after('L', setup).board);

  // A move in every frame, so that each interrupts the slides of the last.
  const path = 'LDRDLURDLDRULLDRDDUR';
  await page.evaluate(
    async (keys) => {
      for (const key of keys) {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
    },
    Array.from(path, (letter) => KEYS[letter]),
  );
  await expectAtRest(after(`L${path}`, setup).board);
});

test('an undo slides both halves of a merged tile back', async ({ page }) => {
  const setup = position('0 64 64/0 0 0');
  await play(page, setup);
  await press(page, 'L');
  await expect.poll(() => seenBoard(page)).toEqual(after('L', setup).board);
  const slides = await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true, bubbles: true }));
    const animations = document.querySelector('[role=grid]').getAnimations({ subtree: true });
    return animations.map(({ effect }) => effect.target.textContent);
  });
  expect(slides).toEqual(['64', '64']);
});

test('a tile in flight turns from where it is, also if it is merging', async ({ page }) => {
  for (const row of ['0 0 0 64', '0 0 64 64']) {
    await page.goto('about:blank');
    await play(page, position(`${row}/0 0 0 0/0 0 0 0`));
    const places = await page.evaluate(() => {
      const tile = [...document.querySelectorAll('.board .tile')].at(-1);
      const place = () => [tile.getBoundingClientRect().x, tile.getBoundingClientRect().y];
      const key = (name) =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true }));
      const placeAfter = (ms) => {
        for (const slide of document.getAnimations()) slide.currentTime = slide.effect.getTiming().delay + ms;
        return place();
      };
      const start = place();
      key('ArrowLeft');
      const firstFrame = place();
      const leaving = placeAfter(0);
      const midway = placeAfter(35);
      key('ArrowDown');
      return { start, firstFrame, leaving, midway, turning: placeAfter(0) };
    });
    // Layout snaps to fractions of a pixel, and transforms do not.
    const withinHalfAPixel = (place) => place.map((coordinate) => expect.closeTo(coordinate, 0));
    expect(places.leaving).toEqual(withinHalfAPixel(places.start));
    expect(places.firstFrame[0]).toBeLessThan(places.start[0] - 1);
    expect(places.midway[0]).toBeLessThan(places.firstFrame[0] - 1);
    expect(places.turning).toEqual(withinHalfAPixel(places.midway));
  }
});

test('the animation setting decides how long tiles slide', async ({ page }) => {
  for (const [choice, ms] of Object.entries({ Off: 0, Fast: 50, Normal: 100 })) {
    await play(page, position('0 0 2/0 0 0'));
    await choose(page, 'Animation', choice);
    const slideMs = await page.evaluate(() => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
      const slides = document.querySelector('.board').getAnimations({ subtree: true });
      return Math.max(0, ...slides.map(({ effect }) => effect.getTiming().duration));
    });
    expect(slideMs, choice).toBe(ms);
  }
});
