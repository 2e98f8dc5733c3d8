import { setFlagsFromString } from 'node:v8';

// In a long game V8 would grow its nursery by 30 MB, for garbage that lives no longer than a move.
setFlagsFromString('--semi-space-growth-factor=1');

export { coach } from '../node/coach.ts';
