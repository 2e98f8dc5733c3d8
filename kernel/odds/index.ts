export { tabulateKeys } from './key';
export { KEY_WEIGHTS, MERGE_REWARDS, tabulateLines } from './lines';
export {
  CHANCES,
  CHUNK,
  evaluate,
  expand,
  foundKeys,
  KEYS,
  learn,
  stepBack,
  stepForward,
  VALUES,
} from './sweep';
