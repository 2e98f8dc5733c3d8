import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { direction, grid, seeded } from '../../tests/arbitraries.ts';
import { draw } from '../base/random.ts';
import { exponentOf, tileOf, toRows } from '../rules/board.ts';
import { applyMove } from '../rules/move.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { downgrade } from './bitboard.ts';
import { rankMoves } from './evaluator.ts';
import { ExhaustiveEvaluator } from './exhaustive-evaluator.ts';
import { GeneralEvaluator, guessRemainingScore } from './general-evaluator.ts';
import { countWeights } from './layout.ts';
import { NetworkEvaluator } from './network-evaluator.ts';
import { deepenWithin, Pace } from './time-control.ts';
import { encodeWeights, openWeights } from './weights.ts';

const MOST_POINTS = 50_000;
const RESOLUTION = 256;
const WALL = 15;
const NO_SHORTCUTS = { pruningMargin: Number.POSITIVE_INFINITY, fourDepth: 1 };
const SQUARE = ['012345', '456789', '0124', '45689a'];
const OBLONG = ['0123', '012456', '0145', '12567'];
const VIEWS = [
  { digits: '012344444444444', lateFrom: 2 },
  { digits: '000000011123456', rankedFrom: 10 },
];

/** A network of arbitrary weights, and the same worked out plainly, in points. */
function arbitraryNetwork(rows, columns, tuples) {
  const views = VIEWS.map((view) => ({ ...view, tuples }));
  const weights = new Int16Array(countWeights(views)).map((_, index) => Math.floor(draw(1, index) * 90) - 50);
  const description = { layout: { rows, columns, views }, resolution: RESOLUTION, mostPoints: MOST_POINTS };

  function plain(board) {
    const large = [...new Set(board.flat().map(exponentOf))].filter((exponent) => exponent >= 9);
    const turns = symmetriesOf(board).filter((turn) => turn.length === rows);
    let [sum, start] = [0, 0];
    for (const { digits, rankedFrom = 99, lateFrom } of views) {
      const radix = 1 + Math.max(...digits);
      const ranked = (exponent) =>
        rankedFrom + large.filter((one) => one >= rankedFrom && one < exponent).length;
      const digitOf = (exponent) => Number(digits[exponent < rankedFrom ? exponent : ranked(exponent)]);
      for (const isInUse of lateFrom ? [large.length < lateFrom, large.length >= lateFrom] : [true]) {
        for (const tuple of tuples) {
          const places = Array.from(tuple, (cell) => Number.parseInt(cell, 16));
          for (const turn of isInUse ? turns : []) {
            const read = places.map((place) => digitOf(exponentOf(turn[place >> 2][place & 3])));
            sum += weights[start + Number.parseInt(read.join(''), radix)];
          }
          start += radix ** tuple.length;
        }
      }
    }
    return MOST_POINTS / (1 + Math.exp(-sum / RESOLUTION));
  }
  return { network: openWeights(encodeWeights(description, weights)), plain };
}

const { network, plain: plainNetwork } = arbitraryNetwork(4, 4, SQUARE);

function meanOverNewTiles(board, worth) {
  const cells = board.flat();
  const empties = [...cells.keys()].filter((place) => cells[place] === 0);
  const valueWith = (place, tile) => worth(toRows(cells.with(place, tile), board[0].length));
  return (
    empties.reduce((sum, place) => sum + 0.9 * valueWith(place, 2) + 0.1 * valueWith(place, 4), 0) /
    empties.length
  );
}

const bestOf = (values) => Math.max(0, ...Object.values(values));

function plainExpectimax(board, depth, leaf) {
  const values = {};
  for (const letter of 'LRUD') {
    const { board: next, score, moved } = applyMove(board, letter);
    if (!moved) continue;
    const deeper = (dealt) => bestOf(plainExpectimax(dealt, depth - 1, leaf));
    values[letter] = score + (depth === 0 ? leaf(next) : meanOverNewTiles(next, deeper));
  }
  return values;
}

