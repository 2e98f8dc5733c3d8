import type { JSX } from 'preact';
import type { Game } from '../../game/game.ts';
import { makeGameCode } from '../../game/link.ts';
import type { Board } from '../../rules/board.ts';
import { CopyField } from '../shell/CopyField.tsx';
import { Dialog } from '../shell/controls.tsx';
import { messages } from '../shell/i18n.ts';
import { linkTo } from '../shell/router.ts';

const shareText = messages(
  {
    title: 'Share',
    replay: 'Replay',
    replayNote: 'Every move of this game, to watch.',
    position: 'Position',
    positionNote: 'The board as it is now, to play on from.',
    sameTiles: 'Play the same tiles',
    sameTilesNote: 'The same start and the same luck: who gets further?',
  },
  {
    title: '공유',
    replay: '다시 보기',
    replayNote: '이 게임의 모든 수를 볼 수 있습니다.',
    position: '현재 보드',
    positionNote: '지금 이 보드에서 이어서 플레이합니다.',
    sameTiles: '같은 타일로 플레이',
    sameTilesNote: '같은 시작, 같은 운. 누가 더 멀리 갈까요?',
  },
);

interface ShareDialogProps {
  readonly game: Game;
  /** The position on screen. */
  readonly board: Board;
  readonly onClose: () => void;
}

export function ShareDialog({ game, board, onClose }: ShareDialogProps): JSX.Element {
  const text = shareText.value;
  const fresh = { ...game.setup, moves: '' };
  const replay = makeGameCode(game.history);
  const position = makeGameCode({ ...fresh, start: board });
  return (
    <Dialog title={text.title} onClose={onClose}>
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
