import { signal } from '@preact/signals';
import { newId, newSeed } from '../../base/random.ts';
import { localDay } from '../../base/time.ts';
import { STRATEGY_LESSONS, type StrategyLessonName } from '../../drills/strategy-course.ts';
import { type Attempt, mergeAttempts, newAttempt, streakOf } from '../../puzzle/attempt.ts';
import type { Level } from '../../puzzle/levels.ts';
import { makePuzzleCode, type Puzzle, parsePuzzleCode, shapeOf } from '../../puzzle/puzzle.ts';
import { largestTile } from '../../rules/board.ts';
import type { Host } from '../session/session.ts';
import { ATTEMPT_JOURNAL, patientReading, readAttempts } from '../storage/merging.ts';
import { coachText, puzzleText } from '../ui/screen-texts.ts';

/** Makes puzzles, away from the page's thread. */
interface PuzzleMaker {
  dailyPuzzle(day: string): Promise<Puzzle>;
  newPuzzle(level: Level, seed: number, knownShapes: ReadonlySet<string>): Promise<Puzzle>;
}

/** All attempts at puzzles. It works from memory, so play goes on when storage fails. */
export class Attempts {
  readonly host: Host;
  readonly byKey = signal<ReadonlyMap<string, Attempt>>(new Map());
  /** The date on the player's calendar, as of the last look at it. */
  readonly today = signal('');
  readonly #maker: PuzzleMaker;
  /** Keeps this tab's journal entries apart from those of other tabs. */
  readonly #writer = newId();
  #toldOfFault = false;
  readonly #readPatiently = patientReading(() => this.#read());

  constructor(host: Host, maker: PuzzleMaker) {
    this.host = host;
    this.#maker = maker;
  }

  checkDate = (): void => {
    this.today.value = localDay(this.host.clock());
  };

  /** Takes in what is stored, which other tabs and imports may have added to. What comes late is merged then. */
  refresh(): Promise<void> {
    this.checkDate();
    return this.#readPatiently();
  }

  async #read(): Promise<void> {
    const { store, notices } = this.host;
    const stored = await readAttempts(store).catch(store.report);
    this.#remember(stored?.attempts ?? []);
    if (stored?.unreadable.length && !this.#toldOfFault) {
      this.#toldOfFault = true;
      notices.show({ topic: 'save', kind: 'problem', text: () => puzzleText.value.badProgress });
    }
  }

  save(attempt: Attempt): void {
    const { key } = attempt;
    this.#remember([attempt]);
    // The merged one, or a restart would replace a solve that is still only in the journal.
    this.host.store.save(ATTEMPT_JOURNAL, `${key}/${this.#writer}`, this.byKey.peek().get(key)!);
  }

  /** A lesson's tick is a solved attempt, so it is stored, merged and exported as those of the other course are. */
  markStrategyLessonSolved(name: StrategyLessonName): void {
    const { board } = STRATEGY_LESSONS[name];
    const puzzle = { board, target: 2 * largestTile(board), moves: 1 };
    this.save({ ...newAttempt(`strategy/${name}`, puzzle, this.host.clock()), solved: true });
  }

  reportEngineFailure(retry: () => void): undefined {
    const action = { label: () => coachText.value.retry, run: retry };
    this.host.notices.show({ topic: 'engine', kind: 'problem', text: () => puzzleText.value.failed, action });
  }

  isSolved(key: string): boolean {
    return this.byKey.value.get(key)?.solved === true;
  }

  streak(day: string): number {
    return streakOf((other) => this.isSolved(`daily/${other}`), day);
  }

  ofLevel(level: Level): Attempt[] {
    return [...this.byKey.value.values()].filter(({ key }) => key.startsWith(`${level}/`));
  }

  /** The attempt at a given puzzle. A solved one starts over, with a tally of its own. */
  open(key: string, puzzle: Puzzle): Attempt {
    const known = this.byKey.peek().get(key);
    const fresh = newAttempt(key, puzzle, this.host.clock());
    if (!known || known.solved)
      return { ...fresh, updatedAt: Math.max(fresh.updatedAt, known?.updatedAt ?? 0) };
    return known.code === fresh.code ? known : { ...known, code: fresh.code, path: '' };
  }

  async openDaily(day: string): Promise<Attempt> {
    const key = `daily/${day}`;
    return (
      this.byKey.peek().get(key) ?? newAttempt(key, await this.#maker.dailyPuzzle(day), this.host.clock())
    );
  }

  /** The level's latest puzzle if that is unsolved and not `skipped`, and otherwise a new one. */
  async openLevel(level: Level, skipped?: string): Promise<Attempt> {
    const earlier = this.ofLevel(level).sort((a, b) => a.updatedAt - b.updatedAt);
    const latest = earlier.at(-1);
    if (latest && !latest.solved && latest.key !== skipped) return latest;
    const shapes = new Set(earlier.map(({ code }) => shapeOf(parsePuzzleCode(code).board)));
    const puzzle = await this.#maker.newPuzzle(level, newSeed(), shapes);
    const attempt = newAttempt(`${level}/${makePuzzleCode(puzzle)}`, puzzle, this.host.clock());
    this.save(attempt);
    return attempt;
  }

  #remember(arriving: readonly Attempt[]): void {
    const attempts = new Map(this.byKey.peek());
    for (const attempt of arriving)
      attempts.set(attempt.key, mergeAttempts(attempts.get(attempt.key), attempt));
    this.byKey.value = attempts;
  }
}
