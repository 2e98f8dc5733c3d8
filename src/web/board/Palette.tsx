import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { solverText } from '../ui/screen-texts.ts';
import { tileClass } from './tile.ts';
import './editing.css';

const TILES = Array.from({ length: 11 }, (_, index) => 2 ** (index + 1));

interface PaletteProps {
  readonly onPick: (tile: number) => void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** The tiles that the chosen cell can be given. */
export function Palette({ onPick, children }: PaletteProps): JSX.Element {
  const text = solverText.value;
  return (
    // A press by pointer leaves the focus on the board, where the keys go on working.
    <fieldset class="palette" onMouseDown={(event) => event.preventDefault()}>
      <legend class="visually-hidden">{text.tiles}</legend>
      <button type="button" aria-label={text.empty} title={text.empty} onClick={() => onPick(0)}>
        <Icon path={icons.CLOSE} />
      </button>
      {TILES.map((tile) => (
        <button key={tile} type="button" class={tileClass(tile)} onClick={() => onPick(tile)}>
          {tile}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
