import { computed, type ReadonlySignal } from '@preact/signals';
import { localDay } from '../../base/time.ts';
import type { TurningPoint } from '../../coach/review/findings.ts';
import { answerDrill, type Drill, isDue, newDrill } from '../../drills/drill.ts';
import { exerciseAt } from '../../drills/exercise.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { type Board, sameBoard } from '../../rules/board.ts';
import type { Host, Session } from '../session/session.ts';
import { DRILL_JOURNAL } from '../storage/merging.ts';
import { formatDay, gamesText, trainText } from '../ui/screen-texts.ts';
import { Collection } from './collection.ts';

const drillsBySession = new WeakMap<Session, Drills>();

/** They outlive any screen: a review adds to them, and another screen asks them. */
export function drillsOf(session: Session): Drills {
  if (!drillsBySession.has(session)) drillsBySession.set(session, new Drills(session.host));
  return drillsBySession.get(session)!;
}

/** The player's drills. `known` has the removed ones too. */
export class Drills extends Collection<Drill> {
  /** The oldest first. An answer does not change the order. */
  readonly all: ReadonlySignal<Drill[]> = computed(() =>
    this.known
      .filter(({ removed }) => !removed)
      .sort((a, b) => (a.addedOn + a.key < b.addedOn + b.key ? -1 : 1)),
  );

  constructor(host: Host) {
    super(host, DRILL_JOURNAL, () => gamesText.value.unreadableDrills);
  }

  /** The date on the player's calendar. */
  today(): string {
    return localDay(this.host.clock());
  }

  due(today: string): Drill[] {
    return this.all.value.filter((drill) => isDue(drill, today));
  }

  /** The drill of a position, even if it was removed. */
  at(board: Board): Drill | undefined {
    return this.known.find((drill) => sameBoard(drill.board, board));
  }

  /** Makes a drill of each mistake, unless its position is one already, or ever was. */
  async addMistakes(mistakes: readonly Parameters<typeof newDrill>[0][]): Promise<void> {
    await this.refresh();
    for (const mistake of mistakes) {
      const drill = newDrill(mistake, this.today());
      if (!this.get(drill.key)) this.save(drill);
    }
  }

  add(history: History, turningPoints: readonly TurningPoint[]): Promise<void> {
    const replay = new Replay(history);
    return this.addMistakes(
      turningPoints.map((point) => exerciseAt(replay.seek(point.number - 1).board, point)),
    );
  }

  answer(key: string, isRight: boolean): void {
    this.#change(key, (drill) => answerDrill(drill, isRight, this.today()));
  }

  remove(key: string): void {
    this.#change(key, (drill) => ({ ...drill, removed: true }));
  }

  #change(key: string, change: (drill: Drill) => Drill): void {
    const drill = this.get(key);
    const changed = drill && change(drill);
    if (changed && changed !== drill) this.save(changed);
  }
}

/** A date alone would be read as midnight in UTC, which is the day before in America. */
const named = (day: string): string => formatDay(new Date(`${day}T12:00`).getTime());

export function describeDue(drill: Drill, today: string): string {
  const text = trainText.value;
  if (isDue(drill, today)) return text.dueNow;
  return drill.due ? text.dueOn(named(drill.due)) : text.learnt;
}

/** How many are due, or when the next is, or where drills come from. */
export function describeDrills(drills: Drills, today: string): string {
  const text = trainText.value;
  const all = drills.all.value;
  const dueCount = drills.due(today).length;
  if (all.length === 0) return text.whereFrom;
  if (dueCount > 0) return text.dueCount(dueCount);
  const [next] = all.flatMap(({ due }) => due ?? []).sort();
  return next ? text.nextOn(named(next)) : text.allLearnt;
}
