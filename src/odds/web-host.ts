import { webThreads } from '../base/web-threads.ts';
import type { OddsThreads } from './partner.ts';

export const oddsThreads: OddsThreads = /* @__PURE__ */ webThreads(
  () => new Worker(new URL('./web-thread.js', import.meta.url), { type: 'module' }),
);
