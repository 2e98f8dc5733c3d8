import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { weightsFile } from '../../testbed/networks.ts';
import { direction, grid, seeded } from '../../tests/arbitraries.ts';
import { unpackNetwork } from '../node/coach.ts';
import { largestTile, tileOf, toRows } from '../rules/board.ts';
import { applyMove } from '../rules/move.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { downgrade } from './bitboard.ts';
import { rankMoves } from './evaluator.ts';
import { GeneralEvaluator, guessRemainingScore } from './general-evaluator.ts';
import { NetworkEvaluator } from './network-evaluator.ts';
import { networkFor } from './registry.ts';
import { deepenWithin, Pace } from './time-control.ts';

const NO_SHORTCUTS = { pruningMargin: Number.POSITIVE_INFINITY, fourDepth: 1, rootMargin: 1, haste: 0 };
const network = unpackNetwork(weightsFile('3x4'));
const plainEvaluator = (size) =>
  new NetworkEvaluator(unpackNetwork(weightsFile(networkFor(size))), NO_SHORTCUTS, {
    start: 1,
    mending: 1,
    points: 1,
  });

function meanOverNewTiles(board, worth) {
  const cells = board.flat();
  const empties = [...cells.keys()].filter((place) => cells[place] === 0);
  const valueWith = (place, tile) => worth(toRows(cells.with(place, tile), board[0].length));
  return (
    empties.reduce((sum, place) => sum + 0.9 * valueWith(place, 2) + 0.1 * valueWith(place, 4), 0) /
    empties.length
  );
}

