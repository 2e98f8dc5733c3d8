/** The judge solves many boards and tries models of mistakes, which would hold up the page. */
import { expose } from 'comlink';
import { type Judgement, judge, type StageListener } from '../../judge/judge.ts';
import type { ProblemName } from '../../judge/names.ts';
import { PROBLEMS } from '../../judge/registry.ts';
import type { Program } from '../../judge/trial.ts';
import { type Exhibit, exhibitOf } from '../../library/explanation.ts';

/** The command's default. */
const SEED = 1;

async function judgeProgram(
  name: ProblemName,
  run: Program['run'],
  onStage: StageListener,
): Promise<{ judgement: Judgement; exhibit: Exhibit | undefined }> {
  const problem = PROBLEMS.get(name)!();
  const program = { concurrency: 1, run: (input: string) => run(input), serialise: async () => {} };
  const judgement = await judge(program, problem, (problem.quickSuite ?? problem.suite)(SEED), onStage);
  return { judgement, exhibit: judgement.failure && exhibitOf(problem, judgement.failure) };
}

export type JudgeProgram = typeof judgeProgram;

expose(judgeProgram);
