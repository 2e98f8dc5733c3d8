import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ReplayError } from '../../game/verse.ts';
import { Button, IconButton } from '../ui/controls.tsx';
import { droppedFiles } from '../ui/dropped-files.ts';
import { navigate } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { gamesText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { explainFault, type ImportRefusal, type Library } from './library.ts';

export function openReplay(id: string): void {
  navigate(`game/${id}/review`);
}

/** A link of ours to a position, a puzzle or the solver has no game to import, so it is opened. */
const OTHER_LINK = /^\S+:\/\/[^\s#]*#\/((?:analysis|play|puzzle|solver)\/[\w/-]+|daily)$/;

function importText(library: Library, text: string): void {
  const path = OTHER_LINK.exec(text.trim())?.[1];
  if (path) navigate(path);
  else if (text.trim()) library.import([text], openReplay);
}

/** Takes a drop or a paste anywhere on the page. The field says so, and gives a phone a place to paste. */
export function Importer({ library }: { library: Library }): JSX.Element {
  const text = gamesText.value;
  /** A drag enters the next element before it leaves the last. */
  const dragDepth = useSignal(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const take = (event: Event, data: DataTransfer | null): void => {
      dragDepth.value = 0;
      event.preventDefault();
      if (!data || document.querySelector('dialog[open]')) return;
      if (data.files.length === 0) importText(library, data.getData('text/plain'));
      else if (event.type === 'paste') library.import([...data.files], openReplay);
    };
    const stopTakingFiles = droppedFiles.subscribe((files) => {
      if (files.length === 0) return;
      droppedFiles.value = [];
      library.import(files, openReplay);
    });
    addEventListener('paste', (event) => take(event, event.clipboardData), options);
    addEventListener('drop', (event) => take(event, event.dataTransfer), options);
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('dragenter', () => dragDepth.value++, options);
    addEventListener('dragleave', () => dragDepth.value--, options);
    return () => {
      listening.abort();
      stopTakingFiles();
    };
  }, [library, dragDepth]);

  // Some phone keyboards type out their clipboard, with no paste event.
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    importText(library, String(new FormData(form).get('text')));
    form.reset();
  };
  const refusals = library.refusals.value;
  return (
    <>
      <form class={dragDepth.value > 0 ? 'importer dragging' : 'importer'} onSubmit={submit}>
        <input
          type="text"
          name="text"
          aria-label={text.pasteOrDrop}
          placeholder={text.pasteOrDrop}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="go"
        />
      </form>
      {refusals.length > 0 && (
        <div class="card refusals" role="alert">
          {refusals.map((refusal) => (
            <RefusalRow key={refusal} refusal={refusal} library={library} />
          ))}
        </div>
      )}
    </>
  );
}

function RefusalRow({ refusal, library }: { refusal: ImportRefusal; library: Library }): JSX.Element {
  const text = gamesText.value;
  const { name, place, fault } = refusal;
  const before = fault instanceof ReplayError ? fault.before : undefined;
  return (
    <div class="refusal">
      <p>{text.notImported(name, place, explainFault(fault))}</p>
      {before && (
        <Button
          label={text.importPart(before.moves.length)}
          onClick={() => library.importPart(refusal, before, openReplay)}
        />
      )}
      <IconButton
        icon={icons.CLOSE}
        label={shellText.value.dismiss}
        onClick={() => library.dismiss(refusal)}
      />
    </div>
  );
}
