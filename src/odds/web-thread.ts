import { runInWebThread } from '../base/web-threads.ts';
import { serveShares } from './partner.ts';

runInWebThread(serveShares);
