/** One submission, from its source to its result. */
import { proxy, wrap } from 'comlink';
import type { Judgement, Stage } from '../../judge/judge.ts';
import type { ProblemName } from '../../judge/names.ts';
import type { Exhibit } from '../../library/explanation.ts';
import type { JudgeProgram } from './judge-worker.ts';
import { MEGABYTES, type PageLanguage, SECONDS } from './programming-languages.ts';
import { forgetPythonFiles, loadPythonFiles } from './python-files.ts';
import type { CompileError, Job } from './runtime/protocol.ts';
import { loadWorkerScript, Sandbox } from './sandbox.ts';

export interface Submission {
  readonly problem: ProblemName;
  readonly language: PageLanguage;
  readonly source: string;
}

export interface Progress {
  readonly stage: Stage | 'downloading' | 'starting';
  readonly share?: number;
}

export type Result =
  | CompileError
  | { readonly judgement: Judgement; readonly exhibit: Exhibit | undefined; readonly slowestSeconds: number }
  /** No verdict, through no fault of the program. */
  | { readonly trouble: 'download' | 'start'; readonly detail: string };

export type Judge = typeof judgeSubmission;

/** It never rejects. Once the signal is aborted, it may never end, and what it reports means nothing. */
export async function judgeSubmission(
  submission: Submission,
  cancel: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Result> {
  const ending = new AbortController();
  const { signal } = ending;
  cancel.addEventListener('abort', () => ending.abort());
  let trouble: 'download' | 'start' = 'download';
  try {
    const [script, job] = await Promise.all([
      loadWorkerScript(signal),
      jobOf(submission, signal, onProgress),
    ]);
    if ('compileError' in job) return job;
    trouble = 'start';
    onProgress({ stage: 'starting' });
    const sandbox = new Sandbox(script, job, SECONDS[job.language], signal);
    const compileError = await sandbox.start().catch(async (error) => {
      if (job.language === 'python' && !signal.aborted && navigator.onLine) await forgetPythonFiles();
      throw error;
    });
    if (compileError) return compileError;
    const judged = await judgeInWorker(submission.problem, sandbox, signal, onProgress);
    return { ...judged, slowestSeconds: sandbox.slowestSeconds };
  } catch (error) {
    return { trouble, detail: String(error) };
  } finally {
    ending.abort();
  }
}

async function jobOf(
  { language, source: pasted }: Submission,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Job | CompileError> {
  // Blogs indent with no-break spaces, and fill empty lines with spaces of no width.
  const source = pasted.replaceAll('\u00a0', ' ').replace(/[\u200b\ufeff]/g, '');
  if (language === 'python') {
    const files = await loadPythonFiles(signal, (share) => onProgress({ stage: 'downloading', share }));
    return { language, source, files, megabytes: MEGABYTES };
  }
  const script = (await import('./script.ts')).toScript(source);
  return typeof script === 'string' ? { language, source, script, megabytes: MEGABYTES } : script;
}

function judgeInWorker(
  problem: ProblemName,
  sandbox: Sandbox,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): ReturnType<JudgeProgram> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./judge-worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error('the judge could not be loaded'));
    };
    wrap<JudgeProgram>(worker)(
      problem,
      proxy((input) => sandbox.run(input)),
      proxy((stage, done, total) => onProgress({ stage, share: done / total })),
    ).then(resolve, reject);
  });
}
