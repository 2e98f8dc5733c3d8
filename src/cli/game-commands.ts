import { type Command, Option } from 'commander';
import { MOST_GAMES } from '../coach/options.ts';
import { PARTIAL_HELP, wholeNumber } from './arguments.ts';

const gameNumber = wholeNumber(1, MOST_GAMES);

/** Declares the commands for the terminal's games: `play`, `games`, `import` and `export`. */
export function addGameCommands(program: Command): void {
  program
    .command('play')
    .summary('play 2048 in the terminal')
    .description(
      'Plays 2048 in the terminal. Every move is saved, and the last game that matches the options resumes.',
    )
    .option('--size <RxC>', 'rows and columns, each from 2 to 8 (a new game has 4x4)')
    .option('--seed <S>', 'a number or a word; the same seed deals the same tiles')
    .addOption(
      new Option('--game <N>', 'play on from this game of "tilefold games"; an imported one is copied')
        .argParser(gameNumber)
        .conflicts(['size', 'seed']),
    )
    .option(
      '--after <M>',
      'with --game: play on in a copy, after so many moves',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .addHelpText(
      'after',
      `
Arrows, WASD or HJKL move. T gives a hint, U undoes, R redoes, N starts a new game and Q quits.
"tilefold export" writes the games in the format that the browser imports.

Examples:
  tilefold play --size 5x5 --seed 7
  tilefold play --game 3 --after 500`,
    )
    .action(async (options) => (await import('./commands/play.ts')).runPlay(options));

  program
    .command('games')
    .summary("list the terminal's games")
    .description(
      'Lists the games that were played in the terminal and then the imported ones, the latest first.',
    )
    .addHelpText('after', '\nExample:\n  tilefold games\n  tilefold review --game 2')
    .action(async () => (await import('./commands/games.ts')).runGames());

  program
    .command('import')
    .summary('bring in 2048verse replays and exported games')
    .description(
      "Checks every move of each file, and adds its games to the terminal's, unless they are there.",
    )
    .argument(
      '<files...>',
      '2048verse replays, share links, game records or exports, each up to 500 MB; "-" is standard input',
    )
    .option('--out <export>', 'write the games to a new export file instead; "-" is standard output')
    .option('--own', 'you played these replays without help, so the browser counts them toward your progress')
    .option('--partial', PARTIAL_HELP)
    .addHelpText(
      'after',
      `
A bad file makes the status 2, and the others are still imported.

Examples:
  tilefold import best.vrs old.txt
  tilefold import *.vrs --out games.json`,
    )
    .action(async (files, options) => (await import('./commands/import.ts')).runImport(files, options));

  program
    .command('export')
    .summary("write the terminal's games for the browser, or one as a replay")
    .description(
      "Writes the terminal's games and best scores as one file, which Games in the browser imports.",
    )
    .argument('[file]', 'a new file; standard output if omitted or "-"')
    .option('--game <N>', 'only this game of "tilefold games"', gameNumber)
    .option('--replay', 'write a 2048verse replay of one game (default: game 1)')
    .addHelpText(
      'after',
      '\nExamples:\n  tilefold export games.json\n  tilefold export --replay --game 2 best.vrs',
    )
    .action(async (file, options) => (await import('./commands/export.ts')).runExport(file, options));
}
