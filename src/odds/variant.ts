import { type Board, cellsOf, exponentOf, type Size, sizeOf, toRows } from '../rules/board.ts';
import { symmetriesOf, transpose } from '../rules/symmetry.ts';

/**
 * What a table answers: a shape, its kept tiles and an aim. It is in a standard orientation, and says nothing of
 * the kept tiles' values, so one table serves an endgame in every corner and under any larger tiles.
 */
export interface Variant extends Size {
  /** The same for equal variants only. For a whole board it can name a file: `2x4-score`, `3x3-512`. */
  readonly name: string;
  readonly target: number | undefined;
  /** Whether each cell, in reading order, holds a kept tile. */
  readonly kept: readonly boolean[];
  /** Whether two equal kept tiles are neighbours in a row, so that both moves along it fail. */
  readonly barsRows: boolean;
  readonly barsColumns: boolean;
  /** For each symmetry that leaves the variant as it is, the free cells in the reading order of its image. */
  readonly symmetries: readonly (readonly number[])[];
  /** The exponent that each code stands for. They are equal, unless huge tiles need the gaps closed. */
  readonly exponents: readonly number[];
  readonly codeBits: number;
}

/** A variant, and how one board's cells lie in it. */
export interface Placement {
  readonly variant: Variant;
  /** For each symmetry of the variant, the board's free cells in the variant's reading order. */
  readonly views: readonly (readonly number[])[];
}

/** Where an afterstate is in a table. */
export interface Address {
  /** Of the free cells, with 2^code for a tile. It names the layer. */
  readonly sum: number;
  readonly key: number;
}

/** Tiles of `leastKept` or more are kept. */
export function place(
  board: Board,
  target: number | undefined,
  leastKept: number,
  exponents: readonly number[],
): Placement {
  const tiles = cellsOf(board);
  const isKept = (cell: number): boolean => tiles[cell]! >= leastKept;
  const hasKeptPair = (lines: Board): boolean =>
    lines.some((line) => line.some((cell, index) => isKept(cell) && tiles[cell] === tiles[line[index + 1]!]));
  const patternOf = (view: Board): string =>
    view.map((row) => row.map((cell) => (isKept(cell) ? '#' : '.')).join('')).join('/') +
    (hasKeptPair(view) ? '-' : '') +
    (hasKeptPair(transpose(view)) ? '|' : '');

  const standard = symmetriesOf(toRows([...tiles.keys()], sizeOf(board).columns))
    .filter((view) => view.length <= sizeOf(view).columns)
    .reduce((first, view) => (patternOf(view) < patternOf(first) ? view : first));
  const { rows, columns } = sizeOf(standard);
  const pattern = patternOf(standard);
  const views = symmetriesOf(standard)
    .filter((view) => patternOf(view) === pattern)
    .map((view) => cellsOf(view).filter((cell) => !isKept(cell)));
  const kept = cellsOf(standard).map(isKept);
  const name = [
    kept.includes(true) ? pattern : `${rows}x${columns}`,
    target ?? 'score',
    ...(exponents.some((exponent, code) => exponent !== code) ? exponents : []),
  ].join('-');
  return {
    variant: {
      name,
      rows,
      columns,
      target,
      kept,
      barsRows: hasKeptPair(standard),
      barsColumns: hasKeptPair(transpose(standard)),
      symmetries: views.map((cells) => cells.map((cell) => cellsOf(standard).indexOf(cell))),
      exponents,
      codeBits: 32 - Math.clz32(exponents.length - 1),
    },
    views,
  };
}

/** kernel/odds/key.ts says what a key is. */
export function locate({ variant, views }: Placement, tiles: readonly number[]): Address {
  const codeAt = (cell: number): number => variant.exponents.indexOf(exponentOf(tiles[cell]!));
  const keys = views.map((cells) =>
    cells.slice(1).reduceRight((key, cell) => key * 2 ** variant.codeBits + codeAt(cell), 0),
  );
  const sum = views[0]!.reduce((total, cell) => total + ((1 << codeAt(cell)) & ~1), 0);
  return { sum, key: Math.min(...keys) };
}
