// The masthead's dialogs, which are fetched together.
import type { JSX } from 'preact';
import { LANGUAGES } from '../../languages/index.ts';
import { tileClass } from '../board/tile.ts';
import { TableSetting } from '../coach/TableControls.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { helpText, settingsText } from '../ui/screen-texts.ts';
import { type Setting, settings } from '../ui/settings.ts';
import { playText, shellText } from '../ui/texts.ts';
import './dialogs.css';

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
        <dt>{playText.value.newGame}</dt>
        <dd>
          <kbd>R</kbd>
        </dd>
        <dt>{text.read}</dt>
        <dd>
          <kbd>Enter</kbd> {text.readHow}
        </dd>
      </dl>
      <p class="muted">
        {text.saved}{' '}
        <a href="./licenses.txt" target="_blank" rel="noopener">
          {text.licences}
        </a>
      </p>
    </Dialog>
  );
}

function bound<Choice>(setting: Setting<Choice>) {
  const onChoose = (choice: Choice): void => {
    setting.value = choice;
  };
  return { choices: setting.choices, value: setting.value, onChoose };
}

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const text = settingsText.value;
  const label = (choice: keyof typeof text.choices): string => text.choices[choice];
  return (
    <Dialog title={shellText.value.settings} onClose={onClose}>
      <Choices
        {...bound(settings.language)}
        title={text.language}
        label={(tag) => <span lang={tag}>{LANGUAGES[tag].name}</span>}
      />
      <Choices {...bound(settings.theme)} title={text.theme} label={label} />
      <Choices {...bound(settings.animation)} title={text.animation} label={label} />
      <Choices {...bound(settings.timer)} title={text.timer} note={text.timerNote} label={label} />
      <TableSetting />
    </Dialog>
  );
}
