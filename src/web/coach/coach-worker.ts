import { Coach } from '../../coach/coach.ts';
import { serve } from '../engine/connect.ts';
import { loadNetwork } from './download.ts';
import { coachService } from './service.ts';
import { TableDatabase } from './table-database.ts';

const database = new TableDatabase();
const coach = new Coach(loadNetwork, database);

coach.odds.cache.removeAbandoned();
serve(coachService(coach, database));
