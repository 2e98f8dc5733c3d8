import { describe, expect, onTestFinished, test } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { applyMove } from '../../rules/move.ts';
import { solveByReference } from '../../solver/reference.ts';
import { solve } from '../../solver/solve.ts';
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

  test('stands after a look at the other mode, and after a slip in the text', async () => {
    const { workbench, editor, searches } = open();
    await settle();
    const [answer, { path }, text] = [workbench.answer.value, workbench.analysis, editor.text.value];
    workbench.chooseMode('follow');
    workbench.chooseMode('solve');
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
    expect(workbench.answer.value.solution.maxTile).toBe(16);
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

describe('following a game', () => {
  const board = grid('0 2 2/0 0 8');
  const put = (editor, row, column, tile) => {
    editor.choose({ row, column });
    editor.setTile(tile);
  };

  test('a move stands, and then only a new tile on an empty cell is taken', () => {
    const { workbench, editor, searches } = open();
    workbench.load({ board, moves: 5, path: '', position: 0 }, 'follow');
    workbench.move('L');
    workbench.move('R');
    put(editor, 0, 0, 2);
    expect([editor.board.value, editor.tileIsDue.value]).toEqual([applyMove(board, 'L').board, true]);
    put(editor, 0, 2, 4);
    expect([editor.board.value, editor.tileIsDue.value]).toEqual([grid('4 0 4/8 0 0'), false]);
    expect(searches).toEqual([SAMPLE]);

    workbench.undo();
    expect(editor.tileIsDue.value).toBe(true);
    workbench.undo();
    expect([editor.board.value, editor.tileIsDue.value]).toEqual([board, false]);
  });

  test('a new tile is still due after a look at the other mode, unless the board was edited there', () => {
    const { workbench, editor } = open();
    workbench.load({ board, moves: 5, path: '', position: 0 }, 'follow');
    workbench.move('L');
    const dueIn = (mode) => {
      workbench.chooseMode(mode);
      return editor.tileIsDue.value;
    };
    expect(['follow', 'solve', 'solve', 'follow', 'solve'].map(dueIn)).toEqual([
      true,
      false,
      false,
      true,
      false,
    ]);
    put(editor, 0, 2, 2);
    expect(dueIn('follow')).toBe(false);
  });

  test('only a move that was made here can be taken back, and a reload leaves nothing to undo', () => {
    const { workbench } = open();
    workbench.load({ board, moves: 5, path: '', position: 0 }, 'follow', true);
    expect(workbench.canTakeMoveBack).toBe(false);
    put(workbench.editor, 0, 0, 2);
    workbench.move('L');
    expect(workbench.canTakeMoveBack).toBe(true);

    const reloaded = new Workbench(solve, () => 0);
    reloaded.load(workbench.analysis, 'follow', true);
    reloaded.undo();
    expect([reloaded.canTakeMoveBack, reloaded.editor.board.value]).toEqual([false, grid('4 2 0/8 0 0')]);
  });

  test('a board whose text has a mistake takes no move and no edit', () => {
    const { workbench, editor } = open();
    workbench.mode.value = 'follow';
    editor.type('2 3');
    workbench.move('L');
    put(editor, 0, 0, 64);
    expect([editor.board.value, editor.text.value]).toEqual([SAMPLE, '2 3']);
  });
});

describe('the editor', () => {
  test('takes a pasted board whole, and a pasted number at the caret', () => {
    const { editor } = open();
    expect([editor.paste('2 2'), editor.text.value]).toEqual([true, '2 2']);
    expect([editor.paste('1024\n'), editor.text.value]).toEqual([false, '2 2']);
    for (const text of ['4 4\r\n8 8', '4 4/8 8', '[[4,4],[8,8]]'])
      expect([editor.paste(text), editor.board.value]).toEqual([true, grid('4 4/8 8')]);
    for (const text of ['https://2048verse.com/p/g00000001', 'g00000001\n'])
      expect([editor.paste(text), editor.board.value]).toEqual([true, grid('65536 0 0/0 0 0/0 0 2')]);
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
    expect(editor.text.value).toBe('2 2 2 0\n4 4 4 0');
    editor.resize({ rows: 32, columns: 32 });
    editor.randomise();
    expect(editor.board.value.flat().filter(Boolean).length).toBeGreaterThan(500);
  });

  test('undoes a paste, a run of typing and a cell, one by one', () => {
    const { editor } = open();
    editor.paste('2 2');
    for (const text of ['2 2 ', '2 2 4']) editor.type(text);
    editor.paste('8');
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
