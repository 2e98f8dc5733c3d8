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
