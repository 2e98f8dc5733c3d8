// The tiles' colours, as they are seen with full colour vision and with each kind of cone missing.
import { readFileSync } from 'node:fs';
import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lab65,
  wcagContrast,
} from 'culori';
import { describe, expect, test } from 'vitest';

const TILES = readFileSync('src/web/board/tiles.css', 'utf8');
const THEME = readFileSync('src/web/ui/theme.css', 'utf8');

const CLASSIC = readFileSync('src/web/ui/classic-theme.css', 'utf8');

const VISIONS = {
  'full colour vision': (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/**
 * `least` is the difference between any two tiles, with full colour vision and without, in CIEDE2000, where about 2 is
 * just noticeable side by side. The classic colours are all warm, and cannot lie as far apart.
 */
const THEMES = {
  light: { tiles: TILES, page: THEME, side: 0, least: [11, 9] },
  dark: { tiles: TILES, page: THEME, side: -1, least: [11, 9] },
  classic: { tiles: CLASSIC, page: CLASSIC, side: 0, least: [9, 5] },
};
/** In CIELAB's lightness, from 0 to 100. */
const LEAST_STEP = 5;

const difference = differenceCiede2000();
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

const runs = (way) => [
  ['2 to 256', range(1, 8), way],
  ['512 to 2048', range(9, 11), 1],
  ['4096 and beyond', range(12, 18), 1],
];
const RUNS = { light: runs(-1), dark: runs(1), classic: [['4 to 64', range(2, 6), -1]] };

const colourIn = (declaration, side) => declaration.match(/#\w+/g).at(side);

function coloursOf({ tiles, side }, exponent) {
  const [, fill, text] = tiles.match(new RegExp(`\\.fill-${exponent} {\\s+background:(.*)\\s+color:(.*)`));
  return { fill: colourIn(fill, side), text: colourIn(text, side) };
}

describe.each(Object.entries(THEMES))('in the %s theme', (name, theme) => {
  test('every number can be read', () => {
    for (const exponent of range(1, 18)) {
      const { fill, text } = coloursOf(theme, exponent);
      expect(wcagContrast(fill, text), `${2 ** exponent}`).toBeGreaterThanOrEqual(4.5);
    }
  });

  describe.each(Object.keys(VISIONS))('with %s', (vision) => {
    const seen = (colour) => clampRgb(VISIONS[vision](colour));
    const fill = (exponent) => seen(coloursOf(theme, exponent).fill);

    test.each(RUNS[name])('the lightness of %s moves one way', (_name, exponents, way) => {
      for (const exponent of exponents.slice(1)) {
        const step = lab65(fill(exponent)).l - lab65(fill(exponent - 1)).l;
        expect(way * step, `${2 ** exponent}`).toBeGreaterThan(LEAST_STEP);
      }
    });

    // By the fill alone: a badge or a thumbnail has no rim to speak of.
    test('no tile looks like another, or like an empty cell', () => {
      const least = theme.least[vision === 'full colour vision' ? 0 : 1];
      const well = seen(colourIn(theme.page.match(/--well:.*/)[0], theme.side));
      const colours = [[0, well], ...range(1, 18).map((exponent) => [2 ** exponent, fill(exponent)])];
      const alike = colours.flatMap(([tile, colour], index) =>
        colours
          .slice(index + 1)
          .filter(([, other]) => difference(colour, other) < least)
          .map(([other]) => `${tile} and ${other}`),
      );
      expect(alike).toEqual([]);
    });
  });
});
