import type { JSX } from 'preact';
import { solverText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import './switch.css';

/** Leads from one page of the Solver tab to the other. */
export function Switch({ current }: { current: 'solver' | 'judge' }): JSX.Element {
  return (
    <nav class="switch" aria-label={shellText.value.solver}>
      {(['solver', 'judge'] as const).map((name) => (
        <a key={name} href={`#/${name}`} aria-current={name === current ? 'page' : undefined}>
          {solverText.value.pages[name]}
        </a>
      ))}
    </nav>
  );
}
