import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import { makeGameCode } from '../../game/link.ts';
import { fitsReplay } from '../../game/verse.ts';
import type { Board } from '../../rules/board.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { linkTo } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { gamesText, shareText } from '../ui/screen-texts.ts';
import { fileToSend, MOST_LINK_CHARACTERS, replayFileOf } from './share-file.ts';

interface ShareDialogProps {
  readonly game: Game;
  /** The position on screen. */
  readonly board: Board;
  /** Where the analysis board stands in the game, which is then the first thing to share. */
  readonly place?: string;
  readonly onClose: () => void;
}

export function ShareDialog({ game, board, place, onClose }: ShareDialogProps): JSX.Element {
  const text = shareText.value;
  const fresh = { ...game.setup, moves: '' };
  const { history } = game;
  const replay = linkTo(`replay/${makeGameCode(history)}`);
  const analysis = place && `${replay}/${place}`;
  const isLong = (analysis ?? replay).length > MOST_LINK_CHARACTERS;
  const position = makeGameCode({ ...fresh, start: board });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {isLong && <FileOffer game={game} link={replay} />}
      {analysis && <CopyField label={text.analysis} note={text.analysisNote} value={analysis} />}
      <CopyField label={text.replay} note={text.replayNote} value={replay} />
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
          onClick={() => save(replayFileOf(game))}
        />
      )}
    </Dialog>
  );
}

function save(file: File): void {
  download(file.name, file, file.type);
}

/** Through the system's share sheet where there is one, and otherwise as a download. */
function FileOffer({ game, link }: { game: Game; link: string }): JSX.Element {
  const text = shareText.value;
  const file = useMemo(() => fileToSend(game, link), [game, link]);
  const hasSheet = navigator.canShare?.({ files: [file] }) ?? false;
  const send = (): void => {
    navigator.share({ files: [file] }).catch(({ name }: DOMException) => {
      // The player has closed the sheet, or has pressed again while it is open.
      if (name !== 'AbortError' && name !== 'InvalidStateError') save(file);
    });
  };
  return (
    <div class="copy-field tall">
      <p>{text.fileNote}</p>
      <Button
        primary
        icon={hasSheet ? icons.SHARE : icons.DOWNLOAD}
        label={hasSheet ? text.sendFile : text.saveFile}
        onClick={hasSheet ? send : () => save(file)}
      />
    </div>
  );
}
