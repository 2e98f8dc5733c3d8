import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './choices.css';

interface ChoicesProps<Choice> {
  readonly choices: readonly Choice[];
  readonly value: Choice;
  readonly onChoose: (choice: Choice) => void;
  readonly title: string;
  readonly note?: string | undefined;
  readonly label: (choice: Choice) => JSX.Element | string;
}

/** Radio buttons, as one bar of segments. */
export function Choices<Choice>(props: ChoicesProps<Choice>): JSX.Element {
  const { choices, value, onChoose, title, note, label } = props;
  const name = useId();
  return (
    <fieldset class="setting">
      <legend>{title}</legend>
      <div class="even-columns">
        {choices.map((choice) => (
          <label key={`${choice}`}>
            <input type="radio" name={name} checked={value === choice} onChange={() => onChoose(choice)} />
            {label(choice)}
          </label>
        ))}
      </div>
      {note && <p class="muted">{note}</p>}
    </fieldset>
  );
}
