// Plays a game, and sets what the coach said before each move beside what came of it. Results are given less the luck of the
// new tiles, which is what each tile changed against the mean of all that could have come. Luck has a mean of 0, so that adds
// no bias.
import type { Coach } from '../src/coach/coach.ts';
import type { Game } from '../src/game/game.ts';
import { NEW_TILES } from '../src/game/history.ts';
import { type Board, cellsOf, largestTile, sizeOf, toRows } from '../src/rules/board.ts';
import { applyMove } from '../src/rules/move.ts';

export interface Forecast {
  readonly board: Board;
  readonly goal: number;
  readonly chance: number;
  readonly points: number;
  /** How long the coach thought. */
  readonly ms: number;
  made: number;
  scored: number;
}

export interface Trial {
  readonly coach: Coach;
  /** A coach of its own, so that weighing the luck does none of the player's thinking. */
  readonly judge: Coach;
  readonly ms: number;
  /** Whether a game stops at its first goal. */
  readonly stopsAtGoal: boolean;
}

/** How much better a board is than the mean of those that its afterstate could have become. */
async function luckOf(
  { judge, ms }: Trial,
  afterstate: Board,
  board: Board,
): Promise<{ points: number; chance: number }> {
  const cells = cellsOf(afterstate);
  const vacancies = [...cells.keys()].filter((cell) => !cells[cell]);
  // A crowded board has most of the luck, and is the cheapest to search.
  const depth = Math.max(0, Math.min(4 - vacancies.length, 2)) + (ms >= 10 ? 2 : 0);
  const luck = { points: 0, chance: 0 };
  for (const cell of vacancies) {
    for (const { tile, chance } of NEW_TILES) {
      const dealt = toRows(cells.with(cell, tile), sizeOf(board).columns);
      const { best, values, chances } = await judge.hint(dealt, { depth });
      if (!best) continue;
      const weight = Number(cellsOf(board)[cell] === tile) - chance / vacancies.length;
      luck.points += weight * values[best]!;
      luck.chance += weight * (chances?.[best] ?? 0);
    }
  }
  return luck;
}

export async function playWithForecasts(game: Game, trial: Trial): Promise<Forecast[]> {
  const firstLargest = largestTile(game.board);
  const forecasts: Forecast[] = [];
  while (!game.over && !(trial.stopsAtGoal && largestTile(game.board) > firstLargest)) {
    const { board } = game;
    const began = performance.now();
    const { best, values, chances } = await trial.coach.hint(board, { ms: trial.ms });
    const ms = performance.now() - began;
    const goal = 2 * largestTile(board);
    const { board: afterstate, score } = applyMove(board, best!);
    game.move(best!);
    const luck = await luckOf(trial, afterstate, game.board);
    forecasts.push({
      board,
      goal,
      chance: chances?.[best!] ?? Number.NaN,
      points: values[best!]!,
      ms,
      made: largestTile(game.board) >= goal ? 1 : -luck.chance,
      scored: score - luck.points,
    });
  }
  // Each move has only its own part so far.
  for (let index = forecasts.length - 2; index >= 0; index--) {
    const [forecast, next] = [forecasts[index]!, forecasts[index + 1]!];
    forecast.scored += next.scored;
    if (next.goal === forecast.goal) forecast.made += next.made;
  }
  return forecasts;
}
