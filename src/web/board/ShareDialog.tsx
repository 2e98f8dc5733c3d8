import type { JSX } from 'preact';
import type { Game } from '../../game/game.ts';
import type { History } from '../../game/history.ts';
import { makeGameCode } from '../../game/link.ts';
import { fitsReplay, writeReplay } from '../../game/verse.ts';
import type { Board } from '../../rules/board.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { linkTo } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { gamesText, shareText } from '../ui/screen-texts.ts';

interface ShareDialogProps {
  readonly game: Game;
  /** The position on screen. */
  readonly board: Board;
  /** Whether the review is on screen, and so the first thing to share. */
  readonly asReview?: boolean;
  readonly onClose: () => void;
}

export function ShareDialog({ game, board, asReview, onClose }: ShareDialogProps): JSX.Element {
  const text = shareText.value;
  const fresh = { ...game.setup, moves: '' };
  const { history } = game;
  const replay = makeGameCode(history);
  const position = makeGameCode({ ...fresh, start: board });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {asReview && (
        <CopyField label={text.review} note={text.reviewNote} value={linkTo(`replay/${replay}/review`)} />
      )}
      <CopyField label={text.replay} note={text.replayNote} value={linkTo(`replay/${replay}`)} />
      <CopyField label={text.position} note={text.positionNote} value={linkTo(`play/${position}`)} />
      {/* Recorded tiles follow from no seed, and fit only the moves that were made. */}
      {!history.spawns && (
        <CopyField
          label={text.sameTiles}
          note={text.sameTilesNote}
          value={linkTo(`play/${makeGameCode(fresh)}`)}
        />
      )}
      {history.moves && fitsReplay(history) && (
        <Button
          icon={icons.DOWNLOAD}
          label={gamesText.value.saveReplay}
          onClick={() => saveReplay(history, game.score)}
        />
      )}
    </Dialog>
  );
}

function saveReplay(history: History, score: number): void {
  // As plain text, some browsers would add ".txt" to the name.
  download(
    `tilefold-${history.rows}x${history.columns}-${score}.vrs`,
    writeReplay(history),
    'application/octet-stream',
  );
}
