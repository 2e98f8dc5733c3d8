import { serveShares } from '../odds/partner.ts';
import { runInNodeThread } from './thread-host.ts';

runInNodeThread(serveShares);
