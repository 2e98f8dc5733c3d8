import type { Command } from 'commander';
import {
  DEFAULT_AUTOPLAY_MS,
  DEFAULT_GAMES,
  DEFAULT_HINT_MS,
  DEFAULT_MOVE_CAP,
  HIGHEST_MOVE_CAP,
  MOST_GAMES,
} from '../coach/options.ts';
import { REVIEWABLE_SIZES } from '../coach/registry.ts';
import { BOARD_FILE, BOARD_HELP, milliseconds, PARTIAL_HELP, targetTile, wholeNumber } from './arguments.ts';

const MS_HELP = 'the mean time a move, in milliseconds; 0 for the least search';

/** Declares `hint`, `autoplay` and `review`. */
export function addCoachCommands(program: Command): void {
  program
    .command('hint')
    .summary('ask the coach for the best move in a game')
    .description('Prints the best move in a game with new tiles, and the expected remaining score of each.')
    .argument('[file]', BOARD_FILE)
    .option('--ms <T>', MS_HELP, milliseconds, DEFAULT_HINT_MS)
    .option('--exact', 'exact odds under best play: up to 2×4 and 3×3, and endgames of 3×4 and 4×4')
    .option('--target <T>', 'with --exact, the chance of making tile T instead of the score', targetTile)
    .option('--json', 'print {"best":…,"values":…,"estimate":…}')
    .option('--batch', 'read JSON Lines ({"board":…}, with --exact also "target") and answer each at once')
    .addHelpText(
      'after',
      `${BOARD_HELP}

The first exact answer on 2×4 or 3×3 builds a table in your cache folder, which takes under half a minute.
3×4 and 4×4 need --target: it gives the chance of making T while the tiles of T or more stay in place.

Examples:
  echo "0 0 0 2/0 0 2 4/0 4 8 16/2 32 64 128" | tilefold hint
  echo "32 16 8 0/8 0 0 2" | tilefold hint --exact
  echo "2 0 0 2/0 4 8 16/128 256 512 1024/16384 8192 4096 2048" | tilefold hint --exact --target 128`,
    )
    .action(async (file, options) => (await import('./commands/hint.ts')).runHint(file, options));

  program
    .command('autoplay')
    .summary('let the coach play games, and sum them up')
    .description('Lets the coach play, and prints the mean score, the tiles reached and the time a move.')
    .option('--games <N>', 'how many games', wholeNumber(1, MOST_GAMES), DEFAULT_GAMES)
    .option('--seed <S>', "a number or a word, for the first game's tiles")
    .option('--size <RxC>', 'rows and columns, each from 2 to 8', '4x4')
    .option('--ms <T>', MS_HELP, milliseconds, DEFAULT_AUTOPLAY_MS)
    .option('--max-moves <N>', 'stop a game here', wholeNumber(1, HIGHEST_MOVE_CAP), DEFAULT_MOVE_CAP)
    .option('--save <file>', 'write the games to a new file, for "review" or for Import in the browser')
    .option('--json', 'print the summary as JSON')
    .addHelpText(
      'after',
      `
A 4×4 game has over 20,000 moves. Ctrl-C sums up the games that are complete, with status 3.

Example:
  tilefold autoplay --games 3 --seed 7 --save games.json`,
    )
    .action(async (options) => (await import('./commands/autoplay.ts')).runAutoplay(options));

  program
    .command('review')
    .summary('show where a game was lost, and why')
    .description(
      `Prints the turning points of a game of ${REVIEWABLE_SIZES}, and how it ended. On up to nine cells every move is graded exactly. The first review of a 3×3 game builds a table, which takes under half a minute and 230 MB of disk.`,
    )
    .argument(
      '[file]',
      'a 2048verse replay, a game record or an export, up to 500 MB; standard input if omitted or "-"',
    )
    .option(
      '--game <N>',
      `the game's place in the file or, with no input, in "tilefold games" (default: the latest 4×4 game, or else the latest)`,
      wholeNumber(1, MOST_GAMES),
    )
    .option('--partial', PARTIAL_HELP)
    .option('--json', 'print the turning points, the ending, the graph and the values of every move, as JSON')
    .addHelpText(
      'after',
      '\nExamples:\n  tilefold review best.vrs\n  tilefold review --game 2\n  tilefold export | tilefold review',
    )
    .action(async (file, options) => (await import('./commands/review.ts')).runReview(file, options));
}
