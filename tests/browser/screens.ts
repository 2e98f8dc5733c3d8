import { STRATEGY_LESSONS } from '../../src/drills/strategy-course.ts';
import { makeGameCode } from '../../src/game/link.ts';
import { playCornerGame } from '../../testbed/sample-games.ts';
import { ScriptedPlayer } from '../../testbed/scripted-players.ts';
import {
  button,
  CLASSIC,
  choose,
  importGames,
  openGames,
  openPosition,
  openSolver,
  play,
  position,
  press,
  rush,
  submit,
  test,
} from './harness.ts';

/** A sound game, but for 1024 being pulled out of its corner. */
export const PULLED = new ScriptedPlayer({ habit: 'steep snake', depth: 2, slips: 0 }).playWithPull(8, 1024);

const inDialog = (name) => async (page) => {
  await play(page);
  await page.getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor();
};

async function reviewed(page) {
  await page.locator('.drop').first().waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
}

export async function reviewOwnGame(page) {
  await importGames(page, [PULLED.game]);
  await page.goto(`#/game/${PULLED.game.id}/review`);
  await reviewed(page);
}

const answerLesson = (name, move) => async (page) => {
  await page.goto(`#/train/strategy/${name}`);
  await page.getByText('What would you play?').waitFor();
  await press(page, STRATEGY_LESSONS[name][move]);
  await page.locator('.move.played').waitFor();
};

/** Plays on the exercise stage until `selector` shows. It takes the moves in turn, and lets every mistake stand. */
export async function playUntil(page, selector) {
  const isShown = (part) => page.locator(part).isVisible();
  for (let turn = 0; !(await isShown(selector)); turn++) {
    if (await isShown('.exercise.over')) await page.locator('.over .primary').press('Enter');
    else if (await isShown('.exercise.wrong'))
      await page.locator('.exercise .row > :nth-child(2)').press('Enter');
    else await press(page, 'LDRU'[turn % 4]);
    await page.locator('.exercise [aria-busy=false]').waitFor({ state: 'attached' });
  }
}

const askForHint = (setup) => async (page) => {
  await play(page, setup);
  await button(page, 'Hint').click();
  await page.locator('.comparison').waitFor();
};

/**
 * Every screen and state, for the checks that hold on all of them, by the part of the app. Each object is one
 * visit: its first step starts from anywhere, and each other step goes on from the one before.
 */
