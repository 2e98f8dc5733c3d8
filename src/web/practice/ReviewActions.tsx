import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Analysis, TurningMove } from '../../coach/review/analysis.ts';
import type { Drill } from '../../drills/drill.ts';
import type { History } from '../../game/history.ts';
import { type Board, sameBoard } from '../../rules/board.ts';
import { legalMoves } from '../../rules/move.ts';
import type { Session } from '../session/session.ts';
import { Button } from '../ui/controls.tsx';
import { navigate } from '../ui/router.ts';
import { practiceText } from '../ui/screen-texts.ts';
import { drillsOf } from './drills.ts';
import { practiceRoute } from './starts.ts';
import { hasRoomToGrow } from './tries.ts';

interface ReviewActionsProps {
  readonly session: Session;
  readonly history: History;
  readonly analysis: Analysis;
  /** Someone else's mistakes become drills only on request. */
  readonly isOwn: boolean;
  /** The board on show, and its turning point if it has one. */
  readonly board: Board;
  readonly shown: TurningMove | undefined;
}

/** The ways from a review into practice. It also makes drills of the player's own turning points. */
export function ReviewActions(props: ReviewActionsProps): JSX.Element {
  const { history, analysis, isOwn, board, shown } = props;
  const text = practiceText.value;
  const drills = drillsOf(props.session);
  // A drill judges its answer by play-outs.
  const drillable = analysis.turningPoints.filter((move) => move.basis === 'play-outs');
  const shownDrill = drillable.find((move) => move === shown);
  useLayoutEffect(() => {
    drills.add(history, isOwn ? drillable : []);
  }, [analysis]);

  const findDrill = (): Drill | undefined => drills.known.find((drill) => sameBoard(drill.board, board));
  const openDrill = async (): Promise<void> => {
    await drills.add(history, [shownDrill!]);
    navigate(`puzzles/drills/${findDrill()?.key ?? ''}`);
  };
  return (
    <>
      {/* It stays between turning points, or the slider beside it would change its width under the pointer. */}
      {drillable.length > 0 && (
        <Button label={text.drill} disabled={!shownDrill || findDrill()?.removed} onClick={openDrill} />
      )}
      <Button
        label={text.fromHere}
        disabled={legalMoves(board).length === 0 || !hasRoomToGrow(board)}
        onClick={() => navigate(practiceRoute(board))}
      />
    </>
  );
}
