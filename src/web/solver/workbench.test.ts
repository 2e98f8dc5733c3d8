import { describe, expect, onTestFinished, test } from 'vitest';
import { randomBoard } from '../../../testbed/sample-boards.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { Random } from '../../base/random.ts';
import { applyMove } from '../../rules/move.ts';
import { solveByReference } from '../../solver/reference.ts';
import { solve } from '../../solver/solve.ts';
import { typedTile } from '../board/typed-tile.ts';
import { solveBounded } from '../engine/bounded-solve.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { Editor, SAMPLE } from './editor.ts';
import { Workbench } from './workbench.ts';

await loadScreenTexts();

const settle = () => new Promise(setImmediate);
const UNPROVED = { maxTile: 8, path: '', optimal: false, upperBound: 32 };

/** `answer` stands in for the solver where it gives something. */
function open(answer = () => undefined) {
  const searches = [];
  const workbench = new Workbench(
    async (board, options, signal, onProgress) => {
      if (onProgress) searches.push(board);
      return answer(options, signal, onProgress) ?? solve(board, options);
    },
    () => 0,
  );
  let stop = workbench.watch();
  onTestFinished(() => stop());
  const leaveAndReturn = () => {
    stop();
    stop = workbench.watch();
  };
  return { workbench, editor: workbench.editor, searches, leaveAndReturn };
}

const paste = (editor, piece) =>
  editor.paste(piece, { start: editor.text.value.length, end: editor.text.value.length });

const untilAborted = (signal) =>
  new Promise((resolve) => signal.addEventListener('abort', () => resolve(UNPROVED)));
const endless = (_options, signal, onProgress) => onProgress && untilAborted(signal);

describe('the answer', () => {
  test('follows the board, and is never that of an earlier one', async () => {
    const { workbench, editor } = open(({ moves }, signal) =>
      moves === 30 ? untilAborted(signal) : undefined,
    );
    workbench.limit.value = 30;
    editor.type('2 2 4');
    workbench.limit.value = 2;
    await settle();
    expect(workbench.answer.value.solution).toMatchObject({ maxTile: 8, optimal: true });
    editor.type('2 3');
    expect([workbench.answer.value.state, workbench.explorer.path.value]).toEqual(['none', '']);
  });

  test.each([
    ['a proof', undefined],
    ['the result of a cancelled search', endless],
  ])('stands after a look at another screen, if it is %s', async (_name, answer) => {
    const { workbench, searches, leaveAndReturn } = open(answer);
    workbench.cancel();
    leaveAndReturn();
    await settle();
    leaveAndReturn();
    workbench.load(workbench.analysis);
    expect([workbench.answer.value.state, searches.length]).toEqual(['done', 1]);
  });

  test('stands after a slip in the text', async () => {
    const { workbench, editor, searches } = open();
    await settle();
    const [answer, { path }, text] = [workbench.answer.value, workbench.analysis, editor.text.value];
    editor.type(`${text}x`);
    editor.type(text);
    expect([workbench.answer.value, workbench.analysis.path, searches.length]).toEqual([answer, path, 1]);
  });

  test('is searched for again if the screen was left meanwhile, or the solver failed', async () => {
    let fails = true;
    const { workbench, searches, leaveAndReturn } = open(() =>
      fails ? Promise.reject(new Error()) : undefined,
    );
    leaveAndReturn();
    await settle();
    expect([workbench.answer.value.state, searches.length]).toEqual(['failed', 2]);
    fails = false;
    await workbench.solve();
    expect(workbench.answer.value.solution.maxTile).toBe(32);
  });

  test("takes a link's path where that is the shorter, and calls only a worse one a detour", async () => {
    const board = grid('2 2 4 8');
    const roundabout = { maxTile: 16, path: 'RLRLR', optimal: true, upperBound: 16 };
    const { workbench } = open(({ moves }) => (moves === 5 ? roundabout : undefined));
    workbench.load({ board, moves: 5, path: 'LLL', position: 2 });
    await settle();
    expect(workbench.analysis).toEqual({ board, moves: 5, path: 'LLL', position: 2 });
    expect([workbench.isOffBestPath, workbench.answer.value.solution.path]).toEqual([false, 'LLL']);
    workbench.load({ board, moves: 5, path: 'L', position: 0 });
    expect(workbench.isOffBestPath).toBe(true);
  });
});

