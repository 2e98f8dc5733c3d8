import type { JSX } from 'preact';
import { type Board, cellsOf, sizeOf } from '../../rules/board.ts';
import { tileClass } from '../board/tile.ts';
import './pages.css';

/** A board in a square, to know it by. */
export function Picture({ board }: { board: Board }): JSX.Element {
  const { rows, columns } = sizeOf(board);
  return (
    <span class="picture" aria-hidden="true">
      <span style={{ '--columns': columns, '--side': Math.max(rows, columns, 4) }}>
        {cellsOf(board).map((tile, index) => (
          <span key={index} class={tile ? tileClass(tile) : 'empty'}>
            {tile >= 1024 ? `${Math.floor(tile / 1000)}k` : tile || ''}
          </span>
        ))}
      </span>
    </span>
  );
}
