import { expect, onTestFinished, test, vi } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { makeSolverCode } from '../../solver/link.ts';
import { solve } from '../../solver/solve.ts';
import { Analysis } from '../analysis/analysis.ts';
import { readPosition } from '../analysis/link.ts';
import { notices } from '../ui/notices.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { Workbench } from './workbench.ts';

const location = { hash: '#/solver' };
vi.stubGlobal('location', location);
const replaceState = vi.fn((_state, _title, hash) => Object.assign(location, { hash }));
vi.stubGlobal('history', { replaceState });
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('removeEventListener', () => {});
const { mirrorInAddress, openAddress } = await import('./address.ts');
const { navigate, redirect } = await import('../ui/router.ts');
await loadScreenTexts();
vi.useFakeTimers();

function visit(hash) {
  redirect(hash.slice('#/'.length));
  const workbench = new Workbench(solve, () => 0);
  const stop = mirrorInAddress(workbench, !openAddress(workbench, hash.slice('#/solver/'.length)));
  onTestFinished(stop);
  return workbench;
}

test('the address holds the board and the limit', () => {
  const workbench = visit('#/solver');
  workbench.editor.type('0 2/0 4');
  workbench.limit.value = 7;
  vi.runAllTimers();
  const { editor, limit } = visit(location.hash);
  expect([editor.board.value, limit.value]).toEqual([grid('0 2/0 4'), 7]);
});

test.each([
  ['follow', false],
  ['follow/new-tile', true],
])('a link that ends in %s opens on the analysis board', (ending, isTileDue) => {
  const board = grid('2 0/4 0');
  visit(`#/solver/${makeSolverCode({ board, moves: 5, path: '', position: 0 })}/${ending}`);
  vi.runAllTimers();
  const place = readPosition(location.hash.replace('#/analysis/', ''));
  expect(new Analysis(place.start, place, () => 0)).toMatchObject({ board, isTileDue, placesTiles: true });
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

test('an edit that is still to be written is what Back returns to', () => {
  visit('#/solver').editor.type('2 2 4/0 8 8');
  navigate('games');
  const [, , left] = replaceState.mock.lastCall;
  expect(visit(left).editor.board.value).toEqual(grid('2 2 4/0 8 8'));
});

test('an edit that is still to be written does not replace a link to the same screen', () => {
  visit('#/solver').editor.type('2 2 4/0 8 8');
  location.hash = '#/solver/x';
  vi.runAllTimers();
  expect(location.hash).toBe('#/solver/x');
});
