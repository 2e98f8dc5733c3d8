/** Reads the words of a call. Commander cannot say where the `--` stood, and complains only in English. */
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Option } from 'commander';
import { InputError } from '../../base/errors.ts';
import { quote } from '../../base/text.ts';
import type { SetUpTexts } from '../../languages/en/judge.ts';
import { interpretedBy, type Submission } from './submission.ts';
import { SOURCE_EXTENSIONS, toolchainOf } from './toolchains.ts';

/** What a shell passes on unchanged. */
const PLAIN_WORD = /^[\p{L}\d./\\:=+,@_-]+$/u;

/** The words after `tilefold judge`, sorted by whom they are meant for. */
export class JudgeCall {
  readonly #options: readonly Option[];
  /** The judge's own options, each with its value and with the words as they were typed. */
  readonly #own: { option: Option; value: string | undefined; words: string[] }[] = [];
  /** The other words before the `--`. */
  readonly #before: string[];
  readonly #after: string[];
  readonly #unknownFlag: string | undefined;

  constructor(words: readonly string[], options: readonly Option[]) {
    this.#options = options;
    const types = options.map((option) => [option.name(), { type: option.required ? 'string' : 'boolean' }]);
    const config = { args: [...words], options: Object.fromEntries(types) };
    const { tokens } = parseArgs({ ...config, strict: false, tokens: true });
    const dashes = tokens.find(({ kind }) => kind === 'option-terminator')?.index ?? words.length;
    const others = new Map(words.slice(0, dashes).entries());
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      const { rawName, value, inlineValue, index } = token;
      const option = options.find(({ long, required }) => long === rawName && (required || !inlineValue));
      if (!option) {
        this.#unknownFlag ??= words[index];
        continue;
      }
      const last = inlineValue === false ? index + 1 : index;
      this.#own.push({ option, value, words: words.slice(index, last + 1) });
      others.delete(index);
      others.delete(last);
    }
    this.#before = [...others.values()];
    this.#after = words.slice(dashes + 1);
  }

  get language(): string | undefined {
    return this.#own.findLast(({ option }) => option.long === '--lang')?.value;
  }

  /** What is to be judged, if anything is. Throws for any mistake in the call. */
  readSubmission(text: SetUpTexts): Submission | undefined {
    for (const { option, value } of this.#own) checkValue(option, value, text);
    const rest = [...this.#before, ...this.#after];
    if (!rest[0]) return undefined;
    if (this.#before.length === 0) return { command: rest };

    const [first, extra] = rest as [string, string?];
    const toolchain = toolchainOf(first);
    const flags = this.#options.map(({ long }) => long!);
    if (this.#unknownFlag && (toolchain || first === this.#unknownFlag))
      throw new InputError(text.unknownOption(this.#unknownFlag, flags));
    const command = isQuotedCommand(first) ? [...first.split(/\s+/), ...rest.slice(1)] : undefined;
    if (command || !toolchain)
      throw new InputError(
        text.needsDashes(quote(first), SOURCE_EXTENSIONS.join(' '), this.#withDashes(command ?? rest)),
      );
    if (extra !== undefined) throw new InputError(text.oneFile(quote(extra)));
    return { file: first, toolchain };
  }

  /** The call as it should have been typed. */
  #withDashes(command: readonly string[]): string {
    return ['tilefold', 'judge', ...this.#own.flatMap(({ words }) => words), '--', ...command]
      .map((word) => (PLAIN_WORD.test(word) ? word : JSON.stringify(word)))
      .join(' ');
  }
}

function checkValue(option: Option, value: string | undefined, text: SetUpTexts): void {
  if (!option.required) return;
  const flag = option.long!;
  if (value === undefined) throw new InputError(text.noValue(flag));
  try {
    option.parseArg?.(value, undefined);
  } catch (error) {
    const advice = (error as Error).message;
    throw new InputError(text.badValue({ flag, value: quote(value), choices: option.argChoices, advice }));
  }
}

/** Such as "python3 main.py" in one pair of quotes, which ends like a source file. */
function isQuotedCommand(word: string): boolean {
  const [program = '', ...rest] = word.split(/\s+/);
  return rest.length > 0 && interpretedBy(program) !== undefined && !existsSync(word);
}