const closeTo = (values, digits) =>
  Object.fromEntries(
    Object.entries(values).map(([letter, value]) => [letter, expect.closeTo(value, digits)]),
  );

const boards = (rows, columns, exponent) =>
  fc
    .noBias(fc.array(fc.nat(exponent), { minLength: rows * columns, maxLength: rows * columns }))
    .map((cells) => toRows(cells.map(tileOf), columns));

describe('the network evaluator', () => {
  const evaluator = new NetworkEvaluator(network, NO_SHORTCUTS);

  test.each([
    [0, 4, 4, 13, 300, SQUARE],
    [1, 4, 4, 5, 60, SQUARE],
    [2, 4, 4, 10, 15, SQUARE],
    [2, 3, 3, 5, 30, ['012456', '0148']],
    [1, 3, 4, 11, 30, OBLONG],
    [1, 4, 3, 11, 30, OBLONG],
    [2, 2, 4, 6, 30, OBLONG],
    [2, 4, 2, 6, 30, OBLONG],
  ])(
    'at depth %i on %i×%i agrees with a plain expectimax',
    (depth, rows, columns, exponent, runs, tuples) => {
      const { network, plain } = arbitraryNetwork(Math.min(rows, columns), Math.max(rows, columns), tuples);
      const sized = new NetworkEvaluator(network, NO_SHORTCUTS);
      const property = fc.property(boards(rows, columns, exponent), (board) => {
        expect(sized.atDepth(board, depth)).toEqual(closeTo(plainExpectimax(board, depth, plain), 4));
      });
      fc.assert(property, seeded(runs));
    },
  );

  test('looks further with a larger node budget, and keeps near it', () => {
    const board = grid('2 4 8 16/0 2 64 32/0 0 4 128/2 0 0 256');
    const depths = [0, 300, 30_000].map((budget) => {
      const fresh = new NetworkEvaluator(network, NO_SHORTCUTS);
      const { values } = deepenWithin(fresh, board, budget, () => fresh.nodes);
      expect(fresh.nodes).toBeLessThanOrEqual(4 + 10 * budget);
      return [0, 1, 2, 3, 4].find((depth) => evaluator.atDepth(board, depth).L === values.L);
    });
    expect(depths[0]).toBe(0);
    expect(depths[1]).toBeGreaterThan(0);
    expect(depths[2]).toBeGreaterThan(depths[1]);
  });

  test('with its shortcuts, one tile ahead, still agrees with a plain expectimax', () => {
    const usual = new NetworkEvaluator(network);
    const property = fc.property(boards(4, 4, 6), (board) => {
      expect(usual.atDepth(board, 1)).toEqual(closeTo(plainExpectimax(board, 1, plainNetwork), 0));
    });
    fc.assert(property, seeded(30));
  });

  test('keeps the legal moves of tiles of any size', () => {
    const property = fc.property(boards(4, 4, 30), direction, (board, toward) => {
      expect(Math.max(...downgrade(board.flat().map(exponentOf)))).toBeLessThan(WALL);
      expect(evaluator.atDepth(board, 1)[toward] >= 0).toBe(applyMove(board, toward).moved);
    });
    fc.assert(property, seeded(2000));
    const crowded = grid('65536 65536 2 4/8 16 32 64/128 256 512 1024/2048 4096 8192 16384');
    expect(Object.keys(evaluator.atDepth(crowded, 0))).toEqual(['L', 'R']);
  });

  test('halves the tiles above the largest missing value, and only if one is too large', () => {
    expect(downgrade([14, 12, 11, 3, 0])).toEqual([14, 12, 11, 3, 0]);
    expect(downgrade([16, 15, 12, 11, 3, 0])).toEqual([14, 13, 12, 11, 3, 0]);
    expect(downgrade([15, 14, 13, 11, 11])).toEqual([14, 13, 12, 11, 11]);
  });
});

