export { START_SHARES, tabulateCeilings } from './ceilings';
export { chanceOfMove, configure, nodesSearched, takeAbandoned, worthOfMove } from './expectimax';
export { FEATURE_COUNT } from './features';
export { HEADS, OFFSETS, pointsGainOf, setUp, stakeOf } from './network';
export { worthOf } from './worth';
