import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { solveInWorker } from '../engine/client.ts';
import { isInField } from '../input/keys.ts';
import { browserDevice } from '../storage/browser-device.ts';
import { route } from '../ui/router.ts';
import { solverText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { AnswerPanel } from './AnswerPanel.tsx';
import { mirrorInAddress, openAddress } from './address.ts';
import { BoardArea } from './BoardArea.tsx';
import { BoardPanel } from './BoardPanel.tsx';
import { FollowPanel } from './FollowPanel.tsx';
import { OddsPanel } from './OddsPanel.tsx';
import { PathPanel } from './PathPanel.tsx';
import { SourcePanel } from './SourcePanel.tsx';
import { keepDraft, keepEdits } from './tab-memory.ts';
import { Workbench } from './workbench.ts';
import '../board/workspace.css';
import './panels.css';

/** It outlives the screen, so the board is still there after a look at another. */
const workbench = new Workbench(solveInWorker, Date.now);

/** Takes a board that is pasted or dropped anywhere on the screen. */
function acceptBoards(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    const file = data?.files[0];
    // Text goes into a field as usual. A spreadsheet's cells come with a picture of themselves, so text wins.
    if (text ? isInField(event) : !file) return;
    event.preventDefault();
    if (text) workbench.editor.replaceText(text);
    else workbench.editor.readFile(file!);
  };
  addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
  addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  return () => listening.abort();
}

export function SolverScreen(): JSX.Element {
  // The route itself, not its text: following the same link again must open it again.
  const visit = route.value;
  useLayoutEffect(() => {
    const isGood = openAddress(workbench, visit.argument);
    const stops = [
      keepEdits(workbench.editor, browserDevice.tab),
      keepDraft(workbench.editor, browserDevice.tab),
      workbench.watch(),
      acceptBoards(),
      mirrorInAddress(workbench, !isGood),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [visit]);

  const mode = workbench.mode.value;
  const isReadable = !workbench.editor.mistake.value;
  return (
    <div class={mode === 'follow' ? 'workspace solver following' : 'workspace solver'}>
      <h1 class="visually-hidden">{shellText.value.solver}</h1>
      <BoardArea workbench={workbench} />
      <div class="panels">
        <fieldset class="modes even-columns">
          <legend class="visually-hidden">{solverText.value.mode}</legend>
          {(['solve', 'follow'] as const).map((choice) => (
            <button
              key={choice}
              type="button"
              class="button"
              aria-pressed={mode === choice}
              onClick={() => workbench.chooseMode(choice)}
            >
              {solverText.value.modes[choice]}
            </button>
          ))}
        </fieldset>
        <SourcePanel editor={workbench.editor} />
        {mode === 'solve' && <AnswerPanel workbench={workbench} />}
        {isReadable &&
          (mode === 'solve' ? <PathPanel workbench={workbench} /> : <FollowPanel workbench={workbench} />)}
        {isReadable && <OddsPanel workbench={workbench} />}
        <BoardPanel workbench={workbench} />
      </div>
    </div>
  );
}
