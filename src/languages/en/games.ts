import { counted, numbersIn } from '../../base/numbers.ts';
import type { Reason } from '../../coach/review/reasons.ts';
import type { ReplayError } from '../../game/verse.ts';

const { whole } = numbersIn('en');

const kinds: Record<Reason['kind'], string> = {
  'risks-dead-board': 'risking a dead board',
  'leaves-corner': 'lifting the largest tile off its corner',
  'misses-recovery': 'leaving the largest tile out of its corner',
  'allows-forced-move': 'allowing a forced move',
  'misses-merge-chain': 'missing a chain of merges',
  'unlocks-row': 'unlocking the row of large tiles',
  'buries-tile': 'burying a small tile',
  'blocks-corner': 'keeping the largest tile from a corner',
  'parts-tiles': 'parting tiles that belong together',
  'crowds-board': 'crowding the board',
};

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
  meanScore: 'Mean score',
  largestTile: 'Largest tile',
  bests: 'Best scores',
  unassisted: 'Unassisted',
  assisted: 'Assisted',
  progress: (size: string) => `Progress on ${size}`,
  progressNote: 'Games that you finished without help',
  progressSize: 'Board size for progress',
  noProgress: 'Finish a game without help, or mark an imported one as yours, and your progress will show.',
  made: 'Tile made',
  lastGames: (count: number) => (count === 1 ? 'Last game' : `Last ${count}`),
  gamesBefore: (count: number) => `${count} before`,
  bestTime: 'Best time',
  commonest: 'Your commonest turning point:',
  kinds,
  timesInReviews: (count: number, reviews: number) =>
    `${count === 1 ? 'Once' : counted(count, 'time')} in ${counted(reviews, 'reviewed game')}`,
  chartSummary: (count: number, best: number) =>
    `Scores of ${counted(count, 'game')}, oldest first. The highest is ${whole(best)}.`,
  list: 'All games',
  origin: 'Source',
  anyOrigin: 'Any source',
  playedHere: 'Played here',
  points: (score: number) => counted(score, 'point'),
  moves: (count: number) => counted(count, 'move'),
  states: { current: 'Playing now', open: 'Unfinished', over: 'Finished' },
  won: 'Won',
  daily: 'Daily',
  isImported: 'Imported',
  isBranch: 'From an import',
  mine: 'Mine, played without help',
  allMine: 'Mark as mine',
  resume: 'Resume',
  open: 'Open',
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
  importedRuns: (count: number) => `Merged ${counted(count, 'training run')}.`,
  unreadableRuns:
    'Some training runs cannot be read by this version. The data is kept, and is part of the export.',
  unreadableDrills:
    'Some drills cannot be read by this version. The data is kept, and is part of the export.',
  tooDeep: (count: number, levels: number) =>
    `Left out ${counted(count, 'item')} nested more than ${whole(levels)} levels deep.`,
  refused: (count: number, place: number, why: string) =>
    `${counted(count, 'game')} could not be imported. Game ${place} in the file: ${why}.`,
  pasteOrDrop: 'Paste or drop replays and share links',
  notImported: (name: string | undefined, place: number | undefined, why: string) =>
    `${place ? `Replay ${place} in ${name ?? 'the text'}` : (name ?? 'The text')} was not imported: ${why}.`,
  faults: {
    tooLarge: 'it is larger than 500 MB',
    cannotOpen: 'it cannot be opened. If it is a folder, drop the files in it',
    foreign: 'it is neither a Tilefold export or replay link nor a 2048verse replay',
  },
  replayFault: ({ message }: ReplayError) => message,
  importPart: (moves: number) => `Import the first ${moves === 1 ? 'move' : counted(moves, 'move')}`,
  why: (_reason: 'damaged' | 'newer', english: string) => english,
  missing: 'This game is not stored on this device.',
  kept: 'The game is in Games.',
  saveReplay: 'Save as a 2048verse replay',
  mayBeEvicted: 'This browser may delete your games when it tidies up. An export file keeps them safe.',
};
