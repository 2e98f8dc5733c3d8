import { counted, numbersIn } from '../../base/numbers.ts';

const { whole } = numbersIn('en');

export const games = {
  export: 'Export',
  import: 'Import',
  empty: 'No games yet. Every game that you play is kept here, on this device.',
  unavailable: 'The stored games cannot be opened here. Export still writes the game that you are playing.',
  failed: 'That could not be done: this browser’s storage cannot be used.',
  playNow: 'Play a game',
  size: 'Board size',
  allSizes: 'All sizes',
  played: 'Games',
  wins: 'Wins',
  meanScore: 'Mean score',
  largestTile: 'Largest tile',
  bests: 'Best scores',
  unassisted: 'Unassisted',
  assisted: 'Assisted',
  chart: 'Scores over time',
  chartSummary: (count: number, best: number) =>
    `Scores of ${counted(count, 'game')}, oldest first. The highest is ${whole(best)}.`,
  list: 'All games',
  points: (score: number) => counted(score, 'point'),
  moves: (count: number) => counted(count, 'move'),
  states: { current: 'Playing now', open: 'Unfinished', over: 'Finished' },
  won: 'Won',
  resume: 'Resume',
  replay: 'Replay',
  delete: 'Delete',
  deleted: (count: number) => `${counted(count, 'game')} deleted.`,
  undo: 'Undo',
  more: (count: number) => `Show more (${whole(count)})`,
  unreadable: (count: number) =>
    `${counted(count, 'saved game')} cannot be read by this version. The data is kept, and is part of the export.`,
  imported: (added: number, known: number) =>
    `Imported ${counted(added, 'game')}${known ? `; ${whole(known)} already here` : ''}.`,
  importedPuzzles: (count: number) => `Merged progress on ${counted(count, 'puzzle')}.`,
  importedDrills: (count: number) => `Merged ${counted(count, 'drill')}.`,
  unreadableDrills:
    'Some drills cannot be read by this version. The data is kept, and is part of the export.',
  refused: (count: number, place: number, why: string) =>
    `${counted(count, 'game')} could not be imported. Game ${place} in the file: ${why}.`,
  badFile: (name: string, why: string) => `${name} was not imported: ${why}. Nothing was changed.`,
  tooLarge: 'it is larger than 100 MB',
  why: (_reason: 'damaged' | 'newer', english: string) => english,
  missing: 'This game is not stored on this device.',
  playFromHere: 'Play from here',
  keep: 'Add to my games',
  kept: 'The game is in Games.',
  move: 'Move',
  mayBeEvicted: 'This browser may delete your games when it tidies up. An export file keeps them safe.',
};
