import { InputError } from '../base/errors.ts';
import { quote } from '../base/text.ts';
import { isGameSize, MAX_GAME_SIDE, MIN_GAME_SIDE } from '../game/history.ts';
import type { Size } from '../rules/board.ts';

export function parseSize(text: string): Size {
  const [, rows, columns = rows] = /^(\d+)(?:[x×*](\d+))?$/i.exec(text) ?? [];
  const size = { rows: Number(rows), columns: Number(columns) };
  if (isGameSize(size)) return size;
  throw new InputError(
    `--size ${quote(text)} is not a size: use rows x columns, each from ${MIN_GAME_SIDE} to ${MAX_GAME_SIDE}, such as 4x4`,
  );
}
