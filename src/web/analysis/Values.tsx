// The values of the four moves from the board on show, and the choice of whose they are.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Hint } from '../../coach/coach.ts';
import { figuresOfLoss, type TurningPoint } from '../../coach/review/findings.ts';
import { kindOfDrop, shownChance } from '../../coach/review/sentences.ts';
import { formatChance, stakesOf } from '../../coach/stakes.ts';
import { hasEndgames } from '../../odds/question.ts';
import { type Board, largestTile, sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { legalMoves } from '../../rules/move.ts';
import { askCoach, hints } from '../coach/client.ts';
import { HintProgress } from '../coach/HintView.tsx';
import { describeStakes, figureOfMove, unitOf, wordOfMove } from '../coach/hint-words.ts';
import { MoveButtons } from '../coach/MoveButtons.tsx';
import { useReply, Waiting } from '../coach/reply.tsx';
import type { OddsReply } from '../coach/service.ts';
import { TableOffer, Work } from '../coach/TableControls.tsx';
import { tables } from '../coach/tables.ts';
import { analysisText, coachText, formatPercent, oddsText } from '../ui/screen-texts.ts';
import { formatNumber } from '../ui/texts.ts';
import { aimsFor, usualTarget } from './aims.ts';
import type { Analysis } from './analysis.ts';
import type { Aim } from './link.ts';

export interface Values {
  readonly hint?: Hint | undefined;
  /** A turning point whose own two figures stand in for a hint, since a stronger player's would belie them. */
  readonly turningPoint?: TurningPoint | undefined;
  /** What the figures mean, or why there are none. */
  readonly note?: ComponentChildren;
  /** Whether the note matters even beside the review's words. */
  readonly isUrgent?: boolean;
}

const isExact = (aim: Aim): boolean => aim !== 'review' && aim !== 'coach';

/** One that the review has valued by other means than a hint's. */
function estimatedPoint({ stop, findings }: Analysis): TurningPoint | undefined {
  return findings.value?.estimate ? stop?.turningPoint : undefined;
}

export function useValues(analysis: Analysis): Values {
  const text = oddsText.value;
  const { board } = analysis;
  const [aim, revision] = [analysis.aim.value, tables.revision.value];
  const target = typeof aim === 'number' ? aim : undefined;
  const turningPoint = aim === 'review' ? estimatedPoint(analysis) : undefined;
  const isOver = legalMoves(board).length === 0;
  const isQuiet = isOver || analysis.isLive || analysis.isTileDue || analysis.timeline.playing.value;
  const question = isQuiet || turningPoint ? undefined : `${board.join('/')} ${aim} ${revision}`;
  // A search for a time would give a position other figures at each visit.
  const known = useMemo(() => new Map<string, OddsReply>(), []);
  // Permission to take long holds for one question.
  const work = useSignal<{ readonly question: string | undefined; readonly share: number }>();
  const mayTakeLong = !!question && work.value?.question === question;

  const reply = useReply(`${question} ${mayTakeLong}`, async (_, signal) => {
    if (!question || known.has(question)) return known.get(question ?? '');
    const onProgress = (share: number): void => {
      if (mayTakeLong && !signal.aborted) work.value = { question, share };
    };
    const answer: OddsReply = isExact(aim)
      ? await askCoach('odds', { board, target, mayTakeLong }, { signal, onProgress })
      : { kind: 'odds', hint: await hints.getInTurn(board, signal) };
    if (answer.kind === 'odds') known.set(question, answer);
    return answer;
  });

  if (isOver) return { note: largestTile(board) > 0 && <p>{coachText.value.gameOver}</p> };
  if (analysis.isLive) return { note: <p>{analysisText.value.live}</p> };
  if (!question) return { turningPoint };
  const urgent = (note: JSX.Element): Values => ({ note, isUrgent: true });
  if (reply.state === 'failed') return urgent(<Waiting reply={reply} />);
  const answer = reply.state === 'done' ? reply.value : undefined;
  if (answer?.kind === 'odds')
    return { hint: answer.hint, note: <p>{meaningOf(board, answer.hint)}</p>, isUrgent: isExact(aim) };
  if (answer?.kind === 'refused')
    return urgent(
      answer.reason === 'needs-table' ? (
        <TableOffer table={{ ...sizeOf(board), target }} />
      ) : (
        <p role="status">{text.refusals[answer.reason]}</p>
      ),
    );
  if (!answer && !mayTakeLong) return { note: <HintProgress /> };
  const allow = (isAllowed: boolean) => (): void => {
    work.value = isAllowed ? { question, share: 0 } : undefined;
  };
  return urgent(
    <Work
      note={mayTakeLong ? text.calculating : text.takesLong}
      startLabel={text.calculate}
      onStart={allow(true)}
      running={mayTakeLong ? { share: work.value?.share, cancel: allow(false) } : undefined}
    />,
  );
}

/** Only what the caption leaves unsaid. */
function meaningOf(board: Board, hint: Hint): string | undefined {
  const text = oddsText.value;
  const { target, kept, estimate } = hint;
  if (target !== undefined)
    return kept === undefined ? text.chanceMeaning(target) : text.endgameMeaning(target, kept);
  if (!estimate) return text.scoreMeaning;
  return ['safe', 'unsure'].includes(stakesOf(hint).kind) ? describeStakes(board, hint) : undefined;
}

function figureOfPoint(point: TurningPoint, direction: Direction): string {
  if (direction !== point.played && direction !== point.better) return '–';
  const figure = figuresOfLoss(point)[direction === point.played ? 'played' : 'better'];
  if ('points' in point) return formatNumber(figure);
  // Where the review's sentence has the figures, these are the same.
  return kindOfDrop(point.chance) === 'figures' ? formatPercent(shownChance(figure)) : formatChance(figure);
}

interface ValuesProps {
  readonly analysis: Analysis;
  readonly values: Values;
}

export function Moves({ analysis, values: { hint, turningPoint } }: ValuesProps): JSX.Element {
  const text = analysisText.value;
  const { board, played, isTileDue } = analysis;
  const legal = isTileDue ? [] : legalMoves(board);
  // Where every figure is nothing, no move is better than another.
  const best = turningPoint?.better ?? (hint?.best && hint.values[hint.best] !== 0 ? hint.best : undefined);
  const wordOf = (direction: Direction): string | undefined => {
    if (direction === played) return text.played;
    if (direction === best) return turningPoint ? text.better : coachText.value.best;
    return hint && wordOfMove(board, hint, direction);
  };
  return (
    <MoveButtons
      legal={legal}
      best={best}
      played={played}
      costly={analysis.stop?.turningPoint?.played}
      figureOf={(move) =>
        turningPoint ? figureOfPoint(turningPoint, move) : hint && figureOfMove(hint, move)
      }
      wordOf={wordOf}
      onMove={analysis.move}
    />
  );
}

const USUAL = 'usual';

/** It is also the caption of the figures. */
export function AimSelect({ analysis, values: { hint } }: ValuesProps): JSX.Element {
  const text = analysisText.value.aims;
  const { board } = analysis;
  const aim = analysis.aim.value;
  const point = estimatedPoint(analysis);
  const exactAims = [...new Set([...aimsFor(board), ...(isExact(aim) ? [aim] : [])])];
  // The caption stays while the next hint is on its way, or it would flicker at every step.
  const caption = useRef<Hint>(undefined);
  if (!isExact(aim)) caption.current = hint ?? caption.current;
  const isPointed = useRef(false);

  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const { value } = currentTarget;
    analysis.aim.value = value === USUAL ? usualTarget(board) : Number(value) || (value as Aim);
    // The list would go on showing "usual" if that left the aim as it was.
    currentTarget.value = `${analysis.aim.value}`;
    // Otherwise the arrow keys would be the list's.
    if (isPointed.current) currentTarget.blur();
  };
  const coachAim = point || aim === 'coach' ? 'coach' : 'review';
  return (
    <select
      class="aim"
      aria-label={text.label}
      value={aim}
      onPointerDown={() => (isPointed.current = true)}
      onKeyDown={() => (isPointed.current = false)}
      onChange={choose}
    >
      {point && (
        <option value="review">{'goal' in point ? text.player(point.goal) : text.playerPoints}</option>
      )}
      <option value={coachAim}>{captionOf(caption.current)}</option>
      {exactAims.length > 0 && (
        <optgroup label={text.exact}>
          {hasEndgames(sizeOf(board)) && <option value={USUAL}>{text.usual}</option>}
          {exactAims.map((other) => (
            <option key={other} value={other}>
              {typeof other === 'number' ? text.exactChance(other) : text.exactPoints}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

function captionOf(hint: Hint | undefined): string {
  const text = analysisText.value.aims;
  if (!hint) return text.coach;
  const unit = unitOf(hint);
  if (unit === 'chance') return text.coachChance(hint.goal!);
  return unit === 'rank' ? text.coachRanks : text.coachPoints;
}
