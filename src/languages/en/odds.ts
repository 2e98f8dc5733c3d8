export const odds = {
  tableCost: (size: string) =>
    `Exact odds on ${size} need a table of every position, built once on this device. That takes under half a minute on a computer, longer on a phone, and up to 230\u00a0MB of storage. You can remove it in Settings.`,
  build: 'Build the table',
  building: 'Building the table. You can play meanwhile, but keep this tab open.',
  otherTable: 'Another table is being built first.',
  waitingForTab: 'Waiting for another tab to finish its table.',
  progress: 'Progress',
  cancel: 'Cancel',
  built: 'The table of exact odds is ready.',
  notKept:
    'The table is ready, but this browser’s storage is full or blocked. It lasts until you close or reload this tab.',
  notBuilt: 'The table could not be built. This device may have too little memory free.',
  tables: 'Tables of exact odds',
  tableSpace: (megabytes: number) => `${megabytes} MB on this device. They can be built again.`,
  noTables: 'None on this device.',
  remove: 'Remove',

  solving: (percent: string) => `Solving exactly: ${percent}`,
  offer: 'Get exact hints…',
  offerProgress: (percent: string) => `Building the table: ${percent}`,
  offerTitle: 'Exact hints on 3×3',

  scoreMeaning:
    'Exact: the points still to come after choosing each move, its own included, on average and with best play.',
  chanceMeaning: (tile: number) =>
    `Exact: the chance of making ${tile} after each move, with best play for that tile.`,
  endgameMeaning: (tile: number, kept: number) =>
    kept === 0
      ? `Exact: the chance of making ${tile} after each move, with best play. No tile is that large yet, so none has to stay in place.`
      : `Exact: the chance of making a new ${tile} with best play, while the tiles of ${tile} or more stay where they are. A move that shifts or merges one of them counts as failure.`,
  takesLong: 'This takes from a second to about half a minute, and a few hundred MB of memory.',
  calculate: 'Calculate',
  calculating: 'Solving every position that can follow.',
  refusals: {
    size: 'There are no exact odds at this size: only on boards of up to 9 cells, such as 2×4 and 3×3, and in endgames on 3×4 and 4×4.',
    'needs-target': 'This board is too large for an exact score. Choose a tile.',
    'too-large':
      'Too many positions can follow. It takes an endgame with about nine cells or fewer outside the tiles that stay; a smaller tile keeps more of them in place.',
    'tile-values': 'Too many different tiles could appear on this board. Exact odds allow 14.',
    stopped: 'Stopped: the positions that can follow take more than the limit of 320 MB. Try a smaller tile.',
  },
};
