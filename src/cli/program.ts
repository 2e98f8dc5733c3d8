import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { DEFAULT_LEVEL, LEVELS, MOST_PUZZLES } from '../puzzle/levels.ts';
import {
  DEFAULT_MEMORY_MB,
  DEFAULT_MOVES,
  LEAST_MEMORY_MB,
  MAX_MOVES,
  MAX_THREADS,
  MOST_MEMORY_MB,
} from '../solver/options.ts';
import { BOARD_FILE, BOARD_HELP, moveLimit, seconds, tile, wholeNumber } from './arguments.ts';
import { addCoachCommands } from './coach-commands.ts';
import { addGameCommands } from './game-commands.ts';
import { writeError, writeOutput } from './io/output.ts';
import { addJudgeCommand } from './judge-command.ts';
import { DEFAULT_HOST, DEFAULT_PORT } from './served-link.ts';

/** Declares the commands. Each loads its code only when it runs, to keep start-up short. */
export function createProgram(): Command {
  const program = new Command('tilefold')
    .description('Play 2048, and solve it exactly.')
    .version(packageVersion())
    .exitOverride()
    .configureOutput({
      writeOut: writeOutput,
      writeErr: writeError,
      // Commander has no setting for the prefix of its messages.
      outputError: (text, write) => write(text.replace('error: ', 'tilefold: ')),
    })
    .addHelpText('after', '\nExample:\n  echo "4 0 4/2 0 8/0 2 16" | tilefold solve --show');

  program
    .command('solve')
    .summary('find the largest tile within K moves, with no new tiles')
    .description('Prints the largest tile that K moves can make with no new tiles (BOJ 12100 and 12094).')
    .argument('[file]', BOARD_FILE)
    .option(
      '-k, --moves <K>',
      `the most moves allowed, 0 to ${MAX_MOVES} or "unlimited"; without it, "moves" beside the board counts`,
      moveLimit,
      DEFAULT_MOVES,
    )
    .option('--shortest', 'among the best paths, find one of fewest moves')
    .option('--target <T>', 'ask only whether tile T can be made; status 1 if not', tile)
    .option('--time-limit <seconds>', 'for each board; then give the best so far, with status 3', seconds)
    .option(
      '--threads <N>',
      'the most threads for a long search (default: all cores)',
      wholeNumber(1, MAX_THREADS),
    )
    .option(
      '--memory <MB>',
      `the cap on memory, ${LEAST_MEMORY_MB} to ${MOST_MEMORY_MB}`,
      wholeNumber(LEAST_MEMORY_MB, MOST_MEMORY_MB),
      DEFAULT_MEMORY_MB,
    )
    .option('--json', 'print the tile, its path and the proof status as JSON')
    .addOption(new Option('--show', 'draw the board after each move').conflicts(['json', 'batch']))
    .option('--batch', 'read JSON Lines ({"board":…,"moves":…}) and print a result for each')
    .addHelpText(
      'after',
      `${BOARD_HELP}

Examples:
  printf '3\\n4 0 4\\n2 0 8\\n0 2 16\\n' | tilefold solve      prints 32
  tilefold solve board.txt --moves 10 --show
  tilefold solve board.txt --moves unlimited --shortest --time-limit 5 --json`,
    )
    .action(async (file, options, command) => {
      const movesGiven = command.getOptionValueSource('moves') !== 'default';
      return (await import('./commands/solve.ts')).runSolve(file, { ...options, movesGiven });
    });

  program
    .command('move')
    .summary('apply moves to a board')
    .description('Prints the board after the moves, with no new tiles.')
    .argument('<moves>', 'left, right, up, down, or a path such as LUR')
    .argument('[file]', BOARD_FILE)
    .option('--json', 'print the board and the score as JSON')
    .addOption(new Option('--explain', 'draw the three stages of each move').conflicts('json'))
    .addHelpText(
      'after',
      `${BOARD_HELP}

Examples:
  echo "2 2 4 8" | tilefold move left      prints 4 4 8 0
  tilefold move LUR board.txt --explain`,
    )
    .action(async (moves, file, options) =>
      (await import('./commands/move.ts')).runMove(moves, file, options),
    );

  addJudgeCommand(program);

  program
    .command('puzzle')
    .summary('print puzzles whose par is proved')
    .description(
      'Prints puzzles: make the target in so many moves, with no new tiles. No fewer moves will do.',
    )
    .addOption(new Option('--level <L>', 'how hard').choices(LEVELS).default(DEFAULT_LEVEL))
    .option('--seed <S>', 'a number or a word; the same seed gives the same puzzles')
    .option('--count <N>', `how many, up to ${MOST_PUZZLES}`, wholeNumber(1, MOST_PUZZLES), 1)
    .option('--json', 'print {"board":…,"target":…,"moves":…} on a line for each')
    .addHelpText('after', '\nExample:\n  tilefold puzzle --level hard --seed 7 --count 3')
    .action(async (options) => (await import('./commands/puzzle.ts')).runPuzzle(options));

  addGameCommands(program);
  addCoachCommands(program);

  program
    .command('serve')
    .summary('serve the browser game')
    .description('Serves the browser game and prints its address.')
    .option('-p, --port <P>', 'the port; 0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in', DEFAULT_HOST)
    .addHelpText('after', '\nExample:\n  tilefold serve --port 8080')
    .action(async (options) => (await import('./commands/serve.ts')).runServe(options));

  return program;
}

function packageVersion(): string {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
}
