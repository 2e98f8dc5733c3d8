import { signal } from '@preact/signals';
import { newSeed } from '../../base/random.ts';
import { type Attempt, mergeAttempts, newAttempt, streakOf } from '../../puzzle/attempt.ts';
import type { Level } from '../../puzzle/levels.ts';
import { makePuzzleCode, type Puzzle, parsePuzzleCode, shapeOf } from '../../puzzle/puzzle.ts';
import { askEngine } from '../engine/client.ts';
import { notify, notifyStorageFault } from '../shell/notices.tsx';
import { readAttempts, saveAttempt } from '../storage/attempts.ts';
import { tellOtherTabs } from '../storage/other-tabs.ts';
import { puzzleText } from './messages.ts';

function calendarDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** All attempts at puzzles. It works from memory, so play goes on when storage fails. */
class Progress {
  readonly attempts = signal<ReadonlyMap<string, Attempt>>(new Map());
  /** The player's calendar date, as of the last refresh. */
  readonly today = signal(calendarDate());
  #toldOfFault = false;

  /** Takes in what is stored, which other tabs and imports may have added to. */
  async refresh(): Promise<void> {
    this.today.value = calendarDate();
    const stored = await readAttempts().catch(this.#reportOnce);
    this.#remember(stored?.attempts ?? []);
    if (stored?.unreadable.length && !this.#toldOfFault) {
      this.#toldOfFault = true;
      notify({ topic: 'save', kind: 'problem', text: () => puzzleText.value.badProgress });
    }
  }

  save(attempt: Attempt): void {
    this.#remember([attempt]);
    // The merged one, or a restart would replace a solve that is still only in the journal.
    saveAttempt(this.attempts.peek().get(attempt.key)!).then(tellOtherTabs, this.#reportOnce);
  }

  isSolved(key: string): boolean {
    return this.attempts.value.get(key)?.solved === true;
  }

  streak(day: string): number {
    return streakOf((other) => this.isSolved(`daily/${other}`), day);
  }

  ofLevel(level: Level): Attempt[] {
    return [...this.attempts.value.values()].filter(({ key }) => key.startsWith(`${level}/`));
  }

  /** The attempt at a given puzzle. A solved one starts over, to be played again. */
  open(key: string, puzzle: Puzzle): Attempt {
    const known = this.attempts.peek().get(key);
    if (!known) return newAttempt(key, puzzle, Date.now());
    return {
      ...known,
      code: makePuzzleCode(puzzle),
      path: known.code !== makePuzzleCode(puzzle) || known.solved ? '' : known.path,
    };
  }

  async openDaily(day: string): Promise<Attempt> {
    const key = `daily/${day}`;
    return (
      this.attempts.peek().get(key) ??
      newAttempt(key, await askEngine((engine) => engine.dailyPuzzle(day)), Date.now())
    );
  }

  /** The level's latest puzzle if that is unsolved and not `skipped`, and otherwise a new one. */
  async openLevel(level: Level, skipped?: string): Promise<Attempt> {
    const earlier = this.ofLevel(level).sort((a, b) => a.updatedAt - b.updatedAt);
    const latest = earlier.at(-1);
    if (latest && !latest.solved && latest.key !== skipped) return latest;
    const shapes = new Set(earlier.map(({ code }) => shapeOf(parsePuzzleCode(code).board)));
    const puzzle = await askEngine((engine) => engine.newPuzzle(level, newSeed(), shapes));
    const attempt = newAttempt(`${level}/${makePuzzleCode(puzzle)}`, puzzle, Date.now());
    this.save(attempt);
    return attempt;
  }

  #remember(arriving: readonly Attempt[]): void {
    const attempts = new Map(this.attempts.peek());
    for (const attempt of arriving)
      attempts.set(attempt.key, mergeAttempts(attempts.get(attempt.key), attempt));
    this.attempts.value = attempts;
  }

  readonly #reportOnce = (error: unknown): undefined => {
    if (!this.#toldOfFault) notifyStorageFault(error);
    this.#toldOfFault = true;
  };
}

export const progress = new Progress();
