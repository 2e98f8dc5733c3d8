import { serveJobs } from './worker.ts';

const handle = serveJobs((report) => postMessage(report));
addEventListener('message', ({ data }) => handle(data));
