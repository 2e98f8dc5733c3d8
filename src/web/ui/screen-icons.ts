export * from './icons.ts';

export const CHECK = 'm6 12.5 4 4 8-9';
export const RESTART = 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13';
export const ZOOM = 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l4.5 4.5M8 11h6M11 8v6';
export const DOWNLOAD = 'M12 4v11M8 11l4 4 4-4M5 16v3h14v-3';
export const START = 'M7 5v14M18 6l-7 6 7 6';
export const END = 'M17 5v14M6 6l7 6-7 6';
export const PREVIOUS = 'm15 6-7 6 7 6';
export const NEXT = 'm9 6 7 6-7 6';
export const TRASH = 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const OPEN = 'M3 19V5h6l2 3h10v11z';
export const MORE = 'M5 11.5v1M12 11.5v1M19 11.5v1';
