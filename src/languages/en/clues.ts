import { counted } from '../../base/numbers.ts';
import type { Clue, ClueOf, Example } from '../../judge/experiments.ts';
import type { Direction } from '../../rules/direction.ts';
import { DIRECTION_NAMES } from '../../rules/direction.ts';

const on = ({ input }: Example): string => (input === undefined ? 'on the input above.' : `on:\n${input}`);

function describeExample(example: Example): string {
  const { verdict, expected, actual } = example;
  if (verdict === 'runtime-error') return `It crashes ${on(example)}`;
  if (actual === undefined) return `It gives no answer in the right form ${on(example)}`;
  if (expected.includes('\n')) return `It is ${verdict === 'accepted' ? 'right' : 'wrong'} ${on(example)}`;
  return `It ${verdict === 'accepted' ? `rightly prints ${actual}` : `prints ${actual}, not ${expected},`} ${on(example)}`;
}

const nameAll = (directions: Iterable<string>, separator: string): string =>
  [...directions].map((direction) => DIRECTION_NAMES[direction as Direction]).join(separator);

function ignoresInput({ behaviour, inputs, withoutInput }: ClueOf<'ignores-input'>): string[] {
  const does = { output: 'prints the same', silence: 'prints nothing', crash: 'fails in the same way' };
  const advice = {
    output: withoutInput
      ? 'Check that it reads standard input, not a file such as input.txt or a board in the code.'
      : 'Check that the search is called, and that it changes the very variable that is printed.',
    silence:
      'Check that the code is called, and that it uses standard input and output, not files, and flushes what it writes.',
    crash:
      'Check what runs before the board is read, and for a huge local array or a recursion with no end. Input comes on standard input, not in a file such as input.txt.',
  };
  return [
    `It ${does[behaviour]} on all ${counted(inputs, 'input')} tried${withoutInput ? ', and with no input at all' : ''}.`,
    advice[behaviour],
  ];
}

function impossibleTile({ reason, printed, sum, largest }: ClueOf<'impossible-tile'>): string[] {
  return {
    'above-sum': [
      `It prints ${printed} where all the tiles together make only ${sum}.`,
      'Check where a tile can be counted twice: rows that are one shared list, a cell that is not cleared after its tile has left, a tile that merges with itself.',
    ],
    'below-largest': [
      `It prints ${printed} where the board already has a tile of ${largest}.`,
      'Check how the largest tile is found (as numbers, not text; over every cell; also when nothing moves), and that reading or moving loses no tile.',
    ],
    'no-power-of-two': [
      `It prints ${printed}, which is no tile: every tile is a power of two.`,
      'Check that a merge doubles one tile, and that what is printed is the largest tile, not a sum, an exponent or a starting value.',
    ],
  }[reason];
}

function dependsOnDirection({ needed, failing, axis }: ClueOf<'depends-on-direction'>): string[] {
  const fact = 'It is right or wrong on the same board, depending on how the board is turned or mirrored.';
  if (failing) {
    const names = nameAll(failing, ' and ');
    return [
      `With the board and the move turned together, it fails only when it moves ${nameAll(failing, ' or ')}.`,
      `Compare the code that moves ${names} with that of a move that works.`,
    ];
  }
  if (axis) {
    const [sides, others, moves, lines] =
      axis === 'horizontal'
        ? ['left and right', 'top and bottom', 'left and right', 'columns']
        : ['top and bottom', 'left and right', 'up and down', 'rows'];
    return [
      `${fact} Swapping ${sides} changed its answers; swapping ${others} never did.`,
      `Compare the code that moves ${moves}, and check the loops over ${lines}.`,
    ];
  }
  if (!needed)
    return [
      fact,
      'Compare the code of the four moves, and check that all four are tried, each from the same board.',
    ];
  const { directions, boards } = needed;
  return [
    `${fact} All ${counted(boards, 'small board')} on which its answer was too low need a move ${nameAll(directions, ' or ')}.`,
    `Check the code that moves ${nameAll(directions, ' and ')}, above all its loop bounds, and that the search always tries it.`,
  ];
}

/** What was observed, then where to look. */
function explain(clue: Clue, onPage: boolean): string[] {
  switch (clue.kind) {
    case 'ignores-input':
      return ignoresInput(clue);
    case 'extra-output':
      return [
        `The right answer is there, among other text, on ${counted(clue.inputs, 'input')} tried.`,
        'Print the answer alone, with no prompt, label, brackets or decimals. Debug prints can go to stderr.',
      ];
    case 'expects-case-count':
      return [
        `It is right on ${counted(clue.inputs, 'input')} once a line with 1 comes first, so it expects a count of test cases, as on SWEA.`,
        'This input is one board, with no count. Take out the loop over the cases, and any label such as #1 in the output.',
      ];
    case 'impossible-tile':
      return impossibleTile(clue);
    case 'depends-on-direction':
      return dependsOnDirection(clue);
    case 'depends-on-values':
      return [
        'It is right once every tile is halved, which changes no move.',
        'Check what depends on the size of a tile: a small type such as short, == on boxed integers, tiles kept as text, a fixed limit.',
      ];
    case 'misses-paths':
      return [
        `It misses the best path, ${clue.made}${clue.rest}, but is right when it starts from the board after ${clue.made} (${nameAll(clue.made, ', ')}).`,
        'Print its boards along that path. If the path is never tried, check the pruning and how paths are listed. If a board differs, check that move, and what an earlier branch left behind.',
      ];
    case 'other-problem':
      return [
        `It is right for problem ${clue.problem}${clue.moves ? `, which allows ${clue.moves.other} moves and not ${clue.moves.judged},` : ''} on all ${counted(clue.inputs, 'input')} tried.`,
        `If that is the one you are solving, ${onPage ? 'choose it as the problem' : `add --problem ${clue.problem}`}.`,
      ];
  }
}

export const clues = {
  label: 'Clue:',
  describe: (clue: Clue, onPage = false): string =>
    [...explain(clue, onPage), ...clue.examples.map(describeExample)].join('\n'),
  flaky: (example: Example): string =>
    `Look for a variable that is never set, an index out of bounds or random numbers: it does not always do the same ${on(example)}`,
};
