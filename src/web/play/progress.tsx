// How this game and the player are getting on: the timer, its splits, and the panel beside the board.
import { signal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatDuration } from '../../base/duration.ts';
import { bigTiles } from '../../game/history.ts';
import type { PlayerProgress } from '../../game/progress.ts';
import { largestTile, type Size } from '../../rules/board.ts';
import { tileClass } from '../board/tile.ts';
import { readProgress, readProgressOfOthers, splitRows } from '../session/records.ts';
import type { Session } from '../session/session.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { clockText, formatPercent, progressSummaryText } from '../ui/screen-texts.ts';
import { settings } from '../ui/settings.ts';
import './progress.css';

const SUMMARY_ROWS = 3;

/** As in play.css. */
const wideWindow = matchMedia('(min-width: 70rem) and (min-height: 32rem)');
const isWide = signal(wideWindow.matches);
wideWindow.addEventListener('change', ({ matches }) => {
  isWide.value = matches;
});

/** Splits and progress, where there is room for them beside the board. */
export function SidePanel({ session }: { session: Session }): JSX.Element | null {
  return isWide.value ? <Panel session={session} /> : null;
}

function Panel({ session }: { session: Session }): JSX.Element {
  const progress = useProgress(session, readProgress);
  return (
    <div class="side-panel">
      {settings.timer.value === 'on' && <Splits key={session.game.id} session={session} />}
      {progress && <ProgressSummary size={session.game.setup} progress={progress} />}
    </div>
  );
}

/** How often the player's largest tiles came lately. Games has the rest. */
function ProgressSummary({ size, progress }: { size: Size; progress: PlayerProgress }): JSX.Element {
  const text = progressSummaryText.value;
  const rows = progress.tiles.slice(-SUMMARY_ROWS);
  return (
    <section class="card progress-summary">
      <h2>
        <a href="#/games">{text.title(`${size.rows}×${size.columns}`)}</a>
      </h2>
      <p class="muted">{rows[0] ? text.recent(rows[0].recent.of) : text.none(bigTiles(size)[0]!)}</p>
      {rows[0] && (
        <table class="tile-rows">
          <tbody>
            {rows.map(({ tile, recent, earlier }) => {
              const share = recent.made / recent.of;
              const before = earlier.of > 0 ? earlier.made / earlier.of : share;
              return (
                <tr key={tile}>
                  <th scope="row">
                    <span class={tileClass(tile)}>{tile}</span>
                  </th>
                  <td class="share" style={{ '--share': `${100 * share}%` }} />
                  <td>{formatPercent(share)}</td>
                  <td class={share > before ? 'better' : 'muted'}>
                    {share !== before && (
                      <span
                        role="img"
                        aria-label={text.before(formatPercent(before))}
                        title={text.before(formatPercent(before))}
                      >
                        {share > before ? '↑' : '↓'}
                      </span>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </section>
  );
}

const SECOND_MS = 1000;
/** A clock that has paused just short of a second must not be asked over and over. */
const LEAST_WAIT_MS = 100;

/** The game's time. It wakes once a second, to change one text node. A press opens the splits. */
export function Timer({ session }: { session: Session }): JSX.Element {
  const reading = useSignal('');
  const isOpen = useSignal(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      const ms = session.game.elapsedMs + session.moveClock.readingMs;
      reading.value = formatDuration(ms);
      clearTimeout(timer);
      timer = setTimeout(tick, Math.max(LEAST_WAIT_MS, SECOND_MS - (ms % SECOND_MS)));
    };
    const stop = session.painted.subscribe(tick);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [session, reading]);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <button type="button" class="timer" title={clockText.value.splits} onClick={toggle}>
        {reading}
      </button>
      {isOpen.value && <SplitsDialog session={session} onClose={toggle} />}
    </>
  );
}

function SplitsDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const text = clockText.value;
  return (
    <Dialog title={text.splits} onClose={onClose}>
      <Splits session={session} />
      <p class="muted">{text.note}</p>
    </Dialog>
  );
}

/** The time to each big tile of this game, with a row for the next one, against the player's best. */
function Splits({ session }: { session: Session }): JSX.Element {
  const progress = useProgress(session, readProgressOfOthers);
  const text = clockText.value;
  // It changes with the game or its largest tile, and no other move draws the table again.
  const largest = useComputed(() => largestTile(session.painted.value.board)).value;
  return (
    <table class="tile-rows splits" aria-label={text.splits}>
      <thead>
        <tr>
          <th>{text.tile}</th>
          <th>{text.now}</th>
          <th>{text.best}</th>
          <th>{text.lead}</th>
        </tr>
      </thead>
      <tbody>
        {splitRows(session.game, largest, progress).map(({ tile, time, best, lead }) => (
          <tr key={tile}>
            <th scope="row">
              <span class={tileClass(tile)}>{tile}</span>
            </th>
            <td>{time}</td>
            <td class="muted">{best}</td>
            <td class={lead.startsWith('−') ? 'better' : 'muted'}>{lead}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The player's progress on the current size. It is read as a game begins and ends, and never for a move. */
function useProgress(
  session: Session,
  read: (session: Session) => Promise<PlayerProgress>,
): PlayerProgress | undefined {
  const latest = useSignal<{ size: string; progress: PlayerProgress }>();
  const phase = useComputed(() => session.painted.value && `${session.game.id} ${session.game.over}`).value;
  const { rows, columns } = session.game.setup;
  const size = `${rows}x${columns}`;
  useLayoutEffect(() => {
    let isCurrent = true;
    read(session).then((progress) => {
      if (isCurrent) latest.value = { size, progress };
    });
    return () => {
      isCurrent = false;
    };
  }, [session, read, phase, size]);
  return latest.value?.size === size ? latest.value.progress : undefined;
}
