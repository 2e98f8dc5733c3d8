import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DIRECTION_ARROWS } from '../../rules/direction.ts';
import { explainMove } from '../../rules/explain.ts';
import type { Step } from '../../rules/move.ts';
import { BoardView, type Frame } from '../board/BoardView.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { solverText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import './explain.css';

interface ExplainDialogProps {
  readonly number: number;
  readonly step: Step;
  readonly onClose: () => void;
}

export function ExplainDialog({
  number,
  step: { before, direction },
  onClose,
}: ExplainDialogProps): JSX.Element {
  const text = solverText.value;
  const { frames, anySpent } = useMemo(() => {
    const { closed, merged, result, made, spent } = explainMove(before, direction);
    const stages: Frame[] = [
      { board: before },
      { board: closed },
      { board: merged, marks: { outlined: made, spent } },
      { board: result },
    ];
    return { frames: stages.map((stage) => signal(stage)), anySpent: spent.length > 0 };
  }, [before, direction]);
  const title = text.explainTitle(
    number,
    `${shellText.value.directions[direction]} ${DIRECTION_ARROWS[direction]}`,
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {text.mergeNote} {anySpent && <strong class="spent-note">{text.spentNote}</strong>}
      </p>
      <div class="stages" style={{ '--rows': before.length, '--columns': before[0]!.length }}>
        {frames.map((frame, index) => (
          <figure key={index}>
            <figcaption>{text.stages[index]}</figcaption>
            <BoardView frame={frame} />
          </figure>
        ))}
      </div>
    </Dialog>
  );
}
