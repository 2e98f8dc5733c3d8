// Holds the command at its first pause after the path in HOLD_AT exists, until Ctrl-C. It pauses wherever it can.
const { existsSync } = require('node:fs');

let now = 0;
performance.now = () => (now += 100);
Date.now = () => now;

const resume = setImmediate;
let isInterrupted = false;
globalThis.setImmediate = (callback) => {
  if (isInterrupted || !existsSync(process.env.HOLD_AT)) return resume(callback);
  process.stderr.write(' held');
  const alive = setInterval(() => {}, 1000);
  process.once('SIGINT', () => {
    isInterrupted = true;
    clearInterval(alive);
    resume(callback);
  });
};
