import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useMemo, useRef } from 'preact/hooks';
import type { Hint } from '../../coach/coach.ts';
import { type Board, sizeOf } from '../../rules/board.ts';
import { askCoach } from '../coach/client.ts';
import { Comparison } from '../coach/HintView.tsx';
import { useReply, Waiting } from '../coach/reply.tsx';
import { TableOffer, Work } from '../coach/TableControls.tsx';
import { tables } from '../coach/tables.ts';
import { coachText, formatPercent, oddsText } from '../ui/screen-texts.ts';
import { language } from '../ui/texts.ts';
import { type Aim, aimsFor, usualAim } from './aims.ts';
import type { Workbench } from './workbench.ts';

const LEAST_SHOWN_CHANCE = 0.0001;

/** The exact odds of the board on show. It is folded, and asks nothing, until it is opened. */
export function OddsPanel({ workbench }: { workbench: Workbench }): JSX.Element | null {
  const text = oddsText.value;
  const { editor, explorer, oddsAreOpen } = workbench;
  const isFollowing = workbench.mode.value === 'follow';
  const board = isFollowing ? editor.board.value : explorer.timeline.frame.value.board;
  const chosen = useSignal<Aim>();
  const aims = aimsFor(board);
  // The panel lies low, and may open below the window. One that was open already stays where it is.
  const wasFolded = useRef(false);
  wasFolded.current ||= !oddsAreOpen.value;
  const reveal = useCallback((body: HTMLElement | null) => {
    if (!body || !wasFolded.current) return;
    wasFolded.current = false;
    body.scrollIntoView({ block: 'nearest' });
  }, []);
  if (aims.length === 0 && !isFollowing && !oddsAreOpen.value) return null;
  const contents = (): JSX.Element => {
    if (aims.length === 0) return <p class="muted">{text.refusals.size}</p>;
    const aim = aims.find((other) => other === chosen.value) ?? usualAim(board);
    return (
      <>
        <select
          aria-label={text.aim}
          value={aim}
          onChange={({ currentTarget }) => {
            chosen.value = aims[currentTarget.selectedIndex];
          }}
        >
          {aims.map((other) => (
            <option key={other} value={other}>
              {other === 'score' ? text.score : text.chanceOf(other)}
            </option>
          ))}
        </select>
        {editor.tileIsDue.value ? (
          <p class="muted">{text.tileIsDue}</p>
        ) : (
          <OddsAnswer board={board} target={aim === 'score' ? undefined : aim} />
        )}
      </>
    );
  };
  return (
    <details
      class="card odds"
      open={oddsAreOpen.value}
      onToggle={({ currentTarget }) => {
        oddsAreOpen.value = currentTarget.open;
      }}
    >
      <summary>{text.title}</summary>
      {oddsAreOpen.value && <div ref={reveal}>{contents()}</div>}
    </details>
  );
}

function OddsAnswer({ board, target }: { board: Board; target: number | undefined }): JSX.Element {
  const text = oddsText.value;
  const revision = tables.revision.value;
  const quick = useMemo(() => ({ board, target, mayTakeLong: false }), [board, target, revision]);
  // Permission to take long holds for one question.
  const work = useSignal<{ readonly quick: object; readonly share: number }>();
  const isAllowed = work.value?.quick === quick;
  const long = useMemo(() => (isAllowed ? { ...quick, mayTakeLong: true } : undefined), [quick, isAllowed]);
  const quickReply = useReply(quick, (question, signal) => askCoach('odds', question, { signal }));
  const longReply = useReply(long, async (question, signal) => {
    const onProgress = (share: number): void => {
      if (!signal.aborted) work.value = { quick, share };
    };
    return question && askCoach('odds', question, { signal, onProgress });
  });

  const reply =
    longReply.state === 'failed' || (longReply.state === 'done' && longReply.value) ? longReply : quickReply;
  if (reply.state !== 'done' || !reply.value) return <Waiting reply={reply} />;
  const { value } = reply;
  if (value.kind === 'odds') return <Figures board={board} hint={value.hint} />;
  if (value.kind === 'refused') {
    if (value.reason === 'needs-table') return <TableOffer table={{ ...sizeOf(board), target }} />;
    return (
      <p class="muted" role="status">
        {text.refusals[value.reason]}
      </p>
    );
  }
  const start = (): void => {
    work.value = { quick, share: 0 };
  };
  const cancel = (): void => {
    work.value = undefined;
  };
  return (
    <Work
      note={isAllowed ? text.calculating : text.takesLong}
      startLabel={text.calculate}
      onStart={start}
      running={isAllowed ? { share: work.value?.share, cancel } : undefined}
    />
  );
}

function Figures({ board, hint }: { board: Board; hint: Hint }): JSX.Element {
  const text = oddsText.value;
  const { best, target, kept } = hint;
  if (!best) return <p>{coachText.value.gameOver}</p>;
  const meaningOf = (tile: number): string =>
    kept === undefined ? text.chanceMeaning(tile) : text.endgameMeaning(tile, kept);
  return (
    <>
      <Comparison
        board={board}
        hint={hint}
        formatValue={target === undefined ? formatPoints : formatChance}
      />
      <p class="muted">{target === undefined ? text.scoreMeaning : meaningOf(target)}</p>
    </>
  );
}

function formatPoints(points: number): string {
  return points.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** The two decimals never round a chance to 0% or 100%. */
function formatChance(chance: number): string {
  if (chance === 0 || chance === 1) return formatPercent(chance);
  if (chance < LEAST_SHOWN_CHANCE) return `<${formatPercent(LEAST_SHOWN_CHANCE, 2)}`;
  if (chance > 1 - LEAST_SHOWN_CHANCE) return `>${formatPercent(1 - LEAST_SHOWN_CHANCE, 2)}`;
  return formatPercent(chance, 2);
}
