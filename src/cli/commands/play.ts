import { InputError } from '../../base/errors.ts';
import { counted } from '../../base/numbers.ts';
import { seedOf } from '../../base/random.ts';
import { makeArchive } from '../../game/archive.ts';
import { Game } from '../../game/game.ts';
import { CLASSIC } from '../../game/history.ts';
import type { Size } from '../../rules/board.ts';
import { ExitStatus } from '../exit-status.ts';
import { parseSize } from '../game-size.ts';
import { describeFileFault } from '../io/input.ts';
import { print, warn } from '../io/output.ts';
import { writeSpareFile } from '../io/write-file.ts';
import { readSavedGame, Saves } from '../terminal/saves.ts';
import { runFullScreen } from '../terminal/screen.ts';
import { stateFolder } from '../terminal/state-folder.ts';
import { type Opening, TerminalGame } from '../terminal/terminal-game.ts';

interface PlayFlags {
  readonly size?: string;
  readonly seed?: string;
  readonly game?: number;
  readonly after?: number;
}

interface Wish {
  readonly size: Size | undefined;
  readonly seed: number | undefined;
}

export async function runPlay(flags: PlayFlags): Promise<void> {
  const seed = flags.seed === undefined ? undefined : seedOf(flags.seed);
  // A seed deals the same game to everyone, so its size must not depend on what was played last.
  const defaultSize = seed === undefined ? undefined : CLASSIC;
  const size = flags.size === undefined ? defaultSize : parseSize(flags.size);
  if (flags.after !== undefined && flags.game === undefined)
    throw new InputError('--after needs --game; "tilefold games" lists the games');
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError('play needs a terminal; to make moves from a script, use "tilefold move"');
  }
  const saves = new Saves(stateFolder());
  const opening = flags.game ? openListed(saves, flags.game, flags.after) : chooseGame(saves, { size, seed });
  const app = new TerminalGame(opening, saves);
  // A signal ends the process without returning here.
  process.on('exit', () => rescueUnsaved(app));
  await runFullScreen(app);
  print(
    `Score ${app.game.score} after ${counted(app.game.position, 'move')}.${app.saveFault ? '' : ' The game is saved.'}`,
  );
}

function rescueUnsaved(app: TerminalGame): void {
  app.commit();
  const games = app.unsavedGames.map((game) => game.toRecord());
  if (games.length === 0) return;
  process.exitCode ||= ExitStatus.failure;
  const archive = makeArchive({ games });
  const spare = writeSpareFile(`${archive}\n`);
  const fault = `${games.length > 1 ? 'the games' : 'the game'} could not be saved in ${stateFolder()}: ${app.saveFault}`;
  warn(
    spare
      ? `${fault}. An export file that the browser can import is in ${spare}`
      : `${fault}. This is an export file that the browser can import:\n${archive}`,
  );
}

/** An imported game stays as it came, and so does any game that is taken up at an earlier move. */
function openListed(saves: Saves, number: number, after: number | undefined): Opening {
  const { game, isImported } = readSavedGame(number, saves);
  if (after === undefined && !isImported) return { game, notice: '' };
  const position = after ?? game.position;
  if (position > game.position)
    throw new InputError(
      `--after ${position} is past the end: game ${number} has ${counted(game.position, 'move')}`,
    );
  const copy = game.branch(position);
  const notice = `This is a copy of game ${number} after ${counted(position, 'move')}.${copy.over ? ' U takes a move back.' : ''}`;
  return { game: copy, notice, isCopy: true };
}

/** The last game that matches the wish, or a new one. Finished games are resumed only if nothing was asked for. */
function chooseGame(saves: Saves, { size, seed }: Wish): Opening {
  let notice = '';
  try {
    for (const saved of saves.games()) {
      if (saved instanceof Game) {
        const { setup } = saved;
        const matches =
          setup.rows === size?.rows && setup.columns === size.columns && setup.seed === (seed ?? setup.seed);
        if (!size || (matches && !saved.over)) return { game: saved, notice };
      } else {
        notice ||= `${saved.file} cannot be opened: ${saved.why}. It is kept as it is.`;
        // An older game in its place would look like lost progress.
        if (!size) break;
      }
    }
  } catch (error) {
    notice = `The saved games cannot be read: ${describeFileFault(error)}.`;
  }
  return { game: new Game({ ...(size ?? CLASSIC), seed }), notice };
}
