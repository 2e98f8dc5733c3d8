export { scoreOf, slide } from './bitboard';
export { configure, nodesSearched, takeAbandoned, valueOfBestMove, valueOfMove } from './expectimax';
export { DIRECTORY, WEIGHTS } from './network';
