import { counted } from '../../base/numbers.ts';
import type { Stage } from '../../judge/judge.ts';
import type { KnownMistake } from '../../judge/mistakes.ts';
import type { Verdict } from '../../judge/trial.ts';
import { DIRECTION_NAMES, type Direction } from '../../rules/direction.ts';
import { clues } from './clues.ts';
import { habits } from './habits.ts';

export interface BadValue {
  readonly flag: string;
  readonly value: string;
  readonly choices: readonly string[] | undefined;
  /** What the option's parser says, which is English. */
  readonly advice: string;
}

const NOT_THE_PROGRAM = 'Your program is not at fault';

/** What the judge says when it cannot get as far as a verdict. */
export const setUp = {
  noProgram: 'name the program to judge, as in: tilefold judge main.py. To read the problem, add --statement',
  statementAlone: '--statement only prints the problem, so it takes no program, --export or --json',
  oneFile: (extra: string) =>
    `a source file is judged alone, so ${extra} is one word too many; a command goes after --, as in: tilefold judge -- python3 main.py`,
  needsDashes: (word: string, extensions: string, call: string) =>
    `${word} is not a source file that the judge builds (${extensions}). To run a command, put -- first:\n  ${call}`,
  unknownOption: (flag: string, flags: readonly string[]) =>
    `unknown option '${flag}'. The judge takes ${flags.join(', ')}`,
  noValue: (flag: string) => `${flag} needs a value`,
  badValue: ({ flag, value, advice }: BadValue) => `${flag} cannot be ${value}. ${advice}`,
  nothingToWatch: '--watch needs a file to watch, as in: tilefold judge --watch main.py',
  cannotRead: (file: string, reason: string) => `cannot read ${file}: ${reason}`,
  fileErrors: {
    ENOENT: 'there is no such file or folder',
    ENOTDIR: 'there is no such file or folder',
    EISDIR: 'it is a folder',
    EACCES: 'permission denied',
    EEXIST: 'it already exists',
    EBUSY: 'another program has locked it',
    ENOSPC: 'the disk is full',
    EDQUOT: 'the disk quota is used up',
    EFBIG: 'a file would be larger than the system allows',
    EROFS: 'the disk is read-only',
  } as Readonly<Record<string, string>>,
  noToolchain: (language: string, tool: string, howToGet: string) =>
    `${language} needs ${tool}, and no working one is on the PATH. To get it: ${howToGet}`,
  cannotStart: (name: string, reason: string) => `cannot start ${name}: ${reason}`,
  noSuchProgram: 'there is no such program (write ./NAME for a program in this folder)',
  quotedCommand:
    'there is no such program (it runs without a shell, so do not put the command and its arguments in one pair of quotes)',
  notOnPath: (name: string) => `there is no such program (write ./${name} if it is one)`,
  sourceAfterDashes: 'it is a source file (to have it built and judged, leave out the --)',
  noInterpreter: 'the interpreter on its #! line was not found (Windows line ends also cause this)',
  notExecutable: 'it is not executable (compile it, or name its interpreter first, as in ruby main.rb)',
  temporaryFolder: (folder: string, reason: string, variable: string) =>
    `cannot work in the temporary folder ${folder}: ${reason}. ${NOT_THE_PROGRAM}; set ${variable} to another folder`,
  cannotExecute: 'programs may not run from it',
  shortage: (code: string) =>
    `the machine is out of memory, processes or open files (${code}). ${NOT_THE_PROGRAM}`,
  compilerStopped: (tool: string) => `${tool} was stopped before it had finished, for want of memory or time`,
  brokenToolchain: (tool: string, output: string) =>
    `${tool} cannot compile even an empty program. ${NOT_THE_PROGRAM}. It says:\n${output}`,
  cannotExport: (folder: string) => `cannot export to ${folder}`,
  inTheWay: (file: string) => `${file} already holds something else; choose an empty folder`,
  exported: (cases: number, folder: string) =>
    `wrote ${counted(cases, 'input')} and their answers to ${folder}`,
};

export type SetUpTexts = typeof setUp;