test('another move can be tried, with the best tile after each of the four', async () => {
  const board = grid('2 2 4 8/0 4 4 8/2 0 2 4/16 0 0 8');
  const { workbench, editor } = open();
  const { explorer } = workbench;
  editor.setBoard(board);
  await settle();
  const bestAfter = (direction) => solveByReference(applyMove(board, direction).board, 4).maxTile;
  for (const direction of 'LRUD')
    expect(explorer.alternatives.value[direction].maxTile).toBe(bestAfter(direction));
  workbench.move('U');
  expect(explorer.timeline.frame.value.board).toEqual(applyMove(board, 'U').board);
  expect([explorer.endTile, workbench.isOffBestPath]).toEqual([bestAfter('U'), true]);
  workbench.showBestPath();
  expect([explorer.timeline.frame.value.board, workbench.isOffBestPath]).toEqual([board, false]);
});

describe('the path', () => {
  test('is the short one, and no search that decides it has a time limit', async () => {
    const limits = [];
    const { workbench, editor } = open(({ timeLimit }) => void limits.push(timeLimit));
    editor.setBoard(grid('2 2 4 8/4 4 4 16/0 8 16 32/2 0 2 32'));
    await settle();
    expect([workbench.analysis.path.length, new Set(limits)]).toEqual([1, new Set([undefined])]);
  });

  test("ends alike whether or not the user's own moves wait for the solver", async () => {
    const board = randomBoard(new Random(3), 'dense', 5);
    for (const moves of ['UL', 'UR', 'DD', 'LUR', 'RDL', 'DLUR', 'URDLUR']) {
      const paths = [];
      for (const waits of [true, false]) {
        const { workbench } = open();
        workbench.load({ board, moves: 8, path: '', position: 0 });
        await settle();
        for (const move of moves) {
          workbench.move(move);
          if (waits) await settle();
        }
        await settle();
        paths.push(workbench.analysis.path);
      }
      expect(paths[1], moves).toBe(paths[0]);
    }
  });

  test('is the same when its work runs out, whatever else is being solved', async () => {
    const bounded = (side) =>
      solveBounded(randomBoard(new Random(1), 'dense', side), { moves: 30, shortest: true, work: 1e8 });
    const alone = await bounded(20);
    expect(alone.optimal).toBe(false);
    expect((await Promise.all([bounded(12), bounded(20)]))[1]).toEqual(alone);
    expect(await bounded(20)).toEqual(alone);
  });
});

describe('a limit that the text states', () => {
  test('is taken, gives way to one that is chosen, and returns with the next paste', () => {
    const { workbench, editor } = open();
    const limitAfter = (change) => {
      change();
      return workbench.limit.value;
    };
    expect(
      [
        () => editor.replaceText('moves = 7\n2 2\n4 4'),
        () => (workbench.limit.value = 10),
        () => editor.type('moves = 7\n2 2\n4 8'),
        () => editor.replaceText('moves = 7\n2 2\n4 4'),
        () => editor.type('moves = 0\n2 2\n4 4'),
        () => editor.replaceText('{"board":[[2,2]],"moves":"unlimited"}'),
        () => editor.clear(),
      ].map(limitAfter),
    ).toEqual([7, 10, 10, 7, 0, 'unlimited', 'unlimited']);
  });

  test.each(['moves = 5000', 'moves = 3, moves = 4', 'score: 120, moves: 57'])(
    'is asked for after "%s"',
    (title) => {
      const { workbench, editor } = open();
      workbench.limit.value = 10;
      editor.replaceText(`${title}\n2 2\n4 4`);
      expect([workbench.isLimitUnclear, workbench.answer.value.state]).toEqual([true, 'none']);
      editor.type('2 2\n4 4');
      expect(workbench.limit.value).toBe(10);
    },
  );
});

describe('a puzzle', () => {
  test('gets its par, or a reason', async () => {
    const { workbench, editor } = open();
    editor.type('2 2 4/0 0 8');
    expect(await workbench.toPuzzle()).toMatchObject({ target: 16, moves: 3 });
    editor.type('2 4');
    expect(await workbench.toPuzzle()).toBe('no-gain');
  });

  test('is searched for within a limit, apart from the answer, and can be cancelled', async () => {
    const { workbench } = open(({ timeLimit }, signal) =>
      timeLimit === 5 ? untilAborted(signal) : undefined,
    );
    await settle();
    const puzzle = workbench.toPuzzle();
    expect(workbench.answer.value.state).toBe('done');
    workbench.parSearch.value.abort();
    expect([await puzzle, workbench.parSearch.value]).toEqual([undefined, undefined]);
  });
});

