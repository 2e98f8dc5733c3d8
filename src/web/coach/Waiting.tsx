import type { JSX } from 'preact';
import { Button } from '../shell/controls.tsx';
import { coachText } from './messages.ts';
import type { Answer } from './use-answer.ts';
import './coach.css';

/** Stands in for an answer that has not come. */
export function Waiting({ answer }: { answer: Answer<unknown> }): JSX.Element {
  const text = coachText.value;
  if (answer.state !== 'failed') return <p class="muted getting-ready">{text.loading}</p>;
  return (
    <div class="row">
      <p class="error" role="alert">
        {text.failed}
      </p>
      <Button label={text.retry} onClick={answer.retry} />
    </div>
  );
}
