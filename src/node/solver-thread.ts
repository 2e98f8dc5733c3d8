import { serveJobs } from '../solver/threads/worker.ts';
import { runInNodeThread } from './thread-host.ts';

runInNodeThread(serveJobs);
