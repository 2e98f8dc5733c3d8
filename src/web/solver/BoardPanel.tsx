import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { makePuzzleCode } from '../../puzzle/puzzle.ts';
import { MAX_SIDE, type Size, sizeOf } from '../../rules/board.ts';
import { formatBoard } from '../../rules/format.ts';
import { positionRoute } from '../analysis/link.ts';
import { SizePicker } from '../board/fields.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { notices } from '../ui/notices.ts';
import { linkTo, navigate } from '../ui/router.ts';
import { solverText } from '../ui/screen-texts.ts';
import { solverAddress } from './address.ts';
import { SAMPLE } from './editor.ts';
import type { Workbench } from './workbench.ts';

export function BoardPanel({ workbench }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const { editor } = workbench;
  const mistake = editor.mistake.value;
  const parSearch = workbench.parSearch.value;
  const filePicker = useRef<HTMLInputElement>(null);
  const sharing = useSignal(false);

  const openChosen = (): void => {
    const [file] = filePicker.current!.files ?? [];
    if (file) editor.readFile(file);
    filePicker.current!.value = '';
  };
  const makePuzzle = async (): Promise<void> => {
    const puzzle = await workbench.toPuzzle();
    if (typeof puzzle === 'object') navigate(`puzzle/${makePuzzleCode(puzzle)}`);
    else if (puzzle)
      notices.show({
        topic: 'puzzle',
        kind: 'passing',
        text: () => solverText.value[puzzle === 'no-gain' ? 'noPuzzle' : 'noPar'],
      });
  };
  const toggleSharing = (): void => {
    sharing.value = !sharing.value;
  };

  return (
    <section class="card board-panel">
      <div class="actions">
        <Button label={text.sample} onClick={() => editor.setBoard(SAMPLE)} />
        <Button label={text.random} onClick={() => editor.randomise()} />
        <Button label={text.clear} onClick={() => editor.clear()} />
        <Button label={text.openFile} onClick={() => filePicker.current!.click()} />
        <input ref={filePicker} type="file" hidden onChange={openChosen} />
      </div>
      <SizePicker
        size={sizeOf(editor.board.value)}
        least={1}
        most={MAX_SIDE}
        onChange={(size: Size) => editor.resize(size)}
      />
      <div class="actions">
        <Button label={text.undoEdit} disabled={editor.earlier.value.length === 0} onClick={editor.undo} />
        <Button label={text.copyAndShare} disabled={mistake !== undefined} onClick={toggleSharing} />
        {parSearch ? (
          <Button label={text.cancelPar} onClick={() => parSearch.abort()} />
        ) : (
          <Button
            label={text.makePuzzle}
            disabled={workbench.answer.value.state !== 'done'}
            onClick={makePuzzle}
          />
        )}
        <Button
          label={text.analyse}
          disabled={mistake !== undefined}
          onClick={() => navigate(positionRoute(editor.board.value))}
        />
      </div>
      {sharing.value && <CopyDialog workbench={workbench} onClose={toggleSharing} />}
    </section>
  );
}

function CopyDialog({ workbench, onClose }: { workbench: Workbench; onClose: () => void }): JSX.Element {
  const text = solverText.value;
  const { analysis } = workbench;
  const { rows, columns } = sizeOf(analysis.board);
  return (
    <Dialog title={text.copyAndShare} onClose={onClose}>
      <CopyField
        label={text.judgeFormat}
        note={rows === columns ? text.judgeNote : text.notSquare}
        value={`${formatBoard(analysis.board)}\n`}
      />
      <CopyField label={text.json} note={text.jsonNote} value={JSON.stringify(analysis.board)} />
      <CopyField label={text.link} note={text.linkNote} value={linkTo(solverAddress(workbench))} />
    </Dialog>
  );
}
