import { batch, effect, type Signal, signal } from '@preact/signals';
import type { Assessment, Exercise } from '../../drills/exercise.ts';
import { parseJson, readJson, writeJson } from '../../format/json.ts';
import { tryToRead, UnreadableError } from '../../format/versions.ts';
import type { Board } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { canMove, stepOf } from '../../rules/move.ts';
import { RUN } from '../../trainer/format.ts';
import {
  exerciseOf,
  giveUp,
  newRun,
  playMove,
  playOn,
  type Run,
  replayOf,
  retry,
} from '../../trainer/run.ts';
import type { Task } from '../../trainer/task.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import type { Reply } from '../coach/reply.tsx';
import type { Host } from '../session/session.ts';
import type { WebStorage } from '../storage/device.ts';
import type { Collection } from './collection.ts';

interface Control {
  readonly signal: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** What a drill, a lesson, a formation and a position differ in. */
export interface Source {
  /** Tells it from any other after a reload. It has no space. */
  readonly name: string;
  /** Shown until there is a run. */
  readonly board: Board;
  readonly target?: number;
  /** Asked first. Without one, a run begins at once. */
  readonly question?: Exercise;
  onAnswer?(isCorrect: boolean): void;
  /** What a new run is to do. */
  task(control: Control): Task | Promise<Task>;
  /** Where its runs are stored, if they are, and the one to go on with. */
  readonly runs?: Collection<Run>;
  underWay?(): Run | undefined;
}

export type Assess = (exercise: Exercise, control: Control) => Promise<Assessment | undefined>;

/** The tab keeps its latest exercise: the source's name, and then the answer or the run. */
const KEPT = 'exercise';

function keptIn(tab: WebStorage, name: string): string | undefined {
  const kept = tab.get(KEPT);
  return kept?.startsWith(`${name} `) ? kept.slice(name.length + 1) : undefined;
}

/** Whether the page was reloaded in the middle of this source. */
export function wasOpen(tab: WebStorage, name: string): boolean {
  return keptIn(tab, name) !== undefined;
}

/** The state of the exercise stage: a question with one answer, or a run in which every move is judged. */
export class ExercisePlay {
  readonly source: Source;
  readonly frame: Signal<Frame>;
  readonly run = signal<Run>();
  /** The position that is to be played, or that `stoppedAt` was played from. */
  readonly exercise = signal<Exercise>();
  /** It is asked for before the player moves, so that the verdict comes at once. */
  readonly reply = signal<Reply<Assessment | undefined>>({ state: 'waiting' });
  /** How far a table has come, while one is being built. */
  readonly progress = signal<number>();
  /** The run's latest move, if it stood. */
  readonly last = signal<{ readonly move: Direction; readonly assessment: Assessment }>();
  readonly #answer = signal<Direction>();
  readonly #host: Host;
  readonly #assess: Assess;
  #asking = new AbortController();
  /** A move that came before its assessment. */
  #early: Direction | undefined;
  #isDealing = false;

  constructor(source: Source, host: Host, assess: Assess) {
    this.source = source;
    this.#host = host;
    this.#assess = assess;
    this.frame = signal({ board: source.board });
  }

  get assessment(): Assessment | undefined {
    const reply = this.reply.value;
    return reply.state === 'done' ? reply.value : undefined;
  }

  /** The answer or the mistake that is on show, with no new tile. */
  get stoppedAt(): Direction | undefined {
    const run = this.run.value;
    if (!run) return this.#answer.value;
    return run.stopped ? run.mistakes.at(-1)!.played : undefined;
  }

  /** Begins, or goes on from where a reload left off. Returns a function that leaves. */
  open(): () => void {
    const { source } = this;
    const { tab } = this.#host.store.device;
    const kept = keptIn(tab, source.name);
    this.#answer.value = DIRECTIONS.find((move) => move === kept && canMove(source.board, move));
    const read = kept ? tryToRead(() => readJson(RUN, parseJson(kept))) : undefined;
    const run = (read instanceof UnreadableError ? undefined : read) ?? source.underWay?.();
    if (run || source.question) this.#show(run);
    else this.begin();

    const stopFollowing = effect(() => {
      const shown = this.run.value;
      const stored = shown && source.runs?.get(shown.key);
      // Another tab has played on.
      if (stored && stored.updatedAt > shown.updatedAt) this.#show(stored);
    });
    return () => {
      stopFollowing();
      this.#asking.abort();
      // A reload does not come this way. Only a run under way that is stored nowhere else waits for a return.
      if (wasOpen(tab, source.name) && (source.question || source.runs || this.run.value?.result))
        tab.remove(KEPT);
    };
  }