/** Takes `atLeaves`, which gives the outlook at depth 0. The player aims for points. */
function plainExpectimax(board, depth, atLeaves) {
  if (depth === 0) return atLeaves(board);
  const [values, chances] = [{}, {}];
  for (const letter of 'LRUD') {
    const { board: afterstate, moved, score } = applyMove(board, letter);
    if (!moved) continue;
    const meanOf = (figures) =>
      meanOverNewTiles(afterstate, (dealt) => {
        const outlook = plainExpectimax(dealt, depth - 1, atLeaves);
        return outlook[figures]?.[rankMoves(outlook.values)[0]] ?? 0;
      });
    values[letter] = score + meanOf('values');
    chances[letter] = largestTile(afterstate) > largestTile(board) ? 1 : meanOf('chances');
  }
  return { values, chances };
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
  const evaluator = plainEvaluator({ rows: 4, columns: 4 });

  test.each([
    [1, 4, 4, 13, 60],
    [2, 4, 4, 10, 15],
    [2, 3, 3, 5, 30],
    [1, 3, 4, 11, 30],
    [1, 4, 3, 11, 30],
  ])('at depth %i on %i×%i agrees with a plain expectimax', (depth, rows, columns, exponent, runs) => {
    const sized = rows * columns === 16 ? evaluator : plainEvaluator({ rows, columns });
    const property = fc.property(boards(rows, columns, exponent), (board) => {
      const { values, chances } = plainExpectimax(board, depth, (leaf) => sized.atDepth(leaf, 0));
      expect(sized.atDepth(board, depth)).toEqual({
        values: closeTo(values, 4),
        chances: closeTo(chances, 4),
      });
    });
    fc.assert(property, seeded(runs));
  });

  test('its edges raise the figures, and change no move', () => {
    const keen = new NetworkEvaluator(unpackNetwork(weightsFile('4x4')), NO_SHORTCUTS, {
      start: 1.2,
      mending: 1.7,
      points: 1.5,
    });
    const property = fc.property(boards(4, 4, 12), (board) => {
      const [plain, raised] = [evaluator.atDepth(board, 1), keen.atDepth(board, 1)];
      expect(rankMoves(raised.values)).toEqual(rankMoves(plain.values));
      for (const move of rankMoves(plain.values)) {
        expect(raised.values[move]).toBeGreaterThanOrEqual(plain.values[move]);
        expect(raised.chances[move]).toBeGreaterThanOrEqual(plain.chances[move]);
      }
    });
    fc.assert(property, seeded(100));
    const chain = grid('2 0 0 0/0 0 0 0/0 0 0 1024/16384 8192 4096 2048');
    expect(keen.atDepth(chain, 1).chances.U).toBeGreaterThan(evaluator.atDepth(chain, 1).chances.U + 0.01);
  });

  test('values a board alike in every corner', () => {
    const sorted = (board) => Object.values(evaluator.atDepth(board, 0).values).sort((a, b) => a - b);
    const property = fc.property(boards(4, 4, 12), (board) => {
      for (const turn of symmetriesOf(board))
        expect(sorted(turn)).toEqual(sorted(board).map((value) => expect.closeTo(value, 4)));
    });
    fc.assert(property, seeded(100));
  });

  test('looks further with a larger node budget, and keeps near it', () => {
    const board = grid('2 4 0 0/0 2 16 8/2048 1024 256 32');
    const depths = [0, 300, 6000].map((budget) => {
      const fresh = new NetworkEvaluator(network, NO_SHORTCUTS);
      const { values } = deepenWithin(fresh, board, budget, () => fresh.nodes);
      expect(fresh.nodes).toBeLessThanOrEqual(100 + 10 * budget);
      const [best] = rankMoves(values);
      return [0, 1, 2, 3, 4, 5].find((depth) => fresh.atDepth(board, depth).values[best] === values[best]);
    });
    expect(depths[0]).toBe(1);
    expect(depths[1]).toBeGreaterThan(1);
    expect(depths[2]).toBeGreaterThan(depths[1]);
  });

  test('keeps the legal moves of tiles of any size', () => {
    const property = fc.property(boards(4, 4, 30), direction, (board, toward) => {
      expect(evaluator.atDepth(board, 1).values[toward] >= 0).toBe(applyMove(board, toward).moved);
    });
    fc.assert(property, seeded(1000));
    const crowded = grid('65536 65536 2 4/8 16 32 64/128 256 512 1024/2048 4096 8192 16384');
    expect(Object.keys(evaluator.atDepth(crowded, 0).values)).toEqual(['L', 'R']);
  });

  test('halves the tiles above the largest missing value, and only if one is too large', () => {
    expect(downgrade([14, 12, 11, 3, 0], 14)).toEqual([14, 12, 11, 3, 0]);
    expect(downgrade([16, 15, 12, 11, 3, 0], 14)).toEqual([14, 13, 12, 11, 3, 0]);
    expect(downgrade([15, 14, 13, 11, 11], 14)).toEqual([14, 13, 12, 11, 11]);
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
    const leaf = (board) =>
      Object.fromEntries(
        [...'LRUD'].flatMap((letter) => {
          const { board: next, score, moved } = applyMove(board, letter);
          return moved ? [[letter, score + guessRemainingScore(next.flat(), columns)]] : [];
        }),
      );
    const property = fc.property(boards(rows, columns, 5), (board) => {
      expect(evaluator.atDepth(board, 2).values).toEqual(
        closeTo(plainExpectimax(board, 2, (dealt) => ({ values: leaf(dealt) })).values, 6),
      );
    });
    fc.assert(property, seeded(20));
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
  ['network', () => new NetworkEvaluator(network, NO_SHORTCUTS), '2 4 0 0/0 2 16 8/2048 1024 256 32', 1],
  ['general', () => new GeneralEvaluator(), '2 4 8 16 32/64 128 256 4 2/2 4 8 16 32/4 8 2 0 0/2 16 4 0 2', 0],
])('the deadline of the %s evaluator', (_name, create, rows, firstDepth) => {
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
    const depth = firstDepth + finished.length;
    expect(finished.at(-1).values).toEqual(fresh.atDepth(board, depth - 1).values);
    expect(evaluator.atDepth(board, depth)).toEqual(fresh.atDepth(board, depth));
  });
});
