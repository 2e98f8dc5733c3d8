import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { formatDuration } from '../../base/duration.ts';
import { type Cell, sizeOf } from '../../rules/board.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Scrubber } from '../board/Scrubber.tsx';
import { useMoves } from '../input/use-moves.ts';
import type { Session } from '../session/session.ts';
import { IconButton } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import * as icons from '../ui/screen-icons.ts';
import { analysisText, solverText } from '../ui/screen-texts.ts';
import { formatNumber, playText, shellText } from '../ui/texts.ts';
import { Actions, Sharing } from './Actions.tsx';
import type { Analysis } from './analysis.ts';
import { Commentary, useReview } from './Commentary.tsx';
import { Graph } from './Graph.tsx';
import { focusBoard, listenForBoardKeys } from './keys.ts';
import { useOpening } from './OpenDialog.tsx';
import { AimSelect, Moves, useValues } from './Values.tsx';
import '../board/editing.css';
import './analysis.css';

const BEAT_MS = 320;
/** A line's, so that the button for real time stays and its neighbours do not shift. */
const UNTIMED: readonly number[] = [];

interface AnalysisBoardProps {
  readonly session: Session;
  readonly analysis: Analysis;
  readonly isStored: boolean;
}

export function AnalysisBoard({ session, analysis, isStored }: AnalysisBoardProps): JSX.Element {
  const text = analysisText.value;
  const { game, timeline } = analysis;
  // It listens first, and leaves the keys of play to the next.
  useLayoutEffect(() => listenForBoardKeys(analysis), [analysis]);
  const swipeArea = useMoves(analysis);
  const values = useValues(analysis);
  const review = useReview(session, analysis, isStored);
  const opening = useOpening(session, sizeOf(analysis.board));
  const times = useMemo(() => (game?.elapsedMs ? game.history.times : undefined), [game]);
  const dialog = useSignal<'share' | 'actions'>();
  const show = (name: typeof dialog.value) => (): void => {
    // What a dialog shares or acts on must hold still.
    timeline.playing.value = false;
    dialog.value = name;
  };

  const editing = {
    hint: solverText.value.editKeys,
    visit: (cell: Cell): void => analysis.choose(cell),
    enter: (cell: Cell): void => (analysis.isTileDue ? analysis.pick(cell) : analysis.choose(undefined)),
    pick(cell: Cell): boolean {
      analysis.pick(cell);
      // The arrows stay with the game.
      focusBoard();
      return false;
    },
  };
  const actions = <Actions session={session} analysis={analysis} isStored={isStored} />;

  return (
    <div class={analysis.isTrying && game ? 'analysis off-game' : 'analysis'}>
      <h1 class="visually-hidden">{shellText.value.analysis}</h1>
      <div class="analysis-head">
        <Heading analysis={analysis} />
        <IconButton icon={icons.OPEN} label={text.open} onClick={opening.show} />
        <IconButton icon={icons.SHARE} label={playText.value.share} onClick={show('share')} />
        <IconButton icon={icons.MORE} label={text.more} onClick={show('actions')} />
      </div>
      <div class="board-window" ref={swipeArea}>
        <BoardView frame={analysis.frame} editing={editing} />
      </div>
      <Moves analysis={analysis} values={values} />
      <AimSelect analysis={analysis} values={values} />
      <Scrubber timeline={timeline} beatMs={BEAT_MS} times={times && analysis.isTrying ? UNTIMED : times}>
        {analysis.isReviewable && <Graph analysis={analysis} />}
      </Scrubber>
      <Commentary
        session={session}
        analysis={analysis}
        values={values}
        review={review}
        onOpen={opening.show}
      />
      <div class="analysis-foot">
        {actions}
        <p class="muted">
          {!game ? text.keys.position : analysis.isTrying ? text.keys.line : text.keys.game}
        </p>
      </div>
      {opening.dialog}
      {dialog.value === 'share' && <Sharing analysis={analysis} onClose={show(undefined)} />}
      {dialog.value === 'actions' && (
        <Dialog title={text.more} onClose={show(undefined)}>
          <Actions session={session} analysis={analysis} isStored={isStored} onDone={show(undefined)} />
        </Dialog>
      )}
    </div>
  );
}

function Heading({ analysis }: { analysis: Analysis }): JSX.Element {
  const text = analysisText.value;
  const { game, position, length, triedMoves, elapsedMs } = analysis;
  const { rows, columns } = sizeOf(analysis.board);
  const inGame = position < length ? text.move(position + 1, length) : text.end;
  return (
    <div>
      <h2>{!game ? text.position : analysis.isTrying ? text.lineFrom(position + 1) : inGame}</h2>
      <p class="muted">
        {game ? `${playText.value.score} ${formatNumber(analysis.score)}` : `${rows}×${columns}`}
        {triedMoves > 0 && ` · ${text.tried(triedMoves)}`}
        {elapsedMs !== undefined && (
          <>
            {' · '}
            <span role="timer" aria-label={playText.value.time}>
              {formatDuration(elapsedMs)}
            </span>
          </>
        )}
      </p>
    </div>
  );
}
