import { Coach } from '../../coach/coach.ts';
import { oddsThreads } from '../../odds/web-host.ts';
import { serve } from '../engine/connect.ts';
import { keepNetwork, loadNetwork } from './download.ts';
import { coachService } from './service.ts';
import { TableDatabase } from './table-database.ts';

const database = new TableDatabase();
const coach = new Coach(loadNetwork, { storage: database, threads: oddsThreads });
const service = coachService(coach, database);

/** A review or a drill may need no network, but whoever has used the coach expects its hints offline. */
function keepingNetwork<Inputs extends unknown[], Answer>(
  method: (...inputs: Inputs) => Answer,
): (...inputs: Inputs) => Answer {
  return (...inputs) => {
    keepNetwork('4x4');
    return method(...inputs);
  };
}

export type CoachWorker = typeof service & { keepNetwork: typeof keepNetwork };

coach.odds.cache.removeAbandoned();
serve({
  ...service,
  review: keepingNetwork(service.review),
  assess: keepingNetwork(service.assess),
  keepNetwork,
});
