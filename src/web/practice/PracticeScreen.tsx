import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { sizeOf } from '../../rules/board.ts';
import { BoardView } from '../board/BoardView.tsx';
import { ResultCard } from '../board/ResultCard.tsx';
import { Stage } from '../board/Stage.tsx';
import { useMoves } from '../input/use-moves.ts';
import { browserDevice } from '../storage/browser-device.ts';
import { notifyBadLink } from '../ui/bad-link.ts';
import { Button, Stat } from '../ui/controls.tsx';
import { notices } from '../ui/notices.ts';
import { redirect } from '../ui/router.ts';
import { practiceText } from '../ui/screen-texts.ts';
import { parsePracticeCode } from './starts.ts';
import { nextBigTile, Tries } from './tries.ts';
import './stage.css';

function open(code: string): Tries | { error: unknown } {
  try {
    const board = parsePracticeCode(code);
    return new Tries(board, nextBigTile(board), notices, browserDevice.tab);
  } catch (error) {
    return { error };
  }
}

/** The position that a link carries, on fresh tiles. A bad link leads to the hub. */
export function PracticeScreen({ code }: { code: string }): JSX.Element | null {
  const text = practiceText.value;
  const opened = useMemo(() => open(code), [code]);
  useLayoutEffect(() => {
    if (opened instanceof Tries) return;
    redirect('puzzles');
    notifyBadLink(opened.error);
  }, [opened]);
  if (!(opened instanceof Tries)) return null;
  return (
    <TriesStage name={text.practice} tries={opened}>
      <a class="button" href="#/puzzles">
        {text.done}
      </a>
    </TriesStage>
  );
}

interface TriesStageProps {
  readonly name: string;
  readonly tries: Tries;
  /** The ways out. */
  readonly children: ComponentChildren;
}

/** Plays a position on fresh tiles toward a goal, and keeps a tally. */
export function TriesStage({ name, tries, children }: TriesStageProps): JSX.Element {
  const text = practiceText.value;
  const swipeArea = useMoves(tries);
  const { goal } = tries;
  const [moves, result] = [tries.moves.value, tries.result.value];
  const { reached, tries: count } = tries.tally.value;
  const aim = goal.kind === 'make' ? text.make(goal.tile) : text.last(goal.moves - moves);

  return (
    <Stage title={name} size={sizeOf(tries.start)} class="tries" swipeArea={swipeArea}>
      <dl class="stage-top">
        <Stat label={name}>{aim}</Stat>
        <Stat label={text.reached}>{text.tally(reached, count)}</Stat>
      </dl>
      <BoardView frame={tries.frame}>
        {result && (
          <ResultCard title={text.results[result]}>
            <p>{text.soFar(reached, count)}</p>
            <div class="row">
              <Button primary label={text.again} onClick={tries.again} />
            </div>
          </ResultCard>
        )}
      </BoardView>
      <div class="stage-bottom">
        <div class="row outlined">
          <Button label={text.startOver} disabled={moves === 0} onClick={tries.again} />
          {children}
        </div>
        <p class="muted">
          {goal.kind === 'last' ? text.lastNote(goal.moves, goal.tile, goal.corner) : text.freshTiles}
        </p>
      </div>
    </Stage>
  );
}
