import type { Command, CommanderError } from 'commander';
import { InputError } from '../../base/errors.ts';
import { loadCatalogue } from '../language.ts';
import { toolchainOf } from './toolchains.ts';

/** Commander's complaint about the judge's arguments, in the user's language and with advice. */
export async function explainUsage({ code, message }: CommanderError, judge: Command): Promise<InputError> {
  const words = process.argv.slice(process.argv.indexOf('judge', 2) + 1);
  // Commander may have stopped before it came to --lang.
  const language = /--lang[ =](\w+)/.exec(words.join(' '))?.[1];
  const { setUp: text } = await (await loadCatalogue(language)).judge();
  const complaint = message.replace(/^error: /, '');
  const flag = /'(-[^' ]*)/.exec(complaint)?.[1] ?? '';

  if (code === 'commander.unknownOption') {
    const [first = '-'] = judge.args;
    if (first.startsWith('-') || toolchainOf(first))
      return new InputError(text.unknownOption(flag, /Did you mean (?:one of )?(.+)\?/.exec(complaint)?.[1]));
    return new InputError(text.needsDashes(flag, withDashes(words, judge.args)));
  }
  const choices = judge.options.find(({ long }) => long === flag)?.argChoices;
  return new InputError(text.badValue({ flag, choices, complaint }));
}

/** The call as it should have been typed: the judge's own options, the dashes, and the rest. */
function withDashes(words: readonly string[], rest: readonly string[]): string {
  const unmatched = [...rest];
  const own = words.filter((word) => word !== unmatched[0] || unmatched.shift() === undefined);
  return ['tilefold', 'judge', ...own, '--', ...rest]
    .map((word) => (/^[\p{L}\d./\\:=+,@_-]+$/u.test(word) ? word : JSON.stringify(word)))
    .join(' ');
}
