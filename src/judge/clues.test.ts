import { readFileSync } from 'node:fs';
import { assert, describe, expect, test } from 'vitest';
import { inProcess, printing, studentSource } from '../../testbed/student.ts';
import { respond } from '../../tests/cli/contestant.mjs';
import { respond as respondToMove } from '../../tests/cli/one-move-contestant.mjs';
import { Random } from '../base/random.ts';
import { clues as english } from '../languages/en/clues.ts';
import { clues as korean } from '../languages/ko/clues.ts';
import { solveByReference } from '../solver/reference.ts';
import { countTiles } from './boards.ts';
import { judge } from './judge.ts';
import { MOVE_LIMIT_BOARDS, TWO_WAY_BOARDS } from './largest-tile/fixed-boards.ts';
import { simulate } from './largest-tile/models.ts';
import { answerOf, bestPath } from './largest-tile/statement.ts';
import { PROBLEMS } from './registry.ts';

const suites = new Map();

function suiteOf(name) {
  const { quickSuite, suite } = PROBLEMS.get(name)();
  if (!suites.has(name)) suites.set(name, (quickSuite ?? suite)(1));
  return suites.get(name);
}

/** Judges a program, and repeats every example of every clue as its user would. */
async function judgeOn(name, program) {
  const problem = PROBLEMS.get(name)();
  const judgement = await judge(program, problem, suiteOf(name));
  for (const clue of judgement.clues) {
    for (const { input, verdict, expected, actual } of clue.examples) {
      const run = await program.run(input ? `${input}\n` : problem.writeInput(judgement.failure.testCase));
      expect(run.ended).toBe(verdict === 'runtime-error' ? 'crashing' : 'normally');
      const printed = run.stdout?.replace(/ +$/gm, '').trim();
      if (actual !== undefined) expect(printed).toBe(actual);
      expect(printed === expected).toBe(verdict === 'accepted');
      for (const texts of [english, korean]) expect(texts.describe(clue)).toContain(input ?? '');
    }
    expect(english.describe(clue) + korean.describe(clue)).not.toMatch(/undefined|NaN/);
  }
  return judgement;
}

/** Each clue's kind, with what it singles out. */
const summaryOf = ({ clues }) =>
  clues.map(({ kind, behaviour, reason, needed, failing, axis, problem }) =>
    [kind, behaviour ?? reason ?? needed?.directions ?? failing ?? axis ?? problem].join(' ').trim(),
  );

const [PRINT, START] = ['print(best);', "search(start, 0, '');"];
const [COPY, DEEPER] = ['const next = copy(board);', 'search(next, depth + 1, path + way);'];
const TOP = 'Math.max(...b.map((row) => Math.max(...row)))';
const skipping = (condition) => [COPY, `if (${condition}) continue; ${COPY}`];
const remembering = (key) => [DEEPER, `if (seen.has(${key})) continue; seen.add(${key}); ${DEEPER}`];
/** A right search to another depth, with the sound shortcuts that make it quick. */
const limit = (moves) => [
  ['LIMIT = 5', `LIMIT = ${moves}`],
  ['depth === LIMIT', 'depth === LIMIT || top(board) << (LIMIT - depth) <= best'],
  remembering('String.fromCharCode(depth, ...[].concat(...next).map((tile) => Math.clz32(tile)))'),
];
const counting = (codes, board) => [
  START,
  `for (let code = 0; code < ${codes}; code++) {
    const b = ${board};
    for (let k = 0; k < 5; k++) moves[(code >> (2 * k)) & 3](b);
    best = Math.max(best, top(b));
  }`,
];

