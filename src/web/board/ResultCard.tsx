import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './result-card.css';

/** An outcome, shown over the board. Its primary button takes the focus. */
export function ResultCard({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>('.primary')?.focus(), []);
  return (
    <div class="board-overlay">
      <div class="result-card" ref={card}>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
