import type { Board } from './board.ts';

export function transpose(board: Board): Board {
  return board[0]!.map((_, column) => board.map((row) => row[column]!));
}

export function mirror(board: Board): Board {
  return board.map((row) => row.toReversed());
}

/** The board's eight symmetries (its rotations and reflections), itself first. */
export function symmetriesOf(board: Board): Board[] {
  return [board, transpose(board)]
    .flatMap((side) => [side, side.toReversed()])
    .flatMap((half) => [half, mirror(half)]);
}

/** The board's four rotations, itself first. */
export function rotationsOf(board: Board): Board[] {
  return symmetriesOf(board).filter((_, place) => [0, 3, 5, 6].includes(place));
}
