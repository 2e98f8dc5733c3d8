export { chanceOfMove, configure, nodesSearched, takeAbandoned, worthOfMove } from './expectimax';
export { FEATURE_COUNT } from './features';
export { CEILINGS, HEADS, OFFSETS, setUp, stakeOf } from './network';
export { worthOf } from './worth';
