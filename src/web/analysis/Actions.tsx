// The ways on from the analysis board.
import type { JSX } from 'preact';
import { isGameSize } from '../../game/history.ts';
import { sizeOf } from '../../rules/board.ts';
import { formatRowsOrArray } from '../../rules/format.ts';
import { legalMoves } from '../../rules/move.ts';
import { ShareDialog } from '../board/ShareDialog.tsx';
import { Library } from '../games/library.ts';
import type { Session } from '../session/session.ts';
import { trainingRoute } from '../train/routes.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { linkTo, navigate, redirect } from '../ui/router.ts';
import { analysisText, shareText, trainText } from '../ui/screen-texts.ts';
import type { Analysis } from './analysis.ts';
import { writePlace } from './link.ts';

interface ActionsProps {
  readonly session: Session;
  readonly analysis: Analysis;
  readonly isStored: boolean;
  /** Hears of an action that stays on the board. */
  readonly onDone?: () => void;
}

export function Actions({ session, analysis, isStored, onDone }: ActionsProps): JSX.Element {
  const text = analysisText.value;
  const { game, board } = analysis;
  const size = sizeOf(board);
  const isPlayable = isGameSize(size) && !analysis.isTileDue && legalMoves(board).length > 0;
  const play = (): void => {
    session.start(analysis.isTrying ? { ...size, start: board } : game!.branch(analysis.position));
    navigate('');
  };
  const keep = async (): Promise<void> => {
    onDone?.();
    const address = location.hash;
    const id = await Library.of(session).keep(game!);
    if (id && location.hash === address) redirect(`game/${id}/${writePlace(analysis.place)}`);
  };
  const backToLine = (): void => {
    onDone?.();
    analysis.backToLine();
  };
  return (
    <div class="analysis-actions">
      <Button label={text.playFromHere} disabled={!isPlayable} onClick={play} />
      <Button
        label={trainText.value.fromHere}
        disabled={!isPlayable || analysis.isLive}
        onClick={() => navigate(trainingRoute(board, Number(analysis.aim.value)))}
      />
      {game && !isStored && <Button label={text.keep} onClick={keep} />}
      {analysis.hasIdleLine && <Button label={text.backToLine} onClick={backToLine} />}
    </div>
  );
}

export function Sharing({ analysis, onClose }: { analysis: Analysis; onClose: () => void }): JSX.Element {
  const text = shareText.value;
  const { game, board } = analysis;
  const place = writePlace(analysis.place);
  if (game) return <ShareDialog game={game} board={board} place={place} onClose={onClose} />;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <CopyField label={text.analysis} note={text.analysisNote} value={linkTo(`analysis/${place}`)} />
      <CopyField label={text.position} value={formatRowsOrArray(board)} />
    </Dialog>
  );
}
