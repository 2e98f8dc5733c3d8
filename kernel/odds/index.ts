export { setKeys } from './key';
export { MERGE_REWARDS, setRules } from './rules';
export {
  CHANCES,
  CHUNK,
  drain,
  evaluate,
  expand,
  KEYS,
  learn,
  nearCount,
  stepBack,
  stepForward,
  VALUES,
} from './sweep';
