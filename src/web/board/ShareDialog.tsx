import type { JSX } from 'preact';
import type { Game } from '../../game/game.ts';
import { makeGameCode } from '../../game/link.ts';
import type { Board } from '../../rules/board.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { linkTo } from '../ui/router.ts';
import { shareText } from '../ui/screen-texts.ts';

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
  const replay = makeGameCode(game.history);
  const position = makeGameCode({ ...fresh, start: board });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {asReview && (
        <CopyField label={text.review} note={text.reviewNote} value={linkTo(`replay/${replay}/review`)} />
      )}
      <CopyField label={text.replay} note={text.replayNote} value={linkTo(`replay/${replay}`)} />
      <CopyField label={text.position} note={text.positionNote} value={linkTo(`play/${position}`)} />
      <CopyField
        label={text.sameTiles}
        note={text.sameTilesNote}
        value={linkTo(`play/${makeGameCode(fresh)}`)}
      />
    </Dialog>
  );
}