  /** Only a button leaves a stop, so a key that is already on its way cannot skip it. */
  move = (direction: Direction): void => {
    const [run, exercise, assessment] = [this.run.value, this.exercise.value, this.assessment];
    if (!exercise || this.stoppedAt || run?.result) return;
    const { notices, clock } = this.#host;
    if (!canMove(exercise.board, direction)) {
      notices.announce(describeMove(direction, undefined));
    } else if (!assessment) {
      if (this.progress.value === undefined) this.#early ??= direction;
    } else if (run) {
      this.#change(playMove(run, direction, assessment, clock()), { move: direction, assessment });
    } else {
      this.#setAnswer(direction);
      this.source.onAnswer?.(!assessment.moves[direction]!.isMistake);
    }
  };

  /** As `move`, but at a stop it takes the place of the move on show. */
  choose = (direction: Direction): void => {
    const board = this.exercise.value?.board;
    if (direction !== this.stoppedAt && board && canMove(board, direction)) this.undo();
    this.move(direction);
  };

  /** Takes back the move of a stop. It still counts. */
  undo = (): void => {
    const run = this.run.value;
    if (!run) this.#setAnswer(undefined);
    else if (run.stopped) this.#change(retry(run, this.#host.clock()));
  };

  /** Lets a mistake stand. */
  playOn = (): void => {
    const run = this.run.value;
    const [move, assessment] = [this.stoppedAt, this.assessment];
    if (run && move) this.#change(playOn(run, this.#host.clock()), assessment && { move, assessment });
  };

  /** Starts a new run, in place of any that is under way. */
  begin = (): void => {
    if (this.#isDealing) return;
    const run = this.run.value;
    if (run && !run.result && isBegun(run)) this.source.runs?.save(giveUp(run, this.#host.clock()));
    this.#isDealing = true;
    batch(() => {
      this.run.value = this.exercise.value = this.last.value = this.#answer.value = undefined;
    });
    this.#ask(
      async (control) => this.source.task(control),
      (task) => {
        this.#isDealing = false;
        this.#change(newRun(task, this.#host.clock()));
      },
    );
  };

  #setAnswer(answer: Direction | undefined): void {
    this.#answer.value = answer;
    this.#keep(answer ?? '');
    this.#show(undefined);
  }

  #change(run: Run, last?: typeof this.last.value): void {
    const hasMoved = run.key === this.run.value?.key && run.moves.length > this.run.value.moves.length;
    // The tile of a mistake that stands comes without the slide, which has been seen.
    const played =
      hasMoved && !this.stoppedAt
        ? replayOf(run)
            .seek(run.moves.length - 1)
            .forward()
        : undefined;
    this.#keep(JSON.stringify(writeJson(RUN, run)));
    batch(() => {
      if (isBegun(run)) this.source.runs?.save(run);
      this.#show(run, played);
      if (hasMoved) this.last.value = last;
    });
    if (played) this.#host.notices.announce(describeMove(played.direction, played));
  }

  #keep(state: string): void {
    this.#host.store.device.tab.set(KEPT, `${this.source.name} ${state}`);
  }

  #show(run: Run | undefined, played?: Frame['played']): void {
    const [before, shown] = [this.exercise.peek(), this.frame.peek()];
    const exercise = run ? exerciseOf(run) : this.source.question!;
    const { board } = exercise;
    const isSame = JSON.stringify(exercise) === JSON.stringify(before);
    batch(() => {
      this.run.value = run;
      this.exercise.value = exercise;
      this.last.value = undefined;
      const stop = this.stoppedAt && stepOf(board, this.stoppedAt);
      if (stop) this.frame.value = { board: stop.board, played: stop };
      else if (isSame && shown.played && !shown.played.spawn)
        this.frame.value = { board, rewound: shown.played };
      else this.frame.value = { board, played };
      if (isSame) return;
      // Play-outs report progress too, but are over in a moment.
      const isExact = exercise.measure.kind === 'exact';
      this.#ask(
        async (control) =>
          run?.result ? undefined : this.#assess(exercise, isExact ? control : { signal: control.signal }),
        (value) => {
          this.reply.value = { state: 'done', value };
          const early = this.#early;
          this.#early = undefined;
          if (early) this.move(early);
        },
      );
    });
  }

  /** Drops whatever was asked before. */
  #ask<Value>(ask: (control: Control) => Promise<Value>, onDone: (value: Value) => void): void {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const unlessDropped =
      <Input>(use: (input: Input) => void) =>
      (input: Input): void => {
        if (!signal.aborted) batch(() => use(input));
      };
    const onProgress = unlessDropped((share: number) => {
      this.progress.value = share;
    });
    this.#early = undefined;
    this.progress.value = undefined;
    this.reply.value = { state: 'waiting' };
    ask({ signal, onProgress }).then(
      unlessDropped((value) => {
        this.progress.value = undefined;
        onDone(value);
      }),
      unlessDropped(() => {
        this.progress.value = undefined;
        this.reply.value = { state: 'failed', retry: () => this.#ask(ask, onDone) };
      }),
    );
  }
}

/** A position that was dealt and never touched is no run to store. */
function isBegun({ moves, mistakes }: Run): boolean {
  return moves.length + mistakes.length > 0;
}