test.each([
  [
    'opens a file that is missing',
    [['const lines', "throw Error('no input.txt'); const lines"]],
    ['ignores-input crash'],
  ],
  ['keeps the sample in its code', [['input.trim()', "'2\\n2 2\\n4 0'"]], ['ignores-input output']],
  ['never calls its search', [[START, '']], ['ignores-input output']],
  ['prints nothing', [[PRINT, '']], ['ignores-input silence']],
  ['prints the board first', [[PRINT, `print(start); ${PRINT}`]], ['extra-output']],
  [
    'prints a label and a time',
    [[PRINT, "print('#1 ' + best + ' in ' + performance.now().toFixed(3))"]],
    ['extra-output'],
  ],
  ['prints a decimal', [[PRINT, 'print(best.toFixed(1))']], ['extra-output']],
  [
    'prints each record',
    [['best = Math.max(best, top(board));', 'if (top(board) > best) print(best = top(board));']],
    ['extra-output'],
  ],
  ['prints the board and no answer', [[PRINT, 'print(start); print(start)']], []],
  ['prints debug text and a wrong answer', [[PRINT, "print('n is ' + n); print(3 * best)"]], []],
  ['crashes on every board after reading it', [[START, 'start[0][0].go()']], []],
  ['crashes from a size on', [[START, `if (n > 2) throw Error('full'); ${START}`]], []],
  [
    'reads into shared rows',
    [[/start\.push.*/, "start.push(Object.assign(start[0] ?? [], lines[i + 1].split(' ').map(Number)));"]],
    ['impossible-tile above-sum'],
  ],
  [
    'sorts tiles as text',
    [[TOP, 'b.flat().sort().at(-1)']],
    ['impossible-tile below-largest', 'depends-on-values'],
  ],
  [
    'takes the largest tile of the largest row',
    [[TOP, 'Math.max(...b.reduce((a, row) => (row[0] > a[0] ? row : a)))']],
    ['impossible-tile below-largest'],
  ],
  [
    'sums a row',
    [[TOP, 'Math.max(...b.map((row) => row.reduce((x, y) => x + y)))']],
    ['impossible-tile no-power-of-two'],
  ],
  ['stops short moving right', [['j >= 0', 'j > 0']], ['depends-on-direction R']],
  ['starts late moving up', [['let i = 1', 'let i = 2']], ['depends-on-direction U']],
  [
    'skips a column moving down',
    [[/j < n(; j\+\+\) \{\s+let d)/g, 'j < n - 1$1']],
    ['depends-on-direction D'],
  ],
  ['overwrites a tile moving left', [['b[i][++l]', 'b[i][l]']], ['depends-on-direction L']],
  ['stops short in both backward loops', [[/>= 0/g, '> 0']], ['depends-on-direction R,D']],
  [
    'leaves a tile behind moving down',
    [[/b\[i\]\[j\] = 0;(\s+if \(b\[d\])/g, '$1']],
    ['impossible-tile above-sum', 'depends-on-direction vertical'],
  ],
  [
    'stops short in all four moves',
    [
      [/>= 0/g, '> 0'],
      [/= 1; (.) < n/g, '= 1; $1 < n - 1'],
    ],
    [],
  ],
  ['keeps its answer in a short', [[TOP, `(${TOP} << 16) >> 16`]], ['depends-on-values']],
  ['compares boxed integers', [[/=== tile\)/g, '=== tile && tile < 128)']], ['depends-on-values']],
  [
    'crashes on large tiles',
    [[PRINT, `if (best > 2048) throw RangeError(); ${PRINT}`]],
    ['depends-on-values'],
  ],
  [
    'prunes after three moves without gain',
    [skipping('depth > 2 && top(board) === top(start)')],
    ['misses-paths'],
  ],
  [
    'remembers boards by their tiles alone',
    [remembering('depth + String(next.flat().sort())')],
    ['misses-paths'],
  ],
  [
    'keeps one backup for all depths',
    [
      ['let best = 0;', 'let best = 0, saved;'],
      ['for (let way', 'saved = copy(board); for (let way'],
      [COPY, 'const next = copy(saved);'],
    ],
    ['misses-paths'],
  ],
  ['never resets the board', [counting(1024, 'start')], ['misses-paths']],
  ['lists combinations, not sequences', [skipping('way < Number(path.at(-1))')], ['misses-paths']],
  ['counts to 5 ** 4', [counting(625, 'copy(start)')], ['misses-paths']],
  ['makes ten moves', limit(10), ['other-problem 12094']],
  ['makes nine moves', limit(9), []],
  ['makes eleven moves', limit(11), []],
])('a program that %s', async (_name, edits, expected) => {
  expect(summaryOf(await judgeOn('12100', inProcess(studentSource(...edits))))).toEqual(expected);
});

test.each([
  ['12100', 10, '12094'],
  ['12094', 5, '12100'],
])('on %s, a right program with %i moves is not told that its depth is wrong', async (name, moves, other) => {
  const { diagnosis, clues } = await judgeOn(name, inProcess(studentSource(...limit(moves))));
  expect(diagnosis).toBeUndefined();
  for (const texts of [english, korean]) expect(texts.describe(clues[0])).toContain(`--problem ${other}`);
});

