import { newSeed, seedOf } from '../../base/random.ts';
import { generatePuzzles } from '../../puzzle/generate.ts';
import type { Level } from '../../puzzle/levels.ts';
import { makePuzzleCode } from '../../puzzle/puzzle.ts';
import { drawBoard } from '../draw.ts';
import { isOutputClosed, print } from '../io/output.ts';
import { servedLink } from '../served-link.ts';

interface PuzzleFlags {
  readonly level: Level;
  readonly seed?: string;
  readonly count: number;
  readonly json?: boolean;
}

export function runPuzzle({ level, seed: seedText, count, json }: PuzzleFlags): void {
  const seed = seedText === undefined ? newSeed() : seedOf(seedText);
  const puzzles = generatePuzzles(level, seed);
  for (let number = 1; number <= count && !isOutputClosed(); number++) {
    const puzzle = puzzles.next().value;
    if (json) print(JSON.stringify(puzzle));
    else
      print(
        `Make ${puzzle.target} in ${puzzle.moves} moves\n${drawBoard(puzzle.board)}\n${servedLink(`puzzle/${makePuzzleCode(puzzle)}`)}\n`,
      );
  }
  if (!json) print(`Level ${level}, seed ${seed}. The links open while "tilefold serve" runs.`);
}
