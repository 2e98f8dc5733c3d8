import { keepNurserySmall } from './io/input.ts';

keepNurserySmall();

export { coach } from '../node/coach.ts';
