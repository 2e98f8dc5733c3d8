import { keepNurserySmall } from './nursery.ts';

keepNurserySmall();

export { coach } from '../node/coach.ts';
