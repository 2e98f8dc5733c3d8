/** Mutation operators: each makes small changes to the text of a right solution, at the places that its syntax tree gives. */
import { type AnyNode, parse } from 'acorn';
import { full } from 'acorn-walk';

/** The boards are chosen by one half. The other only measures them. */
export type Half = 'chosenBy' | 'heldOut';

/** Right solutions by the names of their styles. */
export type Sources = Readonly<Record<Half, Readonly<Record<string, string>>>>;

export interface Mutation {
  readonly source: string;
  /** The line, and what was changed in it. */
  readonly change: string;
}

interface Context {
  textOf(node: AnyNode): string;
  readonly source: string;
  /** The move limit. */
  readonly moves: number;
}

/** The texts that may stand in a node's place. */
type Operator = (node: AnyNode, context: Context) => readonly string[];

const range = (count: number, first = 0): number[] => Array.from({ length: count }, (_, at) => first + at);

const OTHER_OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '<': ['<=', '>', '!=='],
  '<=': ['<', '>=', '==='],
  '>': ['>=', '<', '!=='],
  '>=': ['>', '<=', '==='],
  '===': ['!==', '<=', '>='],
  '!==': ['===', '<', '>'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '/': ['-'],
  '<<': ['*', '* 2 *'],
  '**': ['*'],
  '&&': ['||'],
  '||': ['&&'],
};

const otherOperator: Operator = (node, { textOf }) =>
  node.type === 'BinaryExpression' || node.type === 'LogicalExpression'
    ? (OTHER_OPERATORS[node.operator] ?? []).map(
        (operator) => `((${textOf(node.left)}) ${operator} (${textOf(node.right)}))`,
      )
    : [];

const oneOperand: Operator = (node, { textOf }) => {
  if (node.type === 'UnaryExpression' && node.operator === '!') return [textOf(node.argument)];
  const isSum = node.type === 'BinaryExpression' && /^[-+]$/.test(node.operator);
  return isSum || node.type === 'LogicalExpression' ? [textOf(node.left), textOf(node.right)] : [];
};

const offByOne: Operator = (node, { textOf }) => {
  if (node.type === 'Literal' && typeof node.value === 'boolean') return [String(!node.value)];
  const isNumber = node.type === 'Literal' || /^(?:n|LIMIT)$/.test(textOf(node));
  return isNumber ? [`(${textOf(node)} + 1)`, `(${textOf(node)} - 1)`] : [];
};

const otherStatement: Operator = (node) => {
  if (node.type === 'BreakStatement') return [';', 'continue;'];
  if (node.type === 'ContinueStatement') return [';', 'break;'];
  return node.type === 'ExpressionStatement' ? [';'] : [];
};

/** A loop that stops after a fixed number of rounds: too few passes, or an array that is too small. */
const fewerRounds =
  (counts: readonly number[]): Operator =>
  (node, { textOf, source }) => {
    if (node.type !== 'ForStatement' && node.type !== 'WhileStatement') return [];
    const head = source.slice(node.start, node.body.start);
    return counts.map(
      (count) => `{ let rounds = 0; ${head} { if (rounds++ === ${count}) break; ${textOf(node.body)} } }`,
    );
  };

/** Tiles that are equal only while they are small, as boxed integers and narrow types are. */
const smallTilesOnly: Operator = (node, { textOf }) =>
  node.type === 'BinaryExpression' && node.operator === '===' && node.right.type !== 'Literal'
    ? [128, 1024, 2048, 4096].map((tile) => `(${textOf(node)} && ${textOf(node.left)} < ${tile})`)
    : [];

/** A bound that allows for too few doublings: never more than so many, or one less at one depth. */
const tighterBound: Operator = (node, { textOf, moves }) => {
  if (node.type !== 'BinaryExpression' || !/^(?:<<|>>|\*\*)$/.test(node.operator)) return [];
  if (node.right.type === 'Literal') return [];
  const left = `(${textOf(node.right)})`;
  return range(moves, 1)
    .flatMap((count) => [`Math.min(${left}, ${count})`, `${left} - (${left} === ${count})`])
    .map((fewer) => `((${textOf(node.left)}) ${node.operator} (${fewer}))`);
};

const lowerLimit: Operator = (node, { textOf, moves }) =>
  textOf(node) === 'LIMIT' ? range(moves - 2, 1).map(String) : [];

