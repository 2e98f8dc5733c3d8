export { runBeam, startBeam } from './beam';
export { nodesVisited, PATH, pathLength } from './report';
export { BOARD } from './root';
export { everyMoveMerges, runSearch, startSearch } from './search';
