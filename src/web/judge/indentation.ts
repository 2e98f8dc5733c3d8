/** What Tab and Enter do in the editor. */
const INDENT = '    ';

export interface Selection {
  readonly start: number;
  readonly end: number;
}

/** Text in place of a part of the source. */
export interface Replacement extends Selection {
  readonly text: string;
  /** Whether the new text is left selected. */
  readonly selects?: boolean;
}

const lineStart = (source: string, place: number): number => source.slice(0, place).lastIndexOf('\n') + 1;

/** Python refuses a mixture, so a source that has tabs gets more of them. */
const unitOf = (source: string): string => (/^\t/m.test(source) ? '\t' : INDENT);

export function indent(source: string, selection: Selection): Replacement {
  const unit = unitOf(source);
  if (selection.start === selection.end) return { ...selection, text: unit };
  return changeLines(source, selection, (line) => line && unit + line);
}

export function outdent(source: string, selection: Selection): Replacement {
  return changeLines(source, selection, (line) => line.replace(/^(\t| {1,4})/, ''));
}

function changeLines(source: string, selection: Selection, change: (line: string) => string): Replacement {
  const start = lineStart(source, selection.start);
  const text = source.slice(start, selection.end).split('\n').map(change).join('\n');
  return { start, end: selection.end, text, selects: selection.start !== selection.end };
}

export function breakLine(source: string, selection: Selection): Replacement {
  const line = source.slice(lineStart(source, selection.start), selection.start);
  const deeper = /[:{[(]\s*$/.test(line) ? unitOf(source) : '';
  return { ...selection, text: `\n${/^\s*/.exec(line)![0]}${deeper}` };
}