test('a direction is singled out with ten moves too', async () => {
  const program = inProcess(studentSource(...limit(10), ['j >= 0', 'j > 0']));
  expect(summaryOf(await judgeOn('12094', program))).toEqual(['depends-on-direction R']);
});

test.each([
  ['twice', 5, { mistake: 'merges-twice' }, []],
  ['wrong-end', 5, { mistake: 'pairs-from-wrong-end', directions: ['D'] }, ['depends-on-direction']],
  ['gaps', 5, { mistake: 'no-merge-across-gaps' }, []],
  ['too-few', 5, { mistake: 'too-few-moves' }, []],
  ['too-many', 5, { mistake: 'too-many-moves' }, []],
  ['no-right', 5, { mistake: 'direction-never-tried', directions: ['R'] }, ['depends-on-direction R']],
  ['shared', 5, { mistake: 'board-not-restored' }, ['misses-paths']],
  ['visited', 5, { mistake: 'visited-ignores-depth' }, ['misses-paths']],
  ['greedy', 5, { mistake: 'prunes-without-gain' }, ['misses-paths']],
  ['stuck', 5, { mistake: 'no-answer-without-a-move' }, ['impossible-tile below-largest']],
  ['capped', 5, { mistake: 'result-capped' }, ['depends-on-values']],
  ['last-line', 5, { mistake: 'last-line-ignored' }, ['impossible-tile below-largest']],
  ['unknown', 5, undefined, ['depends-on-direction U']],
  ['visited', 10, { mistake: 'visited-ignores-depth' }, ['misses-paths']],
])(
  'the planted mistake "%s" at %i moves is refuted by a small board',
  async (mistake, moves, named, clues) => {
    const program = printing((input) => respond(input, mistake, moves));
    const judgement = await judgeOn(moves === 5 ? '12100' : '12094', program);
    const { testCase: board, verdict, expected } = judgement.failure;
    expect([verdict, judgement.diagnosis, summaryOf(judgement)]).toEqual(['wrong-answer', named, clues]);
    expect(countTiles(board)).toBeLessThanOrEqual(8);
    expect(expected).toBe(solveByReference(board, moves).maxTile);
  },
);

test('a right program is accepted, and one that crashes from a size on gets no clue', async () => {
  const suite = suiteOf('12100');
  const judgeWith = (mistake) =>
    judge(
      printing((input) => respond(input, mistake)),
      PROBLEMS.get('12100')(),
      suite,
    );
  expect(await judgeWith('none')).toEqual({ cases: suite.length });
  expect(await judgeWith('crash')).toMatchObject({ failure: { verdict: 'runtime-error' }, clues: [] });
});

describe('a program that reads a count of cases first', () => {
  const right = (input) => respond(input, 'none');
  /** Reads as `scanf` does, which leaves a 0 at the end of the input, or as `input()` does, which throws. */
  const counting = (label, isStrict, answerTo = right) =>
    printing((input) => {
      const words = input.trim().split(/\s+/);
      const next = () => words.shift() ?? (isStrict ? assert.fail('end of input') : 0);
      return Array.from({ length: Number(next()) }, (_, index) => {
        const side = Number(next());
        if (side > 20) assert.fail('out of bounds');
        const rows = Array.from({ length: side }, () => Array.from({ length: side }, next).join(' '));
        return `${label.replace('x', index + 1)}${side ? answerTo([side, ...rows].join('\n')) : 0}\n`;
      }).join('');
    });

  test.each([
    ['#x ', true],
    ['#x ', false],
    ['#x\n', true],
    ['Case #x: ', true],
    ['Case x: ', false],
    ['', true],
    ['', false],
  ])('and labels its answers %j (strict: %s)', async (label, isStrict) => {
    const { clues } = await judge(counting(label, isStrict), PROBLEMS.get('12100')(), suiteOf('12100'));
    expect(summaryOf({ clues })).toEqual(['expects-case-count']);
    expect(clues[0].examples[0].input).toMatch(/^1\n\d+\n/);
  });

  test('and prints what memory held where the input has ended', async () => {
    let garbage = 1000;
    const program = printing((input) => (/^1\n\d+\n./.test(input) ? right(input.slice(2)) : `${garbage++}`));
    expect(summaryOf(await judgeOn('12100', program))).toEqual(['expects-case-count']);
  });

  test('but not one that ignores its first line', async () => {
    const source = readFileSync('tests/fixtures/solutions/main.js', 'utf8').replace('MOVES = 5', 'MOVES = 4');
    const solution = new Function('require', 'console', source);
    const program = printing((input) => {
      let answer = '';
      solution(() => ({ readFileSync: () => input }), { log: (tile) => (answer = `${tile}\n`) });
      return answer;
    });
    const judgement = await judge(program, PROBLEMS.get('12100')(), suiteOf('12100'));
    expect(summaryOf(judgement)).not.toContain('expects-case-count');
  });

  test('and has a mistake too', async () => {
    const program = counting('', true, (input) => respond(input, 'twice'));
    expect(summaryOf(await judgeOn('12100', program))).toEqual(['expects-case-count']);
  });

  test.each(['kattis', 'codetree'])('on %s', async (name) => {
    const program = printing((input) => respondToMove(input.replace(/^\d+\s/, ''), name));
    expect(summaryOf(await judgeOn(name, program))).toEqual(['expects-case-count']);
  });
});

