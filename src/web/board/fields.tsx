// The fields in which a board is chosen: its size, and its text.
import type { JSX } from 'preact';
import type { Size } from '../../rules/board.ts';
import type { BoardError } from '../../rules/board-error.ts';
import { sizeText } from '../ui/screen-texts.ts';

interface SizePickerProps {
  readonly size: Size;
  readonly least: number;
  readonly most: number;
  readonly onChange: (size: Size) => void;
}

export function SizePicker({ size, least, most, onChange }: SizePickerProps): JSX.Element {
  const lengths = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return (
    <div class="even-columns">
      {(['rows', 'columns'] as const).map((side) => (
        <label key={side} class="field">
          {sizeText.value[side]}
          <select
            value={size[side]}
            onChange={({ currentTarget }) => onChange({ ...size, [side]: Number(currentTarget.value) })}
          >
            {lengths.map((length) => (
              <option key={length}>{length}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

/** Selects the mistake and brings it to the middle of the field, which must not wrap its lines. */
export function selectPlace(field: HTMLTextAreaElement, { place }: BoardError): void {
  field.focus();
  if (!place) return;
  field.setSelectionRange(place.start, place.end);
  // Browsers do not scroll to a selection that a script has made.
  const lines = field.value.split('\n');
  const column = place.start - field.value.slice(0, place.start).lastIndexOf('\n');
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 1);
  field.scrollTop = (field.scrollHeight * (place.line - 0.5)) / lines.length - field.clientHeight / 2;
  field.scrollLeft = (field.scrollWidth * column) / width - field.clientWidth / 2;
}
