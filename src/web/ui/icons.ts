// Strokes on a 24 × 24 grid. These are the first screen's; screen-icons.ts has the rest.
export const BOARD = 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z';
export const DUMBBELL = 'M7 6v12M17 6v12M3.5 9v6M20.5 9v6M7 12h10';
export const GRAPH = 'm3 8 6-2 3 12 4-7 5-2';
export const TARGET = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12.3l2.8 2.7L16 9.5';
export const HINT = 'M9.5 20.5h5M9 17v-1.8a6 6 0 1 1 6 0V17z';
export const CHART = 'M5 20v-7M12 20V4M19 20V9';
export const UNDO = 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11';
export const REDO = 'm15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13';
export const SHARE = 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6';
export const CLOSE = 'm6 6 12 12M18 6 6 18';
export const HELP =
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.7a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3.9-1.3 1.7M12 16.6v.1';
export const SETTINGS = 'M4 8h9a2.5 2.5 0 1 0 0-.1M18 8h2M20 16h-9a2.5 2.5 0 1 0 0 .1M6 16H4';
export const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 4v3M16 4v3';
export const DOWN = 'm7 10 5 5 5-5';
export const PLAY = 'M8 5v14l11-7z';
export const PAUSE = 'M9 5v14M15 5v14';