describe('one move', () => {
  test.each([
    ['kattis', 'last-pair', 'up', ['depends-on-direction U']],
    ['super2048', 'one-merge', 'right', ['depends-on-direction R']],
    ['swea6109', 'boxed', undefined, ['depends-on-values']],
    ['super2048', 'twice', undefined, []],
    ['kattis', 'flag-per-board', undefined, []],
  ])('on %s, the mistake "%s" (%s)', async (name, mistake, where, expected) => {
    const program = printing((input) => respondToMove(input, name, mistake, where));
    expect(summaryOf(await judgeOn(name, program))).toEqual(expected);
  });

  test.each([
    ['12100', 'kattis'],
    ['12100', 'swea6109'],
    ['swea6109', 'super2048'],
    ['kattis', 'codetree'],
    ['codetree', 'kattis'],
  ])('on %s, a right program for %s', async (name, other) => {
    const program = printing((input) => respondToMove(input, other));
    expect(summaryOf(await judgeOn(name, program))).toEqual([`other-problem ${other}`]);
  });

  test.each([
    ['extra-output', (input) => `reading\n${respondToMove(input, 'kattis')}`],
    ['ignores-input silence', () => ''],
  ])('%s', async (expected, respondTo) => {
    expect(summaryOf(await judgeOn('kattis', printing(respondTo)))).toEqual([expected]);
  });
});

test.each([0.5, 0.2, 0.05])(
  'a program that slips at random, with chance %f, gets no clue',
  async (chance) => {
    const random = new Random(1);
    const problem = PROBLEMS.get('12100')();
    const program = printing((input) => {
      const answer = problem.answer(problem.readInput(input));
      return `${random.fraction() < chance ? answer / 2 : answer}\n`;
    });
    for (let round = 0; round < 10; round++) expect((await judgeOn('12100', program)).clues).toEqual([]);
  },
);

test('a failure that does not repeat is called flaky', async () => {
  let runs = 0;
  const judgement = await judgeOn(
    '12100',
    printing(() => `${3 + runs++}\n`),
  );
  expect(judgement).toMatchObject({
    clues: [],
    diagnosis: undefined,
    flaky: { input: undefined, actual: '3' },
  });
});

test('experiments end at the first run that is late', async () => {
  const inputs = [];
  const program = {
    ...printing(),
    async run(input) {
      inputs.push(input);
      return input === '1\n2\n' ? { ended: 'normally', stdout: '0\n' } : { ended: 'late' };
    },
  };
  expect(summaryOf(await judgeOn('12100', program))).toEqual(['impossible-tile below-largest']);
  // One for the diagnosis, and one for the clues.
  expect(inputs.filter((input) => input !== '1\n2\n').length).toBeLessThanOrEqual(2);
});

test('the boards of the experiments need the moves that they are said to', () => {
  expect(MOVE_LIMIT_BOARDS.map((board) => bestPath(board, 12).length)).toEqual([5, 6, 10, 11]);
  for (const moves of [5, 10]) {
    for (const board of TWO_WAY_BOARDS[moves]) {
      const reaches = (order) => simulate(board, moves, { order: [...order] }) === answerOf(board, moves);
      expect(['LU', 'RUD', 'LRD'].map(reaches)).toEqual([true, false, false]);
    }
  }
});