/** Boards that are told apart by too little. */
const coarserKey: Operator = (node, { textOf, source }) =>
  node.type === 'BinaryExpression' && /^key\(\w+\) .== key/.test(textOf(node))
    ? ['largest', 'count'].map((measure) => textOf(node).replaceAll('key', measure))
    : node.type === 'Program' && source.includes('key(')
      ? ['largest(b)', 'count(b)', 'largest(b) * 512 + count(b)'].map(
          (coarse) => `const coarse = (b) => ${coarse}; ${textOf(node).replaceAll('key(', 'coarse(')}`,
        )
      : [];

/** A move that is not tried, at one depth or after certain moves. Only sources that track those moves get the latter. */
const skippedMove: Operator = (node, { textOf, source, moves }) => {
  if (node.type !== 'ForStatement' || !textOf(node).startsWith('for (let dir')) return [];
  if (!/\blast\b/.test(source)) return [];
  const directions = range(4).map((dir) => `dir === ${dir}`);
  const turns = ['dir === last', '(dir ^ 1) === last', 'dir >> 1 === last >> 1'];
  const runs = /\bbefore\b/.test(source)
    ? ['dir === before', 'last === before', '(dir ^ 1) === before', 'last >> 1 === before >> 1']
    : [];
  const both = (first: string[], second: string[]): string[] =>
    first.flatMap((one) => second.map((other) => `${one} && ${other}`));
  const atDepths = range(moves).map((depth) => `depth === ${depth}`);
  const afterMoves = range(4).map((dir) => `last === ${dir}`);
  const conditions = [
    ...both(atDepths, [...directions, 'dir < 2', 'dir > 1', ...turns]),
    ...both(afterMoves, directions),
    ...runs,
    ...both(runs, turns),
  ];
  const head = source.slice(node.start, node.body.start);
  return conditions.map((condition) => `${head} { if (${condition}) continue; ${textOf(node.body)} }`);
};

const fixedCondition: Operator = (node, { source }) =>
  node.type === 'IfStatement'
    ? ['true', 'false'].map((value) => `if (${value}) ${source.slice(node.consequent.start, node.end)}`)
    : [];

const swappedIndexes: Operator = (node, { textOf }) =>
  node.type === 'MemberExpression' && node.computed && node.object.type === 'MemberExpression'
    ? [`${textOf(node.object.object)}[${textOf(node.property)}][${textOf(node.object.property)}]`]
    : [];

const swappedStatements: Operator = (node, { textOf }) =>
  node.type === 'BlockStatement'
    ? range(node.body.length - 1).map((at) => {
        const texts = node.body.map(textOf);
        return `{ ${texts.toSpliced(at, 2, texts[at + 1]!, texts[at]!).join(' ')} }`;
      })
    : [];

const SHARED = [otherOperator, oneOperand, offByOne, otherStatement];
const HELD_OUT = [fixedCondition, swappedIndexes, swappedStatements];
const OF_SEARCHES = [tighterBound, lowerLimit, coarserKey, skippedMove];

/** The held-out half has operators of its own, and other counts of rounds. */
export const OPERATORS: Readonly<Record<'move' | 'search', Readonly<Record<Half, readonly Operator[]>>>> = {
  move: {
    chosenBy: [...SHARED, smallTilesOnly, fewerRounds([1, 2, 4, 6, 8, 9, 14, 18, 19])],
    heldOut: [...SHARED, ...HELD_OUT, smallTilesOnly, fewerRounds([1, 3, 5, 7, 10, 16, 18, 19])],
  },
  search: {
    chosenBy: [...SHARED, ...OF_SEARCHES, fewerRounds([3, 256, 1000])],
    heldOut: [...SHARED, ...HELD_OUT, ...OF_SEARCHES, fewerRounds([2, 100, 625])],
  },
};

function nodesOf(source: string): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(parse(source, { ecmaVersion: 2022 }), (node) => nodes.push(node));
  return nodes;
}

export function mutationsOf(source: string, operators: readonly Operator[], moves: number): Mutation[] {
  const textOf = ({ start, end }: AnyNode): string => source.slice(start, end);
  const context = { textOf, source, moves };
  return nodesOf(source).flatMap((node) =>
    operators
      .flatMap((operator) => operator(node, context))
      .map((text) => ({
        source: source.slice(0, node.start) + text + source.slice(node.end),
        change: `line ${source.slice(0, node.start).split('\n').length}: ${text.replace(/\s+/g, ' ').slice(0, 130)}`,
      })),
  );
}

/** Makes every loop call `step()` each round, so that a mutant that hangs can be stopped. */
export function countingSteps(source: string): string {
  return nodesOf(source)
    .flatMap((node) =>
      node.type === 'ForStatement' || node.type === 'WhileStatement' ? [node.test!.start] : [],
    )
    .sort((a, b) => b - a)
    .reduce((text, at) => `${text.slice(0, at)}step(), ${text.slice(at)}`, source);
}
