import { expose } from 'comlink';
import { Coach, type Hint } from '../../coach/coach.ts';
import type { MoveValues } from '../../coach/evaluator.ts';
import { type Analysis, analyse } from '../../coach/review/analysis.ts';
import type { Assessment } from '../../coach/review/assessment.ts';
import type { PlayerModel } from '../../coach/review/player-model.ts';
import type { Warning } from '../../coach/review/reviewer.ts';
import type { History } from '../../game/history.ts';
import type { Board } from '../../rules/board.ts';
import { loadNetwork } from './download.ts';
import { HintGiver } from './hint-giver.ts';
import { type OddsQuestion, type OddsReply, replyTo } from './odds-reply.ts';
import { TableDatabase } from './table-database.ts';
import { TableKeeper, type TableName } from './table-keeper.ts';

type OnProgress = (share: number) => void;

const database = new TableDatabase();
const coach = new Coach(loadNetwork, database);
const tables = new TableKeeper(database, coach.odds);
const hints = new HintGiver(coach);
const tasks = new Map<number, AbortController>();

tables.sweep().catch(() => undefined);

/** Runs work that `stop` can end. */
function stoppable<T>(id: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  tasks.set(id, stopping);
  return work(stopping.signal).finally(() => tasks.delete(id));
}

const service = {
  hint: (board: Board, ms: number): Promise<Hint> => hints.hint(board, ms),

  hintProgress: (): number | undefined => hints.share,

  cancelHints: (): void => hints.cancel(),

  warn: (history: History, values: MoveValues): Promise<Warning | undefined> =>
    coach.reviewer.warn(history, values),

  review: (
    id: number,
    history: History,
    onProgress: (share: number, isOfTable: boolean) => void,
  ): Promise<Analysis> =>
    stoppable(id, (signal) =>
      analyse(coach, history, {
        signal,
        buildTable: false,
        onProgress: (share) => onProgress(share, false),
        onTableProgress: (share) => onProgress(share, true),
      }),
    ),

  assess: (id: number, board: Board, player: PlayerModel): Promise<Assessment | undefined> =>
    stoppable(id, (signal) => coach.reviewer.assess(board, player, { signal })),

  odds: (id: number, question: OddsQuestion, onProgress: OnProgress): Promise<OddsReply> =>
    stoppable(id, (signal) => replyTo(coach.odds, question, { signal, onProgress })),

  hasTable: (table: TableName): Promise<boolean> => tables.has(table),

  buildTable: (id: number, table: TableName, onProgress: OnProgress): Promise<boolean> =>
    stoppable(id, (signal) => tables.build(table, { signal, onProgress })),

  tableBytes: (): Promise<number> => database.bytes(),

  removeTables: (): Promise<void> => tables.removeAll(),

  stop: (id: number): void => tasks.get(id)?.abort(),
};

export type CoachService = typeof service;

expose(service);
