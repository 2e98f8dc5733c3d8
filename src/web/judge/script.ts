/** Makes a script of a JavaScript solution. A browser names no line for a syntax error, so a parser reads it first. */
import { type ImportDeclaration, type Program, parse, type Token, tokTypes } from 'acorn';
import { type CompileError, FILE_NAMES } from './runtime/protocol.ts';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

type ParseError = Error & { readonly pos?: number; readonly loc?: { line: number; column: number } };

/** The script sets `main`, and takes `__node` from the runtime. As Node does, it tries CommonJS first. */
export function toScript(source: string): string | CompileError {
  const errors: ParseError[] = [];
  for (const sourceType of ['commonjs', 'module'] as const) {
    try {
      const tokens: Token[] = [];
      const program = parse(source, { ecmaVersion: 'latest', sourceType, onToken: tokens });
      const body = `${rewrite(source, program, tokens)}\n`;
      return sourceType === 'commonjs'
        ? `self.main = () => { (function (exports, require, module, __filename, __dirname) {${body}}).apply({}, __node.commonJs) };`
        : `self.main = async function () { 'use strict'; ${program.body.map((node) => (node.type === 'ImportDeclaration' ? bind(node) : '')).join('')}${body}};`;
    } catch (error) {
      errors.push(error as ParseError);
    }
  }
  // The reading that came further is the one that was meant.
  return { compileError: describe(errors.sort((a, b) => (b.pos ?? 0) - (a.pos ?? 0))[0]!, source) };
}

function bind({ specifiers, source }: ImportDeclaration): string {
  const module = `__node.load(${source.raw})`;
  const declarations = specifiers.map((specifier) => {
    if (specifier.type === 'ImportNamespaceSpecifier') return `const ${specifier.local.name} = ${module};`;
    const imported = specifier.type === 'ImportSpecifier' ? specifier.imported : { name: 'default' };
    return `const ${specifier.local.name} = ${module}[${JSON.stringify('name' in imported ? imported.name : imported.value)}];`;
  });
  return declarations.join('');
}

/** Without what only a module may say. Every line keeps its number. */
function rewrite(source: string, { body }: Program, tokens: readonly Token[]): string {
  const edits = body.flatMap((node): Edit | [] => {
    if (!/^(Import|Export)/.test(node.type)) return [];
    const kept = 'declaration' in node ? node.declaration : undefined;
    if (!kept) return { start: node.start, end: node.end, text: ';' };
    const isNamed = node.type === 'ExportNamedDeclaration' || ('id' in kept && kept.id);
    return { start: node.start, end: kept.start, text: isNamed ? ';' : ';const __default = ' };
  });
  for (const [index, { type, start, end }] of tokens.entries()) {
    if (type !== tokTypes._import || tokens[index - 1]?.type === tokTypes.dot) continue;
    const next = tokens[index + 1]!.type;
    if (next === tokTypes.parenL) edits.push({ start, end, text: '__node.import' });
    if (next === tokTypes.dot) edits.push({ start, end, text: '__node' });
  }
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (edited, { start, end, text }) =>
        edited.slice(0, start) + text + source.slice(start, end).replace(/[^\n]/g, '') + edited.slice(end),
      source.replace(/^#!/, '//'),
    );
}

function describe({ message, loc }: ParseError, source: string): string {
  const error = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
  if (!loc) return error;
  const line = source.split('\n')[loc.line - 1] ?? '';
  const caret = `${line.slice(0, loc.column).replace(/[^\t]/g, ' ')}^`;
  return [`${FILE_NAMES.javascript}:${loc.line}`, line, caret, '', error].join('\n');
}
