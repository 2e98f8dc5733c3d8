import type { JSX } from 'preact';
import { EXAMPLES } from '../../judge/examples.ts';
import type { ProblemName } from '../../judge/names.ts';
import { Listing } from './Listing.tsx';
import { MEGABYTES, SECONDS } from './programming-languages.ts';
import { type Texts, withWholeRows } from './texts.ts';

/** Beside the editor it is open. Above it, all but the task is folded away. */
const TWO_COLUMNS = '(min-width: 56rem)';

export function Statement({ problem, texts }: { problem: ProblemName; texts: Texts }): JSX.Element {
  const { headings, problems } = texts.statements;
  const { task, rules, input, output, limits, notes } = problems[problem];
  const list = (items: readonly string[]): JSX.Element => (
    <ul>
      {items.map((item) => (
        <li key={item}>{withWholeRows(item)}</li>
      ))}
    </ul>
  );
  return (
    <>
      <p class="task">{task}</p>
      <details open={matchMedia(TWO_COLUMNS).matches}>
        <summary>{texts.page.details}</summary>
        <h2>{headings.rules}</h2>
        {list(rules)}
        <h2>{headings.input}</h2>
        <p>{input}</p>
        <h2>{headings.output}</h2>
        <p>{output}</p>
        <h2>{headings.limits}</h2>
        {list([...limits, texts.page.limits(SECONDS.python, SECONDS.javascript, MEGABYTES)])}
        {EXAMPLES[problem].map((example, index) => (
          <div key={index}>
            <h2>{headings.example(index + 1)}</h2>
            <div class="listings">
              <Listing label={headings.input} text={example.input} />
              <Listing label={headings.output} text={example.output} />
            </div>
            <p class="muted">{notes[index]}</p>
          </div>
        ))}
      </details>
    </>
  );
}
