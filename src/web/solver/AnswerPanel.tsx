import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MAX_MOVES, type MoveLimit } from '../../solver/options.ts';
import { tileClass } from '../board/tile.ts';
import { Button } from '../ui/controls.tsx';
import { solverText } from '../ui/screen-texts.ts';
import type { Answer, Workbench } from './workbench.ts';

const PRESETS: readonly MoveLimit[] = [5, 10, 'unlimited'];

export function AnswerPanel({ workbench }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const limit = workbench.limit.value;
  const answer = workbench.answer.value;
  const mistake = workbench.editor.mistake.value;
  const typed = useSignal('');
  const setLimit = (value: MoveLimit | undefined): void => {
    workbench.limit.value = value;
    if (value !== undefined) typed.value = '';
  };
  const typeLimit = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void => {
    typed.value = value;
    setLimit(/^\s*\d+\s*$/.test(value) && Number(value) <= MAX_MOVES ? Number(value) : undefined);
  };
  const isSearching = answer.state === 'searching';
  const isUnfinished = answer.state === 'failed' || (answer.state === 'done' && !answer.solution.optimal);
  const question = limit === 'unlimited' ? text.ever : limit === undefined ? text.answer : text.within(limit);

  return (
    <section class="card answer">
      <h2>{question}</h2>
      <div class="verdict">
        {/* Progress changes ten times a second, which is too often to be read aloud. */}
        <div aria-live={isSearching ? 'off' : 'polite'}>
          {mistake ? (
            <p class="error">{text.hasMistake(mistake.place?.line)}</p>
          ) : (
            <AnswerSummary answer={answer} />
          )}
        </div>
        {/* One button cancels a search and begins it again, and so keeps the focus. */}
        {(isSearching || isUnfinished) && (
          <Button
            label={isSearching ? text.cancel : text.searchAgain}
            onClick={isSearching ? workbench.cancel : workbench.solve}
          />
        )}
      </div>
      <fieldset class="limits">
        <legend class="visually-hidden">{text.limit}</legend>
        <span class="muted" aria-hidden="true">
          {text.limit}
        </span>
        {PRESETS.map((preset) => (
          <button
            key={preset}
            type="button"
            class="button"
            aria-pressed={limit === preset}
            onClick={() => setLimit(preset)}
          >
            {preset === 'unlimited' ? text.noLimit : preset}
          </button>
        ))}
        <input
          type="text"
          inputMode="numeric"
          aria-label={text.otherLimit}
          title={text.otherLimit}
          aria-invalid={limit === undefined}
          value={limit === 'unlimited' ? '' : (limit ?? typed.value)}
          onInput={typeLimit}
        />
      </fieldset>
      {limit === undefined && (
        <p class="error" role="alert">
          {workbench.isLimitUnclear ? text.unclearLimit : text.badLimit}
        </p>
      )}
    </section>
  );
}

function AnswerSummary({ answer }: { answer: Answer }): JSX.Element {
  const text = solverText.value;
  if (answer.state === 'searching') {
    const { progress } = answer;
    return (
      <p>
        <strong>{text.searching}</strong>
        <span class="muted">
          {progress && text.progress(progress.maxTile, progress.upperBound, progress.positions)}
        </span>
      </p>
    );
  }
  if (answer.state !== 'done')
    return <p class="muted">{answer.state === 'failed' ? text.failed : text.waiting}</p>;
  const { maxTile, optimal, upperBound, path } = answer.solution;
  return (
    <>
      <span class={tileClass(maxTile)} style={{ '--digits': String(maxTile).length }}>
        {maxTile}
      </span>
      <p>
        <strong class={optimal ? 'proved' : 'unproved'}>{optimal ? text.proved : text.unproved}</strong>
        <span class="muted">{optimal ? text.provedNote(path.length) : text.unprovedNote(upperBound)}</span>
      </p>
    </>
  );
}
