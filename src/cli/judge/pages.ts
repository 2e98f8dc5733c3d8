/** What the command prints to be read, in the user's language: its help, and a problem's statement. */
import { type Command, Help } from 'commander';
import { EXAMPLES } from '../../judge/examples.ts';
import type { ProblemName } from '../../judge/names.ts';
import type { JudgeTexts, StatementTexts } from '../../languages/en/index.ts';
import { JUDGE_MEGABYTES } from '../arguments.ts';
import { stdoutIsTerminal } from '../io/output.ts';

const USUAL_COLUMNS = 80;
const MOST_COLUMNS = 120;

const CALLS = [
  'tilefold judge --statement',
  'tilefold judge main.py',
  'tilefold judge --problem 12094 --watch main.cpp',
  'tilefold judge -- pypy3 main.py',
];

/** Commander's wrapping and columns, for the terminal's width. */
class Layout extends Help {
  override helpWidth = Math.min((stdoutIsTerminal && process.stdout.columns) || USUAL_COLUMNS, MOST_COLUMNS);

  /** A Korean syllable takes two columns. */
  override displayWidth(text: string): number {
    return text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0);
  }

  wrap(text: string, indent = 0): string {
    // A row of tiles stays on one line.
    const glued = text.replace(/(?<=\d) (?=\d)/g, '\0');
    return this.boxWrap(glued, this.helpWidth - indent)
      .replaceAll('\0', ' ')
      .replaceAll('\n', `\n${' '.repeat(indent)}`);
  }
}

export function helpPage(judge: Command, { help }: JudgeTexts): string {
  const layout = new Layout();
  const options = layout.visibleOptions(judge);
  const descriptions: Readonly<Record<string, string>> = help.options(...JUDGE_MEGABYTES);
  const width = layout.longestOptionTermLength(judge, layout);
  const lines = options.map((option) =>
    layout.formatItem(option.flags, width, descriptions[option.name()]!, layout),
  );
  return [
    help.usage,
    ...help.description.map((paragraph) => layout.wrap(paragraph)),
    [help.optionsHeading, ...lines].join('\n'),
    layout.wrap(help.status),
    [help.examplesHeading, ...CALLS].join('\n  '),
  ].join('\n\n');
}

/** How the parts of a statement are set. */
export interface StatementStyle {
  title(text: string): string;
  heading(text: string): string;
  paragraph(text: string): string;
  item(text: string): string;
  /** An example's input or output, which ends with a line end. */
  listing(label: string, text: string): string;
}

export function terminalStyle(): StatementStyle {
  const layout = new Layout();
  const underlined = (text: string, mark: string): string =>
    `${text}\n${mark.repeat(layout.displayWidth(text))}`;
  return {
    title: (text) => underlined(text, '='),
    heading: (text) => underlined(text, '-'),
    paragraph: (text) => layout.wrap(text),
    item: (text) => `- ${layout.wrap(text, 2)}`,
    listing: (label, text) => `${label}:\n${text.trimEnd()}`,
  };
}

export function statementPage(
  name: ProblemName,
  { headings, problems }: StatementTexts,
  style: StatementStyle,
): string {
  const { title, source, task, rules, input, output, limits, notes } = problems[name];
  return [
    style.title(`${title} (${source})`),
    style.paragraph(task),
    style.heading(headings.rules),
    rules.map(style.item).join('\n'),
    style.heading(headings.input),
    style.paragraph(input),
    style.heading(headings.output),
    style.paragraph(output),
    style.heading(headings.limits),
    limits.map(style.item).join('\n'),
    ...EXAMPLES[name].flatMap((example, index) => [
      style.heading(headings.example(index + 1)),
      style.listing(headings.input, example.input),
      style.listing(headings.output, example.output),
      style.paragraph(notes[index]!),
    ]),
  ].join('\n\n');
}
