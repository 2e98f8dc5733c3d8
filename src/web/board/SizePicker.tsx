import type { JSX } from 'preact';
import type { Size } from '../../rules/board.ts';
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
