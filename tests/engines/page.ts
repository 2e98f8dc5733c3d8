import { expect } from 'vitest';
import { makeGameCode } from '../../src/game/link.ts';

const KEYS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' };

/** What a player does and sees, in terms of any engine's driver. */
export class Page {
  constructor(driver, baseUrl) {
    this.driver = driver;
    this.baseUrl = baseUrl;
  }

  /** Calls a function in the page, where it sees nothing but its arguments. */
  run(script, ...args) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  open(route) {
    return this.driver.open(this.baseUrl + route);
  }

  async play(game) {
    await this.open(`#/play/${makeGameCode(game.toRecord())}`);
    await this.expectBoard(game.board);
  }

  async press(path) {
    for (const letter of path) await this.driver.press(KEYS[letter]);
  }

  /** Clicks the control with this name, once it is enabled, in view and under nothing else. */
  async click(name) {
    let centre = null;
    const locate = async () => (centre = await this.run(centreOfControl, name));
    await expect.poll(locate, { message: `the control "${name}"` }).toBeTruthy();
    await this.driver.click(centre);
  }

  /** Replaces the text of the field with this label. */
  async fill(label, text) {
    await this.click(label);
    await this.run(() => document.activeElement.select());
    await this.driver.type(text);
  }

  /** The texts of the visible elements that match. */
  texts(selector) {
    return this.run(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => element.checkVisibility())
          .map((element) => element.textContent.trim()),
      selector,
    );
  }

  expectText(selector, text) {
    return expect.poll(async () => (await this.texts(selector)).join('\n')).toMatch(text);
  }

  board() {
    return this.run(() =>
      [...document.querySelectorAll('[role=grid] [role=row]')].map((row) =>
        [...row.children].map((cell) => Number(cell.textContent)),
      ),
    );
  }

  expectBoard(board) {
    return expect.poll(() => this.board()).toEqual(board);
  }

  /** The colour of each cell in a screenshot, row by row. */
  async paintedCells() {
    return this.run(coloursOfCells, (await this.driver.screenshot()).toString('base64'));
  }
}

function centreOfControl(name) {
  for (const control of document.querySelectorAll('button, a, input, textarea')) {
    const label = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    const isNamed = control.labels?.length ? label.trim().startsWith(name) : label.trim() === name;
    if (!isNamed || control.disabled) continue;
    control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const box = control.getBoundingClientRect();
    const centre = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    if (control.contains(document.elementFromPoint(centre.x, centre.y))) return centre;
  }
  return null;
}

async function coloursOfCells(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  const context = canvas.getContext('2d');
  context.drawImage(image, 0, 0);
  return [...document.querySelectorAll('[role=gridcell]')].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    // Below the digits, and away from the folded corner.
    return context.getImageData(x + width / 2, y + height * 0.88, 1, 1).data.join();
  });
}
