import { runInWebThread } from '../../base/web-threads.ts';
import { serveJobs } from './worker.ts';

runInWebThread(serveJobs);
