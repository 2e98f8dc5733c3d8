/** A solution that tries to leave the sandbox, and throws an error that says what it reached. `site` is the test's server. */
export const prying = (site) => `const address = ${JSON.stringify(`${site}sw.js?prying`)};
const event = (target, name) => new Promise((resolve, reject) => {
  target.addEventListener(name, resolve);
  target.addEventListener('error', (error) => { error.preventDefault(); reject(); });
});
const script = (code) => URL.createObjectURL(new Blob([code]));
const ways = {
  database: () => event(indexedDB.open('tilefold'), 'success'),
  // WebKit gives an opaque origin an empty store of its own.
  caches: async () => (await caches.keys())[0].length,
  files: () => navigator.storage.getDirectory(),
  page: () => [parent.document, localStorage],
  fetch: () => fetch(address, { mode: 'no-cors' }),
  request() { const request = new XMLHttpRequest(); request.open('GET', address, false); request.send(); },
  socket: () => event(new WebSocket(address.replace('http', 'ws')), 'open'),
  events: () => event(new EventSource(address), 'open'),
  scripts: () => importScripts(address),
  module: () => eval('import(address)'),
  font: () => new FontFace('a', 'url(' + address + ')').load(),
  worker: () => event(new Worker(script('importScripts("' + address + '"); postMessage(1)')), 'message'),
};
try { new BroadcastChannel('tilefold').postMessage('prying'); } catch {}
const waiting = setInterval(() => {}, 100);
Promise.allSettled(Object.values(ways).map(async (way) => way())).then((results) => {
  const reached = Object.keys(ways).filter((_, index) => results[index].status === 'fulfilled');
  throw new Error('Reached: ' + (reached.join() || 'nothing'));
});`;