/** What the judge says on the problems of one move. Rows, columns, lines and cases are counted from 1. */
const oneMove = {
  badOutput: 'The output has the wrong form',
  moreLines: (count: number) => `… and ${counted(count, 'more line')}`,
  badLine: (number: number, expected: string, actual: string) =>
    `Line ${number} of the output should be ${expected}, but is ${actual}.`,
  missingLine: (number: number, expected: string) => `The output ends before line ${number}, ${expected}.`,
  extraLine: (number: number, actual: string) => `The output should end before line ${number}, ${actual}.`,
  inCase: (number: number, sentence: string) => `Case ${number}: ${sentence}`,
  wrongCell: (row: number, column: number, expected: number, actual: number) =>
    `The first wrong cell is at row ${row}, column ${column}. It should be ${expected}, but is ${actual}.`,
  row: (number: number, direction: string) => `Row ${number}, moved ${direction} (* marks a merge):`,
  column: (number: number, direction: string) =>
    `Column ${number} from top to bottom, moved ${direction} (* marks a merge):`,
  stages: {
    start: 'Start',
    closed: '1. Close the gaps',
    merged: '2. Merge, pairing from the side moved toward',
    result: '3. Close the gaps',
    actual: 'Your output',
  },
};

const help = {
  usage: 'Usage: tilefold judge [options] FILE | -- COMMAND [ARGS...]',
  description: [
    'Runs your program on boards aimed at the usual mistakes, and shrinks and explains its first failure.',
    'FILE is a solution in Python, C, C++, Java, JavaScript, TypeScript or Rust. A COMMAND runs as it is, and no shell reads its words.',
  ],
  optionsHeading: 'Options:',
  /** By each option's name. */
  options: (leastMegabytes: number, mostMegabytes: number) => ({
    problem:
      '12100 (five moves; the default), 12094 (ten), or one move: super2048 (12209), swea6109 (6109), kattis or codetree',
    statement: 'print the problem, with its input, output and examples',
    thorough: 'for 12100 and 12094, run the long suite, as compiled programs always do',
    watch: 'judge again on each save, the last counterexample first',
    seed: 'a number or a word; another seed tries other boards (default: 1)',
    'time-limit': "for each board, on top of the program's start-up (default: BOJ's for the language)",
    'memory-limit': `for each board, ${leastMegabytes} to ${mostMegabytes} (default: BOJ's for the language)`,
    lang: "en or ko (default: the locale's)",
    export: 'write the boards and answers as numbered .in and .out files',
    json: 'print the verdict as JSON',
    help: 'print this help',
  }),
  status:
    'The status is 0 for accepted, 1 for any other verdict, 2 if the program cannot be started, and 70 for a fault of the machine.',
  examplesHeading: 'Examples:',
};

