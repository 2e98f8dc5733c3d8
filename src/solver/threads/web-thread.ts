import { serveOrders } from './helper.ts';

const handle = serveOrders((report) => postMessage(report));
addEventListener('message', ({ data }) => handle(data));
