import { numbersIn } from '../../base/numbers.ts';

const { whole } = numbersIn('en');

export const judgePage = {
  problem: 'Problem',
  details: 'Rules, input and examples',
  limits: (pythonSeconds: number, javaScriptSeconds: number, megabytes: number) =>
    `For each input on this page, Python gets ${pythonSeconds} s and JavaScript ${javaScriptSeconds} s, with ${megabytes} MB.`,
  language: 'Language',
  openFile: 'Open a file',
  solution: 'Your solution',
  placeholder: 'Paste, drop or write your solution. It reads standard input and prints the answer.',
  keys: 'Ctrl+Enter submits. Tab indents; press Esc first to move on.',
  replaced: 'Your draft was replaced.',
  undo: 'Bring it back',
  notSaved: 'This browser is not saving your draft. Keep a copy of it.',
  refusals: (characters: number) => ({
    empty: 'There is no code to judge. Paste a solution, or open its file.',
    tooLong: `A solution may have at most ${whole(characters)} characters.`,
    notText: 'That file is not text. Open the source, such as main.py.',
    unreadable: 'That could not be read. Open one source file, not a folder.',
  }),
  submit: 'Submit',
  cancel: 'Cancel',
  onDevice: 'Your code runs on this device, and is sent nowhere.',
  stages: { downloading: 'Downloading Python, once', starting: 'Starting' },
  outdated: 'Before your latest change',
  showLine: (line: number) => `Go to line ${line}`,
  openInSolver: 'Step through it in the solver',
  notJudged: 'Not judged',
  troubles: {
    download:
      'The judge could not be downloaded. Python needs a connection the first time. Connect, and submit again.',
    start:
      'The judge could not run in this browser. Reload the page and submit again, or try a newer browser.',
  },
  needsCommand: (language: string, isCompiled: boolean) =>
    `${language} does not run in the browser. One command judges it on a computer that has Node.js${isCompiled ? ' and the compiler' : ''}.`,
  save: (file: string) => `Save as ${file}`,
  command: 'The command',
  commandNote: (file: string) =>
    `Run it in a terminal, in the folder of ${file}. It fetches the judge from this site.`,
  /** In place of the command's texts that name its options. */
  report: {
    late: (seconds: number) => `It was stopped after ${seconds} s.`,
    moreTime: 'Look for a loop that never ends, or a search that does too much.',
    outOfMemory: (megabytes: number) =>
      `It needed more than ${megabytes} MB. Look for a list or a queue that grows without end.`,
  },
};

export type JudgePageTexts = typeof judgePage;