describe('the editor', () => {
  test('takes no move and no edit while its text has a mistake', () => {
    const { workbench, editor } = open();
    editor.type('2 3');
    workbench.move('L');
    editor.choose({ row: 0, column: 0 });
    editor.setTile(64);
    expect([editor.board.value, editor.text.value, workbench.analysis.path]).toEqual([SAMPLE, '2 3', '']);
  });

  test('lets any paste replace the sample', () => {
    const { editor } = open();
    expect([paste(editor, '2 2'), editor.text.value]).toEqual([true, '2 2']);
  });

  // Carets mark the selection.
  test.each([
    ['2 2^^', '1024\n', 'at the caret'],
    ['2 2 ^^', '4 4 8 8', 'at the caret'],
    ['2 2\n4 4\n^^', '8 8\r\n2 4\r\n', 'at the caret'],
    ['2 2\n4 4^^', '\n8 8\n2 4', 'at the caret'],
    ['2 2/^^', '4 4/8 8', 'at the caret'],
    ['^^2 2\n4 4', '8 8\n2 4\n', 'at the caret'],
    ['3\n4 0 4\n^^', '2 0 8\n0 2 16', 'at the caret'],
    ['2 2\n^4 4\n8 8^\n2 4', '0 0\n0 0', 'at the caret'],
    [`${'2 '.repeat(9)}\n^^`, '4 '.repeat(9), 'at the caret'],
    ['4 0 4^^', '2 0 8\n0 2 16', '4 0 4\n2 0 8\n0 2 16'],
    ['2 2\n4 4^^', '8 8\n2 4', 'whole'],
    ['2 ^^2\n4 4', '8 8/2 3', 'whole'],
    ['2 2\n4 4\n^^', '2\n8 8\n2 4', 'whole'],
    ['2 2\n4 4\n^^', '8 8 8\n2 4 8', 'whole'],
    ['2 2\n4 4\n^^', '[[4,4],[8,8]]', 'whole'],
    ['2 2\n4 4^^', '2,2,0,0,0,0,4,4,8', 'whole'],
    ['2 2\n4 4^^', '{"board":"2 2/4 8"}', 'whole'],
    ['2 2^^', 'https://2048verse.com/p/g00000001', 'whole'],
    ['2 2^^', 'g00000001\n', 'whole'],
    ['^2 2^', '4 8', 'whole'],
  ])('in %j, a paste of %j is taken: %j', (field, piece, result) => {
    const { editor } = open();
    editor.type(field.replaceAll('^', ''));
    const isTaken = editor.paste(piece, { start: field.indexOf('^'), end: field.lastIndexOf('^') - 1 });
    expect(isTaken ? editor.text.value : 'at the caret').toBe(result === 'whole' ? piece : result);
  });

  test('takes every tile that is typed out, also straight after another', () => {
    const values = [0, ...Array.from({ length: 17 }, (_, index) => 2 ** (index + 1))];
    for (const first of ['', ...values])
      for (const second of values) {
        const digits = `${first}${second}`;
        expect(typedTile(digits), digits).toBe(second);
      }
  });

  test('reads a file in UTF-16', async () => {
    const { editor } = open();
    await editor.readFile(new File([Buffer.from('\ufeff8,8\r\n0,16\r\n', 'utf16le')], 'board.csv'));
    expect([editor.board.value, editor.text.value]).toEqual([grid('8 8/0 16'), '8,8\n0,16\n']);
  });

  test('sets a cell by digits, doubles, halves and empties it', () => {
    const { editor } = open();
    editor.choose({ row: 0, column: 0 });
    const tileAfter = (key) => editor.press(key) && editor.board.value[0][0];
    const keys = ['1', '0', '-', 'Delete', '+', '+', '8', 'x'];
    expect(keys.map(tileAfter)).toEqual([16, 1024, 512, 0, 2, 4, 8, false]);
  });

  test('keeps the tiles when it is resized, and fills a board at random', () => {
    const editor = new Editor(() => 0);
    editor.resize({ rows: 2, columns: 4 });
    expect(editor.text.value).toBe('4 0 4 0\n2 0 8 0');
    editor.resize({ rows: 32, columns: 32 });
    editor.randomise();
    expect(editor.board.value.flat().filter(Boolean).length).toBeGreaterThan(500);
  });

  test('undoes a paste, a run of typing and a cell, one by one', () => {
    const { editor } = open();
    paste(editor, '2 2');
    for (const text of ['2 2 ', '2 2 4']) editor.type(text);
    paste(editor, '8');
    editor.type('2 2 4 8');
    editor.choose({ row: 0, column: 0 });
    for (const key of '10') editor.press(key);
    const boards = Array.from({ length: 6 }, () => {
      const shown = editor.board.value;
      editor.undo();
      return shown;
    });
    expect(boards).toEqual([...['1024 2 4 8', '16 2 4 8', '2 2 4 8', '2 2 4', '2 2'].map(grid), SAMPLE]);
  });
});
