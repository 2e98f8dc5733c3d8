import { type Command, Option } from 'commander';
import { DEFAULT_PROBLEM, PROBLEM_NAMES, PROBLEM_NUMBERS } from '../judge/names.ts';
import { LANGUAGE_TAGS } from '../languages/index.ts';
import { JUDGE_MEGABYTES, seconds, wholeNumber } from './arguments.ts';
import { UntranslatedError } from './language.ts';

/** Its help and its errors follow the language, so their words are in the catalogues and Commander prints neither. */
export function addJudgeCommand(program: Command): void {
  const judge: Command = program
    .command('judge')
    .summary('judge your solution to a 2048 problem, and show where it is wrong')
    .argument('[program...]')
    .addOption(
      new Option('--problem <name>')
        .choices([...PROBLEM_NAMES, ...PROBLEM_NUMBERS.keys()])
        .default(DEFAULT_PROBLEM),
    )
    .option('--statement')
    .option('--thorough')
    .option('--watch')
    .addOption(new Option('--seed <S>').default('1'))
    .addOption(new Option('--time-limit <seconds>').argParser(seconds))
    .addOption(new Option('--memory-limit <MB>').argParser(wholeNumber(...JUDGE_MEGABYTES)))
    .addOption(new Option('--lang <language>').choices(LANGUAGE_TAGS))
    .option('--export <folder>')
    .option('--json')
    .configureOutput({ writeOut: () => {}, outputError: () => {} })
    .exitOverride((ending) => {
      throw new UntranslatedError(async () =>
        (await import('./commands/judge.ts')).explainEnding(judge, ending),
      );
    })
    .action(async (_words, flags) => (await import('./commands/judge.ts')).runJudge(judge.options, flags));
}
