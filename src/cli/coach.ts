import { keepNurserySmall } from './io/input.ts';

keepNurserySmall();

export { coach, hintForPlayer } from '../node/coach.ts';
