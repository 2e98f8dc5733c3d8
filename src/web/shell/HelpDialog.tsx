import type { JSX } from 'preact';
import { tileClass } from '../board/tile.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { helpText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import './help.css';

function Tiles({ values }: { values: readonly number[] }): JSX.Element[] {
  return values.map((value, place) => (
    <span key={place} class={tileClass(value)}>
      {value}
    </span>
  ));
}

export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const text = helpText.value;
  const command = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  return (
    <Dialog title={shellText.value.help} onClose={onClose}>
      <p>{text.rules}</p>
      <div class="help-example" role="img" aria-label={text.example}>
        <Tiles values={[2, 2, 4, 8]} />
        <kbd>←</kbd>
        <Tiles values={[4, 4, 8]} />
      </div>
      <dl class="help-keys">
        <dt>{text.move}</dt>
        <dd>
          <kbd>← ↑ ↓ →</kbd> <kbd>WASD</kbd> <kbd>HJKL</kbd> {text.swipe}
        </dd>
        <dt>{text.undo}</dt>
        <dd>
          <kbd>{command}+Z</kbd>
        </dd>
        <dt>{text.redo}</dt>
        <dd>
          <kbd>{command}+Shift+Z</kbd>
        </dd>
        <dt>{text.hint}</dt>
        <dd>
          <kbd>T</kbd>
        </dd>
        <dt>{text.read}</dt>
        <dd>
          <kbd>Enter</kbd> {text.readHow}
        </dd>
      </dl>
      <p class="muted">{text.saved}</p>
    </Dialog>
  );
}
