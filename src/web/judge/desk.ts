import { type Signal, signal } from '@preact/signals';
import { decodeSource } from '../../base/text.ts';
import { type Draft, type DraftStorage, MOST_CHARACTERS, openDraft, saveDraft } from './draft.ts';
import type { Judge, Progress, Result, Submission } from './judging.ts';
import { blamedLine, guessLanguage, runsOnPage } from './programming-languages.ts';

/** The most that a character takes in any encoding. */
const BYTES_A_CHARACTER = 4;

/** Why a file or a submission was not taken. */
export type Refusal = 'empty' | 'tooLong' | 'notText' | 'unreadable';

/** The state of the Judge page: the draft, and what has become of its last submission. */
export class Desk {
  readonly draft: Signal<Draft>;
  readonly isSaved = signal(true);
  readonly refusal = signal<Refusal>();
  /** Set for as long as a submission is being judged. */
  readonly progress = signal<Progress>();
  readonly last = signal<{ readonly submission: Submission; readonly result: Result }>();
  readonly #storage: DraftStorage;
  readonly #judge: Judge;
  #judging: AbortController | undefined;
  /** The draft that is being judged. */
  readonly #submitted = signal<Draft>();

  constructor(storage: DraftStorage, judge: Judge) {
    this.#storage = storage;
    this.#judge = judge;
    this.draft = signal(openDraft(storage));
  }

  get isJudgingDraft(): boolean {
    return this.#submitted.value === this.draft.value;
  }

  /** Whether the draft has changed since it got the result on show. */
  get isOutdated(): boolean {
    const submission = this.last.value?.submission;
    const { problem, language, source } = this.draft.value;
    return (
      submission?.source !== source || submission.problem !== problem || submission.language !== language
    );
  }

  /** The line of the draft that failed, for as long as the draft is as it was submitted. */
  get blamedLine(): number | undefined {
    const result = this.last.value?.result;
    if (!result || this.isOutdated || 'trouble' in result) return undefined;
    if ('compileError' in result) return blamedLine(result.compileError);
    const run = result.judgement.failure?.run;
    return run?.ended === 'crashing' ? blamedLine(run.stderr) : undefined;
  }

  change(changes: Partial<Draft>): void {
    this.draft.value = { ...this.draft.peek(), ...changes };
    this.isSaved.value = saveDraft(this.#storage, this.draft.peek());
    this.refusal.value = this.draft.peek().source.length > MOST_CHARACTERS ? 'tooLong' : undefined;
  }

  /** The language follows the source. One that was chosen by hand stays until the source looks like yet another. */
  edit(source: string): void {
    const language = guessLanguage(source);
    const isNew = language && language !== guessLanguage(this.draft.peek().source);
    this.change({ source, ...(isNew && { language }) });
  }

  /** The text of a file, or undefined if it is refused. */
  async read(file: Blob): Promise<string | undefined> {
    if (file.size > MOST_CHARACTERS * BYTES_A_CHARACTER) return this.#refuse('tooLong');
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return this.#refuse('unreadable');
    const source = decodeSource(new Uint8Array(bytes));
    if (source.includes('\0')) return this.#refuse('notText');
    if (source.length > MOST_CHARACTERS) return this.#refuse('tooLong');
    return source.trim() === '' ? this.#refuse('empty') : source;
  }

  /** Does nothing while the same draft is being judged, and takes the place of any other. */
  async submit(): Promise<void> {
    const draft = this.draft.peek();
    const { problem, language, source } = draft;
    if (!runsOnPage(language) || this.isJudgingDraft) return;
    if (source.trim() === '') return this.#refuse('empty');
    if (source.length > MOST_CHARACTERS) return this.#refuse('tooLong');
    this.cancel();
    const judging = new AbortController();
    this.#judging = judging;
    this.#submitted.value = draft;
    this.refusal.value = undefined;
    this.last.value = undefined;
    this.progress.value = { stage: 'starting' };
    const submission = { problem, language, source };
    const result = await this.#judge(submission, judging.signal, (progress) => {
      if (!judging.signal.aborted) this.progress.value = progress;
    });
    if (judging.signal.aborted) return;
    this.cancel();
    this.last.value = { submission, result };
  }

  cancel(): void {
    this.#judging?.abort();
    this.#submitted.value = undefined;
    this.progress.value = undefined;
  }

  #refuse(refusal: Refusal): undefined {
    this.refusal.value = refusal;
  }
}