describe('the general evaluator', () => {
  const evaluator = new GeneralEvaluator();

  test.each([
    [2, 4],
    [4, 2],
    [3, 4],
    [1, 7],
  ])('on %i×%i agrees with a plain expectimax', (rows, columns) => {
    const leaf = (board) => guessRemainingScore(board.flat(), columns);
    const property = fc.property(boards(rows, columns, 5), (board) => {
      expect(evaluator.atDepth(board, 2)).toEqual(closeTo(plainExpectimax(board, 2, leaf), 6));
    });
    fc.assert(property, seeded(20));
  });

  test('finds the exact value of 2×2, whatever its budget', () => {
    const exhaustive = new ExhaustiveEvaluator();
    const solved = (board) => bestOf(deepenWithin(exhaustive, board, 0, () => exhaustive.nodes).values);
    const value = meanOverNewTiles(grid('0 0/0 0'), (board) => meanOverNewTiles(board, solved));
    expect(value).toBeCloseTo(66.964149, 6);
  });

  test('answers a 32×32 board within a small node budget', () => {
    const board = toRows([2 ** 30, 2 ** 30, ...new Array(1022).fill(0)], 32);
    const fresh = new GeneralEvaluator();
    const { values } = deepenWithin(fresh, board, 10_000, () => fresh.nodes);
    expect(rankMoves(values)[0]).toMatch(/L|R/);
    expect(fresh.nodes).toBe(3);
  });
});

test.each([0.2, 1, 6])('the pace holds the mean when searches take %f times their budget', (overrun) => {
  const pace = new Pace(2);
  let total = 0;
  for (let move = 0; move < 200_000; move++) {
    // Every tenth move is obvious.
    const spent = move % 10 === 0 ? 0 : overrun * pace.budgetMs;
    pace.record(spent);
    total += spent;
  }
  expect(total / 200_000).toBeCloseTo(2, 1);
});

test('saved time moves the deadline only so far', () => {
  const pace = new Pace(30);
  expect(pace.deadlineMs).toBe(60);
  for (let move = 0; move < 5000; move++) pace.record(0);
  expect(pace.deadlineMs).toBe(240);
});

describe.each([
  ['network', () => new NetworkEvaluator(network, NO_SHORTCUTS), '2 4 8 16/0 2 64 32/0 0 4 128/2 0 0 256'],
  ['general', () => new GeneralEvaluator(), '2 4 8 16 32/64 128 256 4 2/2 4 8 16 32/4 8 2 0 0/2 16 4 0 2'],
])('the deadline of the %s evaluator', (_name, create, rows) => {
  const board = grid(rows);
  const BUDGET = 2000;
  const NODES_BETWEEN_CHECKS = 256;

  test('holds when the same board is asked about again', () => {
    const evaluator = create();
    for (let time = 0; time < 30; time++) {
      const before = evaluator.nodes;
      deepenWithin(evaluator, board, BUDGET, () => evaluator.nodes);
      expect(evaluator.nodes - before).toBeLessThanOrEqual(2 * BUDGET + NODES_BETWEEN_CHECKS);
    }
  });

  test('holds to one tick of a clock that is coarser than the budget', () => {
    const evaluator = create();
    const TICK = 20_000;
    deepenWithin(evaluator, board, BUDGET, () => TICK * Math.floor(evaluator.nodes / TICK));
    expect(evaluator.nodes).toBeLessThanOrEqual(TICK + NODES_BETWEEN_CHECKS);
  });

  test('gives whole iterations only, and leaves nothing of an abandoned one behind', () => {
    const [evaluator, fresh] = [create(), create()];
    const finished = [...evaluator.iterations(board, () => evaluator.nodes > 500)];
    const depth = finished.length;
    expect(finished.at(-1).values).toEqual(fresh.atDepth(board, depth - 1));
    expect(evaluator.atDepth(board, depth)).toEqual(fresh.atDepth(board, depth));
  });
});
