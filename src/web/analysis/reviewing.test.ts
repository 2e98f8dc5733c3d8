import { describe, expect, test } from 'vitest';
import { archiveOf, playCornerGame, recordedHistory } from '../../../testbed/sample-games.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { newBrowser } from '../../../tests/device.ts';
import { Game } from '../../game/game.ts';
import { makeGameCode } from '../../game/link.ts';
import { writeReplay } from '../../game/verse.ts';
import { readReview } from '../storage/reviews.ts';
import { drillsOf } from '../train/drills.ts';
import { positionRoute } from './link.ts';
import { openingOf } from './opening.ts';
import { reviewGame } from './reviewing.ts';

const SETUP = { rows: 4, columns: 4, seed: 7 };
const GAME = playCornerGame(SETUP, 60);
const player = {
  corner: { right: false, bottom: false, alongColumn: false },
  level: { formation: 'edge', depth: 2, slips: 0 },
};
const FINDINGS = { curve: [], turningPoints: [{ number: 30, played: GAME.path()[29], player }] };

/** Gives what was reported, and whether the coach had to work. */
async function review({ session }, game, { isStored = true, findings = FINDINGS, hasTable = false } = {}) {
  const outcome = { reports: [], isWorkedOut: false };
  const ask = async (method, _input, control) => {
    if (method === 'hasTable') return hasTable;
    outcome.isWorkedOut = true;
    control.onProgress({ ...findings, pending: true });
    return findings;
  };
  await reviewGame({ session, ask, game, isStored }, undefined, (report) => outcome.reports.push(report));
  return outcome;
}

describe('a review', () => {
  test('of a stored game is worked out once for all tabs, until the game goes on or is deleted', async () => {
    const browser = newBrowser();
    const tab = await browser.openTab();
    await tab.import(archiveOf([GAME]));
    expect((await review(tab, GAME)).reports).toEqual([{ ...FINDINGS, pending: true }, FINDINGS]);
    expect(await review(await browser.openTab(), GAME)).toEqual({ reports: [FINDINGS], isWorkedOut: false });
    const longer = new Game(playCornerGame(SETUP, 61).history, { id: GAME.id });
    expect((await review(tab, longer)).isWorkedOut).toBe(true);
    await tab.library.delete(GAME.id);
    expect(await readReview(tab.store, GAME.id)).toBeUndefined();
  });

  test('of a link outlasts a reload, and is worked out again once its table is there', async () => {
    const tab = await newBrowser().openTab();
    const options = { isStored: false, findings: { ...FINDINGS, needsTable: true } };
    await review(tab, GAME, options);
    expect((await review(await tab.reload(), GAME, options)).isWorkedOut).toBe(false);
    expect((await review(tab, GAME, { ...options, hasTable: true })).isWorkedOut).toBe(true);
    expect(await readReview(tab.store, GAME.id)).toBeUndefined();
  });

  const marked = Game.imported(GAME.history);
  marked.markOwn(true);
  test.each([
    ['a game that was played here', 1, GAME, true],
    ['a replay that is marked as one’s own', 1, marked, true],
    ['an imported replay', 0, Game.imported(GAME.history), true],
    ['a game that goes on from one', 0, Game.imported(GAME.history).branch(50), true],
    ['a link', 0, Game.imported(GAME.history), false],
  ])('of %s adds %i drills', async (_name, count, game, isStored) => {
    const tab = await newBrowser().openTab();
    await review(tab, game, { isStored });
    expect(drillsOf(tab.session).all.value).toHaveLength(count);
  });
});

describe('opening', () => {
  const board = grid('0 2 2/0 0 8');
  const code = makeGameCode(GAME.history);
  const replay = writeReplay(recordedHistory(GAME));
  const route = (path) => ({ kind: 'route', path });
  const site = 'https://example.org/2048/#';

  test.each([
    ['a typed position', '0 2 2\r\n0 0 8', route(positionRoute(board))],
    [
      'a position in UTF-16',
      new File([Buffer.from('\ufeff0,2,2\n0,0,8', 'utf16le')], 'a.csv'),
      route(positionRoute(board)),
    ],
    ['a link in a message', `Look: ${site}/replay/${code}/31.`, route(`replay/${code}/31`)],
    [
      'a link to play a position',
      `${site}/play/${makeGameCode({ rows: 2, columns: 3, seed: 1, start: board, moves: '' })}`,
      route(positionRoute(board)),
    ],
    ['a replay', new File([replay], 'a.vrs'), route('game/kept/review')],
    ['two replays', `${replay}\n${replay}`, { kind: 'import' }],
    ['a replay that is cut short', replay.slice(0, -1), { kind: 'import' }],
    ['an export', new File([archiveOf([GAME])], 'a.json'), { kind: 'import' }],
    [
      'a position with a mistake',
      '2 2\r\n4 3',
      { kind: 'mistake', text: '2 2\n4 3', error: { place: { line: 2 } } },
    ],
  ])('%s', async (_name, source, opening) => {
    expect(await openingOf(source, { keep: async () => 'kept' })).toMatchObject(opening);
  });

  test('a replay that cannot be stored gives its link', async () => {
    const { path } = await openingOf(replay, { keep: async () => undefined });
    expect(path).toMatch(/^replay\/[\w-]+\/review$/);
  });
});
