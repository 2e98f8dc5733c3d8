import type { JSX } from 'preact';
import { type Board, cellsOf } from '../../rules/board.ts';
import { tileClass } from '../board/tile.ts';
import './thumbnail.css';

/** A 4×4 board's colours alone, to know it by in a list. */
export function Thumbnail({ board }: { board: Board }): JSX.Element {
  return (
    <span class="thumbnail" aria-hidden="true">
      {cellsOf(board).map((tile, index) => (
        <span key={index} class={tile ? tileClass(tile) : 'empty'} />
      ))}
    </span>
  );
}