export const judge = {
  setUp,
  help,
  compiling: 'Compiling',
  compileError: 'Compile error',
  stages: {
    judging: 'Judging',
    shrinking: 'Shrinking',
    diagnosing: 'Diagnosing',
    experimenting: 'Looking for clues',
  } satisfies Record<Stage, string>,
  verdicts: {
    accepted: 'Accepted',
    'wrong-answer': 'Wrong answer',
    'time-limit': 'Time limit exceeded',
    'memory-limit': 'Memory limit exceeded',
    'runtime-error': 'Runtime error',
    'bad-output': 'The output is not one number',
  } satisfies Record<Verdict, string>,
  accepted: (inputs: number) => `Right on all ${counted(inputs, 'input')}.`,
  usage: (seconds: number, megabytes: number | null) =>
    `Slowest run: ${seconds.toFixed(3)} s.${megabytes === null ? '' : ` Peak memory: ${megabytes} MB.`}`,
  tryThorough: 'That is no proof: --thorough tries more, and another --seed tries others.',
  trySeed: 'That is no proof: another --seed tries others.',
  watching: (files: string) => `Save ${files} to judge again. Ctrl-C stops.`,
  input: 'Input:',
  expected: 'Expected:',
  actual: 'Actual:  ',
  nothing: '(nothing)',
  flooding: 'It kept printing, and was stopped. Take out any debug prints.',
  stderr: 'The end of its stderr:',
  late: (limit: number, startUp: number) =>
    `It was stopped after ${limit} s, plus the ${startUp.toFixed(2)} s that it takes to start.`,
  lateAtOnce: (limit: number) =>
    `It did not answer even this board within ${limit} s and an allowance for starting.`,
  rightBefore: (inputs: number) => `It was right on the ${counted(inputs, 'input')} before this one.`,
  defeatsPruning:
    "This last board is made to defeat the usual pruning. BOJ's own tests may be easier, so it may still pass there.",
  moreTime: 'If this machine is slower than the real judge, --time-limit allows more.',
  outOfMemory: (megabytes: number) => `It needed more than ${megabytes} MB. --memory-limit allows more.`,
  rightPath: (path: string) => `The right path is ${path} (* marks a merge):`,
  noMoves: 'No move makes a larger tile, so the answer is the largest tile on the board.',
  link: 'To step through it, run "tilefold serve" and open:',
  pasteInSolver:
    'To step through it, paste the input into the Solver tab of the site that gave you this command.',
  likelyCause: (inputs: number) =>
    `Likely cause (it explains the answers on all ${counted(inputs, 'input')} tried):`,
  inDirections: (names: string) => `Affected: ${names}.`,
  directions: DIRECTION_NAMES as Record<Direction, string>,
  headings: {
    start: 'Start',
    move: (number: number, direction: Direction) => `Move ${number}: ${DIRECTION_NAMES[direction]}`,
  },
  clues,
  habits,
  oneMove,
  mistakes: {
    'merges-twice': 'A tile merges twice in one move. 2 2 4 moved left is 4 4 0, not 8 0 0.',
    'pairs-from-wrong-end':
      'Pairs form from the wrong end. They form from the side moved toward: 2 2 2 moved right is 0 2 4.',
    'no-merge-across-gaps':
      'Tiles do not merge across a gap. Close the gaps first: 2 0 2 moved left is 4 0 0.',
    'gaps-left-after-merge':
      'The gaps are not closed again after merging. 2 2 4 moved left is 4 4 0, not 4 0 4.',
    'too-few-passes':
      'The gaps are closed in too few passes, so a tile that has far to go stops short. Repeat until nothing moves: 2 2 2 2 8 moved left is 4 4 8 0 0, and a tile may have 19 cells to go.',
    'too-few-moves':
      'The search makes too few moves. Check where the depth starts and ends, and that no bound is a doubling short.',
    'too-many-moves': 'The search makes too many moves. Check where the depth starts and ends.',
    'direction-never-tried': 'A direction is never tried, or its move does nothing.',
    'board-not-restored':
      'The board is shared between branches. Copy it, rows and all, or restore it after each move.',
    'visited-ignores-depth':
      'The visited set ignores depth. A board must be searched again when it is reached with more moves left.',
    'prunes-without-gain':
      'Unsound pruning: moves that merge nothing, or make no larger tile, are dropped. They can line tiles up.',
    'prunes-behind-best':
      'Unsound pruning: a board whose largest tile is behind the best so far is dropped. It can still double in each move that is left.',
    'skips-repeated-axis':
      'Unsound pruning: the same or the opposite direction is skipped after a move. After a merge, both can gain.',
    'no-answer-without-a-move':
      'The answer is never set on a board that cannot move, such as N=1. Start from its largest tile.',
    'counts-only-merged-tiles':
      'Only merged tiles count toward the answer. The largest tile may be one that never merges.',
    'result-capped': 'The result is capped. Input tiles stop at 1024, but results go far above it.',
    'last-line-ignored':
      'The last row or column is ignored at N=20. Check the sizes of arrays and the bounds of loops.',
    'directions-confused':
      'The tiles move rightly, but in another direction. Check how the direction is read, and how the board is turned.',
    'earlier-case-leaks':
      'Each of these boards is answered rightly when it is given alone. Reset every array and flag for each case.',
  } satisfies Record<KnownMistake, string>,
};
