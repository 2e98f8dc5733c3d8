import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { solveInWorker } from '../engine/client.ts';
import { listenForPastes } from '../input/pastes.ts';
import { browserDevice } from '../storage/browser-device.ts';
import { route } from '../ui/router.ts';
import { shellText } from '../ui/texts.ts';
import { AnswerPanel } from './AnswerPanel.tsx';
import { mirrorInAddress, openAddress } from './address.ts';
import { BoardArea } from './BoardArea.tsx';
import { BoardPanel } from './BoardPanel.tsx';
import { keepDraft } from './draft.ts';
import { PathPanel } from './PathPanel.tsx';
import { SourcePanel } from './SourcePanel.tsx';
import { Switch } from './Switch.tsx';
import { Workbench } from './workbench.ts';
import '../board/workspace.css';
import './panels.css';

/** It outlives the screen, so the board is still there after a look at another. */
const workbench = new Workbench(solveInWorker, Date.now);

export function SolverScreen(): JSX.Element {
  // The route itself, not its text: following the same link again must open it again.
  const visit = route.value;
  useLayoutEffect(() => {
    const isGood = openAddress(workbench, visit.argument);
    const stops = [
      keepDraft(workbench.editor, browserDevice.tab),
      workbench.watch(),
      listenForPastes((pasted) =>
        typeof pasted === 'string'
          ? workbench.editor.replaceText(pasted)
          : workbench.editor.readFile(pasted[0]!),
      ),
      mirrorInAddress(workbench, !isGood),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [visit]);

  const isReadable = !workbench.editor.mistake.value;
  return (
    <div class="workspace solver">
      <h1 class="visually-hidden">{shellText.value.solver}</h1>
      <BoardArea workbench={workbench} />
      <div class="panels">
        <Switch current="solver" />
        <SourcePanel editor={workbench.editor} />
        <AnswerPanel workbench={workbench} />
        {isReadable && <PathPanel workbench={workbench} />}
        <BoardPanel workbench={workbench} />
      </div>
    </div>
  );
}
