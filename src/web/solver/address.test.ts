import { expect, onTestFinished, test, vi } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { solve } from '../../solver/solve.ts';
import { notices } from '../ui/notices.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { Workbench } from './workbench.ts';

const location = { hash: '#/solver' };
vi.stubGlobal('location', location);
vi.stubGlobal('history', { replaceState: (_state, _title, hash) => Object.assign(location, { hash }) });
vi.stubGlobal('addEventListener', () => {});
const { mirrorInAddress, openAddress } = await import('./address.ts');
await loadScreenTexts();
vi.useFakeTimers();

function visit(hash) {
  location.hash = hash;
  const workbench = new Workbench(solve, () => 0);
  const stop = mirrorInAddress(workbench, !openAddress(workbench, hash.slice('#/solver/'.length)));
  onTestFinished(stop);
  return workbench;
}

test('the address holds the board, the mode and a new tile that is due', () => {
  const workbench = visit('#/solver');
  workbench.editor.type('0 2/0 4');
  workbench.chooseMode('follow');
  workbench.move('L');
  vi.runAllTimers();
  const { editor, mode } = visit(location.hash);
  expect([editor.board.value, mode.value, editor.tileIsDue.value]).toEqual([grid('2 0/4 0'), 'follow', true]);
});

test('a damaged link stays, with its complaint, until the next edit', () => {
  const { editor } = visit('#/solver/x');
  vi.runAllTimers();
  expect([location.hash, notices.showing.value[0].text()]).toEqual([
    '#/solver/x',
    expect.stringContaining('damaged'),
  ]);
  editor.type('4 4');
  vi.runAllTimers();
  expect([visit(location.hash).editor.board.value, notices.showing.value]).toEqual([grid('4 4'), []]);
});

test('an edit that is still to be written does not undo a move to another screen', () => {
  visit('#/solver').editor.type('2 2 4/0 8 8');
  location.hash = '#/games';
  vi.runAllTimers();
  expect(location.hash).toBe('#/games');
});
