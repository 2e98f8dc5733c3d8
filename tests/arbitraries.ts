import fc from 'fast-check';

export const seeded = (numRuns) => ({ seed: 2048, numRuns });

export const direction = fc.constantFrom('L', 'R', 'U', 'D');

/** Boards with few distinct values, so that much merges, and with any share of gaps. */
export function boards({ least = 1, most = 6, lowest = 28 } = {}) {
  const side = fc.integer({ min: least, max: most });
  const shape = fc.tuple(
    side,
    side,
    fc.integer({ min: 1, max: lowest }),
    fc.integer({ min: 1, max: 7 }),
    fc.integer({ min: 0, max: 4 }),
  );
  return shape.chain(([rows, columns, base, values, gaps]) => {
    const tile = fc.integer({ min: 0, max: values - 1 }).map((step) => 2 ** Math.min(30, base + step));
    const cell = fc.noBias(
      fc.oneof({ arbitrary: tile, weight: 2 }, { arbitrary: fc.constant(0), weight: gaps }),
    );
    return fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    });
  });
}

/** A board from rows split by slashes. */
export const grid = (text) => text.split('/').map((row) => row.trim().split(/ +/).map(Number));

/** Its tiles sum to a power of two, and it has more positions than the least memory holds. */
export const CRAMPED = grid(
  '28 27 3 19 2 28 14 12 18 24 20 1 22 3 27 5 6 2 24 21 12 10 3 24 20 12 2 9 10 25/1 1 22 14 5 25 25 3 2 15 18 14 14 16 19 20 8 1 18 20 3 26 14 4 16 3 3 10 5 25',
).map((exponents) => exponents.map((exponent) => 2 ** exponent));
