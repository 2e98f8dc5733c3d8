export { scoreOf, slide } from './bitboard';
export { configure, nodesSearched, valueOfBestMove, valueOfMove } from './expectimax';
export { DIRECTORY, WEIGHTS } from './network';
