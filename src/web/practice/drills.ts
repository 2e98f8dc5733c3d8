import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { newId } from '../../base/random.ts';
import { localDay } from '../../base/time.ts';
import type { TurningPoint } from '../../coach/review/findings.ts';
import { answerDrill, type Drill, isDue, mergeDrills, newDrill } from '../../drills/drill.ts';
import { exerciseAt } from '../../drills/exercise.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import type { Host, Session } from '../session/session.ts';
import { DRILL_JOURNAL, patientReading, readMerged } from '../storage/merging.ts';
import { formatDay, gamesText, practiceText } from '../ui/screen-texts.ts';

const drillsBySession = new WeakMap<Session, Drills>();

/** They outlive any screen: a review adds to them, and another screen asks them. */
export function drillsOf(session: Session): Drills {
  if (!drillsBySession.has(session)) drillsBySession.set(session, new Drills(session.host));
  return drillsBySession.get(session)!;
}

/** The player's drills. It works from memory, so practice goes on when storage fails. */
export class Drills {
  /** Removed ones too. */
  readonly #byKey = signal<ReadonlyMap<string, Drill>>(new Map());
  /** The oldest first. An answer does not change the order. */
  readonly all: ReadonlySignal<Drill[]> = computed(() =>
    this.known
      .filter(({ removed }) => !removed)
      .sort((a, b) => (a.addedOn + a.key < b.addedOn + b.key ? -1 : 1)),
  );
  readonly #host: Host;
  /** Keeps this tab's journal entries apart from those of other tabs. */
  readonly #writer = newId();
  #toldOfFault = false;
  readonly #readPatiently = patientReading(() => this.#read());

  constructor(host: Host) {
    this.#host = host;
    host.store.device.onOutsideChange(() => this.refresh());
  }

  /** All that this tab knows of, removed ones too, for an export when storage has failed. */
  get known(): Drill[] {
    return [...this.#byKey.value.values()];
  }

  /** The date on the player's calendar. */
  today(): string {
    return localDay(this.#host.clock());
  }

  due(today: string): Drill[] {
    return this.all.value.filter((drill) => isDue(drill, today));
  }

  /** Takes in what is stored, which an import may have added to. What comes late is merged then. */
  refresh(): Promise<void> {
    return this.#readPatiently();
  }

  /** Makes a drill of each turning point, unless its position is one already, or ever was. */
  async add(history: History, turningPoints: readonly TurningPoint[]): Promise<void> {
    await this.refresh();
    const replay = new Replay(history);
    for (const point of turningPoints) {
      const drill = newDrill(exerciseAt(replay.seek(point.number - 1).board, point), this.today());
      if (!this.#byKey.peek().has(drill.key)) this.#save(drill);
    }
  }

  answer(key: string, isRight: boolean): void {
    this.#change(key, (drill) => answerDrill(drill, isRight, this.today()));
  }

  remove(key: string): void {
    this.#change(key, (drill) => ({ ...drill, removed: true }));
  }

  #change(key: string, change: (drill: Drill) => Drill): void {
    const drill = this.#byKey.peek().get(key);
    const changed = drill && change(drill);
    if (changed && changed !== drill) this.#save(changed);
  }

  #save(drill: Drill): void {
    this.#remember([drill]);
    this.#host.store.save(DRILL_JOURNAL, `${drill.key}/${this.#writer}`, drill);
  }

  async #read(): Promise<void> {
    const { store, notices } = this.#host;
    const stored = await readMerged(store, DRILL_JOURNAL).catch(store.report);
    this.#remember(stored?.entries ?? []);
    if (stored?.unreadable.length && !this.#toldOfFault) {
      this.#toldOfFault = true;
      notices.show({ topic: 'save', kind: 'problem', text: () => gamesText.value.unreadableDrills });
    }
  }

  #remember(arriving: readonly Drill[]): void {
    const before = this.#byKey.peek();
    const drills = new Map(before);
    for (const drill of arriving) drills.set(drill.key, mergeDrills(drills.get(drill.key), drill));
    if (arriving.some(({ key }) => drills.get(key) !== before.get(key))) this.#byKey.value = drills;
  }
}

/** A date alone would be read as midnight in UTC, which is the day before in America. */
const named = (day: string): string => formatDay(new Date(`${day}T12:00`).getTime());

export function describeDue(drill: Drill, today: string): string {
  const text = practiceText.value;
  if (isDue(drill, today)) return text.dueNow;
  return drill.due ? text.dueOn(named(drill.due)) : text.learnt;
}

/** How many are due, or when the next is, or where drills come from. */
export function describeDrills(drills: Drills, today: string): string {
  const text = practiceText.value;
  const all = drills.all.value;
  const dueCount = drills.due(today).length;
  if (all.length === 0) return text.whereFrom;
  if (dueCount > 0) return text.dueCount(dueCount);
  const [next] = all.flatMap(({ due }) => due ?? []).sort();
  return next ? text.nextOn(named(next)) : text.allLearnt;
}
