import { english } from '../../base/numbers.ts';
import { localDay } from '../../base/time.ts';
import type { Game } from '../../game/game.ts';
import { largestTile } from '../../rules/board.ts';
import { alignColumns, gameTime } from '../figures.ts';
import { print } from '../io/output.ts';
import { readSavedGames, type SavedGame } from '../terminal/saves.ts';

const HEADINGS = ['Game', 'Size', 'Score', 'Largest', 'Moves', 'Time', 'Saved'];

export function runGames(): void {
  const games = Array.from(readSavedGames(), (saved, index) => ({
    cells: cellsOf(saved.game, index),
    marks: marksOf(saved),
  }));
  if (games.length === 0) {
    print('There are no games yet. "tilefold play" starts one, and "tilefold import" brings some in.');
    return;
  }
  const [headings, ...rows] = alignColumns([HEADINGS, ...games.map(({ cells }) => cells)]);
  const lines = games.map(({ marks }, index) => `${rows[index]}  ${marks}`.trimEnd());
  print([headings, ...lines].join('\n'));
  print('\n"tilefold review", "play" and "export" each take --game N.');
}

function cellsOf(game: Game, index: number): string[] {
  const { setup, score, board, position } = game;
  return [
    String(index + 1),
    `${setup.rows}×${setup.columns}`,
    english.whole(score),
    String(largestTile(board)),
    english.whole(position),
    gameTime(game) ?? '-',
    localDay(game.toHeader().updatedAt),
  ];
}

function marksOf({ game: { imported, isCopy, assisted, over }, isImported }: SavedGame): string {
  const origin = isImported ? 'imported' : imported ? 'from an import' : assisted && 'assisted';
  return [origin, isCopy && !assisted && 'own', !over && 'unfinished'].filter(Boolean).join(', ');
}
