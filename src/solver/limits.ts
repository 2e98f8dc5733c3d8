export const DEFAULT_MOVES = 5;
export const MAX_MOVES = 1000;