export const VISITS = {
  'the game': [
    { 'the game': (page) => play(page, position('2 4 8 16/32 64 128 256/512 1024 4096 0')) },
    {
      async 'a win'(page) {
        await play(page, position('1024 1024 0/0 0 0'));
        await press(page, 'L');
        await page.locator('.banner').waitFor();
      },
    },
    {
      async 'a lost game'(page) {
        await play(page, position('0 16 32 64/8 4 8 16/16 32 64 128/32 64 128 256'));
        await press(page, 'L');
        await page.getByRole('link', { name: 'Review' }).waitFor();
      },
    },
    {
      async 'a record'(page) {
        const setup = { rows: 2, columns: 3, seed: 1 };
        await importGames(page, [playCornerGame(setup, 6)]);
        await play(page, setup);
        await page.locator('.milestones').waitFor({ state: 'attached' });
        await rush(page, playCornerGame(setup).path());
        await page.locator('.game-result').waitFor();
      },
    },
    {
      async 'a problem notice'(page) {
        await page.goto('#/play/x');
        await page.getByRole('alert').waitFor();
      },
    },
  ],
  dialogs: [
    { 'the board chooser': inDialog(/change the size/) },
    { 'the share dialog': inDialog('Share') },
    { 'the settings': inDialog('Settings') },
    { 'the help': inDialog('How to play') },
    {
      async 'the daily game'(page) {
        await page.goto('#/daily');
        await page.getByRole('dialog').waitFor();
      },
    },
    {
      async 'the question before a new game'(page) {
        await play(page);
        await rush(page, playCornerGame(CLASSIC, 12).path());
        await page.keyboard.press('r');
        await page.getByRole('dialog').waitFor();
      },
    },
    {
      async 'the question before help'(page) {
        await play(page);
        await rush(page, playCornerGame(CLASSIC, 12).path());
        await button(page, 'Hint').click();
        await page.getByRole('dialog').waitFor();
      },
    },
  ],
  hints: [
    { 'a hint': askForHint(CLASSIC) },
    {
      async 'a warning'(page) {
        await askForHint(position('1024 256 128 16/0 8 4 8/0 0 2 8/0 0 0 4'))(page);
        await page.locator('.hint-note', { hasText: '1024' }).waitFor();
      },
    },
    {
      'a hint on 3×3': askForHint({ rows: 3, columns: 3, seed: 7 }),
      async 'the offer of a table'(page) {
        await button(page, 'Get exact hints…').click();
        await button(page, 'Build the table').waitFor();
      },
    },
  ],
  'games and progress': [
    {
      async 'an empty Games'(page) {
        await play(page);
        await openGames(page);
      },
    },
    {
      async Games(page) {
        const finished = [1, 2, 3].map((seed) => playCornerGame({ ...CLASSIC, seed }));
        await importGames(page, [...finished, playCornerGame({ rows: 3, columns: 3, seed: 1 }, 9)]);
        await page.locator('.game-list').waitFor();
      },
      async 'the timer, with progress'(page) {
        await play(page);
        await choose(page, 'Timer', 'On');
        await page.locator('.timer').waitFor();
        await page.locator('.progress-summary tr').waitFor();
      },
      async 'the splits'(page) {
        await page.locator('.timer').click();
        await page.getByRole('dialog').waitFor();
      },
    },
    {
      async 'a replay'(page) {
        await page.goto(`#/replay/${makeGameCode(playCornerGame(CLASSIC).toRecord())}`);
        await page.getByRole('slider').waitFor();
      },
    },
  ],
  'puzzles and lessons': [
    {
      async Train(page) {
        await page.goto('#/train');
        await page.getByRole('heading', { name: 'Daily puzzle' }).waitFor();
      },
    },
    {
      async 'a puzzle with a hint'(page) {
        await page.goto('#/puzzles/hard');
        await button(page, 'Hint').click();
        await page.locator('.advice', { hasText: 'Hint:' }).waitFor();
      },
    },
    {
      async 'a solved puzzle'(page) {
        await page.goto('#/puzzles/lesson/slide');
        await page.getByText('Lesson 1: Slide', { exact: true }).waitFor();
        await press(page, 'L');
        await button(page, 'Next lesson').waitFor();
      },
    },
    {
      async 'an exercise'(page) {
        await page.goto('#/train/strategy/merge-chain');
        await page.getByText('What would you play?').waitFor();
      },
    },
    { 'an exercise, answered wrongly': answerLesson('recovering', 'played') },
    { 'an exercise, answered rightly': answerLesson('forced-move', 'right') },
  ],
  endgames: [
    {
      async 'a formation'(page) {
        await page.goto('#/train/endgame/43');
        await page.getByRole('radio', { name: '32', exact: true }).check();
        await page.getByRole('radio', { name: 'Bottom right' }).check();
      },
      async 'an endgame'(page) {
        await page.getByRole('link', { name: 'Start' }).click();
        await page.getByText('Chance of 32, exact').waitFor();
      },
      'a mistake in an endgame': (page) => playUntil(page, '.exercise.wrong'),
      'the end of a run': (page) => playUntil(page, '.exercise.over'),
      async 'a formation, with its runs'(page) {
        await button(page, 'Done').click();
        await page.locator('.trend li').first().waitFor();
      },
    },
  ],
  'the review and drills': [
    {
      async 'a review'(page) {
        await page.goto(`#/replay/${makeGameCode(PULLED.game.history)}/review`);
        await reviewed(page);
      },
      async 'a turning point'(page) {
        await button(page, `Turning point at move ${PULLED.number.toLocaleString('en')}`).click();
      },
      async 'a drill, played out'(page) {
        await button(page, 'Drill').click();
        await page.getByText('What would you play?').waitFor();
        await press(page, 'L');
        await button(page, 'Play it out').click();
        await page.getByText('Last 50 moves').waitFor();
      },
      async 'Train, with drills due'(page) {
        await reviewOwnGame(page);
        await page.goto('#/train');
        await page.getByRole('link', { name: 'All drills' }).waitFor();
      },
      async 'the list of drills'(page) {
        await page.getByRole('link', { name: 'All drills' }).click();
        await page.locator('.drill-list li').first().waitFor();
      },
    },
  ],
  'the solver': [
    {
      async 'the solver, on a path'(page) {
        await openSolver(page, '2 2 4 8/0 4 4 8');
        await button(page, 'Next move').click();
      },
    },
    {
      async 'the solver, editing'(page) {
        await openSolver(page, '2 2 4 8/0 4 4 8');
        await page.getByRole('gridcell').first().click();
      },
      async 'the solver, with a mistake'(page) {
        await page.getByLabel('Paste or drop').fill('2 3');
        await page.locator('[aria-invalid=true]').waitFor();
      },
    },
    {
      async 'an explained move'(page) {
        await openSolver(page, '2 2 4 8');
        await button(page, 'Explain this move').click();
        await page.getByRole('dialog').waitFor();
      },
    },
  ],
  'the judge': [
    {
      async 'the Judge page'(page) {
        await page.goto('#/judge/12100');
        await page.getByLabel('Your solution').waitFor();
      },
      'a wrong answer': (page) => submit(page, 'console.log(2);'),
      'a compile error': (page) => submit(page, 'console.log(2;'),
      async 'the command for C++'(page) {
        await page.getByLabel('Your solution').fill('#include <cstdio>');
        await page.getByRole('textbox', { name: 'The command' }).waitFor();
      },
    },
  ],
  'the analysis of a position': [
    {
      async 'a position'(page) {
        await openPosition(page, '2 0 0 2/0 4 8 16/128 256 512 1024/16384 8192 4096 2048');
        await page.locator('.move.best').waitFor();
      },
      async 'exact odds'(page) {
        await page.getByRole('combobox').selectOption('Exact chance of 16');
        await page.getByText(/^Exact: /).waitFor();
      },
      async 'a position, editing'(page) {
        await page.getByRole('gridcell').first().click();
      },
      async 'a position, waiting for a new tile'(page) {
        await press(page, 'L');
        await button(page, 'By hand').click();
        await page.getByText('Where is the new tile?').waitFor();
      },
      async 'the dialog that opens a position'(page) {
        await button(page, 'Open…').click();
        await page.getByRole('dialog').waitFor();
      },
    },
  ],
};

/** Makes each visit in a newly loaded page, and calls `inspect` with the name of each screen that it reaches. */
export async function tour(page, visits, inspect = () => {}) {
  for (const visit of visits) {
    await page.goto('about:blank');
    for (const [name, step] of Object.entries(visit)) {
      await test.step(name, async () => {
        await step(page);
        await inspect(name);
      });
    }
  }
}

/** The way to each screen on its own, by its name. */
export const SCREENS = Object.fromEntries(
  Object.values(VISITS)
    .flat()
    .flatMap((visit) =>
      Object.keys(visit).map((name, last) => [
        name,
        async (page) => {
          for (const step of Object.values(visit).slice(0, last + 1)) await step(page);
        },
      ]),
    ),
);
