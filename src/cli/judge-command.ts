import { type Command, Option } from 'commander';
import { DEFAULT_PROBLEM, PROBLEM_NAMES } from '../judge/names.ts';
import { LANGUAGE_TAGS } from '../languages/index.ts';
import { seconds, wholeNumber } from './arguments.ts';
import { UntranslatedError } from './language.ts';

const LEAST_MEGABYTES = 16;
const MOST_MEGABYTES = 65_536;

export function addJudgeCommand(program: Command): void {
  const judge: Command = program
    .command('judge')
    .summary('find a small board on which your BOJ solution is wrong')
    .description(
      'Runs your program on boards aimed at the usual mistakes, and shrinks and explains its first failure.',
    )
    .usage('[options] FILE | -- COMMAND [ARGS...]')
    .argument(
      '[program...]',
      'a file in Python, C, C++, Java, JavaScript or Rust; or, after --, a command, run without a shell',
    )
    .addOption(
      new Option('--problem <name>', '12100 has 5 moves, 12094 has 10, and the others have one')
        .choices(PROBLEM_NAMES)
        .default(DEFAULT_PROBLEM),
    )
    .option('--thorough', 'for 12100 and 12094, run every board: about seven times as many')
    .option('--watch', 'judge again on each save, the last counterexample first')
    .option('--seed <S>', 'a number or a word; another seed tries other boards', '1')
    .option(
      '--time-limit <seconds>',
      "for each board, on top of the program's start-up (default: BOJ's for the language)",
      seconds,
    )
    .option(
      '--memory-limit <MB>',
      `for each board, ${LEAST_MEGABYTES} to ${MOST_MEGABYTES} (default: BOJ's for the language)`,
      wholeNumber(LEAST_MEGABYTES, MOST_MEGABYTES),
    )
    .addOption(
      new Option('--lang <language>', "the language of the report (default: the locale's)").choices(
        LANGUAGE_TAGS,
      ),
    )
    .option('--export <folder>', 'write the boards and answers as numbered .in and .out files')
    .option('--json', 'print the verdict as JSON')
    .addHelpText(
      'after',
      `
The status is 0 for accepted, 1 for any other verdict, 2 if the program cannot be started, and 70 for a fault
of the machine.

Examples:
  tilefold judge main.py
  tilefold judge --problem 12094 --lang ko --watch main.cpp
  tilefold judge -- pypy3 main.py`,
    )
    .configureOutput({ outputError: () => {} })
    .exitOverride((error) => {
      if (error.exitCode === 0) throw error;
      throw new UntranslatedError(async () =>
        (await import('./commands/judge.ts')).explainRefusal(judge.options, error),
      );
    })
    .action(async (_words, flags) => (await import('./commands/judge.ts')).runJudge(judge.options, flags));
}
