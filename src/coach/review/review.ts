// One method for every size: the coach values every move, and the best truth at hand confirms the worst.
import { InputError } from '../../base/errors.ts';
import { inSlices, partOf } from '../../base/time-slices.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { largestTile } from '../../rules/board.ts';
import { legalMoves } from '../../rules/move.ts';
import type { Coach } from '../coach.ts';
import { isReviewable, REVIEWABLE_SIZES } from '../registry.ts';
import { Chances } from './chances.ts';
import { type Choice, choicesOf, realMove, uprightMove } from './corner.ts';
import { findEnding, type LastChance, SURVIVAL_MOVES, type UnluckyTile } from './ending.ts';
import type { CurvePoint, Findings, TurningPoint } from './findings.ts';
import {
  countGrades,
  type Grade,
  lookDeeper,
  type ReviewedMove,
  type TableControl,
  type Valuation,
  valueMoves,
} from './grades.ts';
import { BY_NETWORK, type Skill } from './player-model.ts';
import { findReason } from './reasons.ts';
import { describeMistake } from './sentences.ts';
import { findSkill } from './skill.ts';
import {
  chooseTurningPoints,
  confirmByEndgames,
  confirmByPlayOuts,
  exactVerdict,
  exactVerdicts,
  findSuspects,
  type Verdict,
  weighFatalMove,
} from './turning-points.ts';

/** The work of a review's play-outs, which grows with the game, and its shares. */
const WORK = { least: 450_000, perMove: 800, most: 8_000_000 };
const SHARE_OF = { typicalGames: 0.1, curve: 0.15, fatalMove: 0.05, suspects: 0.7 };
const MOST_EXACT_POINTS = 150;
/** A new tile is named only if it took this share of what there was and, of a chance, this much. */
const LEAST_HARM = 0.25;
const LEAST_TILE_DROP = 0.1;

export interface Review extends Findings {
  /** Every move, with the coach's values. */
  readonly moves: readonly ReviewedMove[];
  /** How many of `moves` have each grade. */
  readonly grades: Readonly<Record<Grade, number>>;
}

export interface ReviewControl extends TableControl {
  /** Hears what is known so far, a few times in all. */
  readonly onFindings?: ((findings: Findings) => void) | undefined;
}

/** What is known of a game's moves in the review's unit. */
interface Weighing {
  readonly curve: readonly CurvePoint[];
  readonly verdicts: readonly Verdict[];
  readonly fatal?: Verdict | undefined;
  /** What each of the last new tiles changed. */
  readonly tiles: readonly Omit<UnluckyTile, 'tile'>[];
  readonly level?: Skill;
}

interface Game {
  readonly history: History;
  readonly choices: readonly Choice[];
  readonly valuation: Valuation;
  readonly ending: LastChance | null;
}

/** With `saved` findings of the same game, only its moves are valued again. */
export async function review(
  coach: Coach,
  history: History,
  control: ReviewControl = {},
  saved?: Findings,
): Promise<Review> {
  if (!isReviewable(history, 1)) {
    throw new InputError(
      `only games of ${REVIEWABLE_SIZES} can be reviewed, and this one is ${history.rows}×${history.columns}`,
    );
  }
  // Valuing a move takes about as long as a hundred moves of play-outs.
  const share = saved ? 1 : 1 / (1 + workFor(history) / (100 * history.moves.length));
  const valuation = await valueMoves(coach, history, { ...control, ...partOf(control, 0, share) });
  const findings =
    saved ?? (await find(coach, history, valuation, { ...control, ...partOf(control, share, 1 - share) }));
  return { ...findings, grades: countGrades(valuation.moves), moves: valuation.moves };
}

/** A review without its long list of moves. */
export async function findingsOf(
  coach: Coach,
  history: History,
  control: ReviewControl = {},
): Promise<Findings> {
  const { moves: _moves, grades: _grades, ...findings } = await review(coach, history, control);
  return findings;
}

function workFor({ moves }: History): number {
  return Math.min(WORK.least + WORK.perMove * moves.length, WORK.most);
}

async function find(
  coach: Coach,
  history: History,
  valuation: Valuation,
  control: ReviewControl,
): Promise<Findings> {
  const { balance, needsTable } = valuation;
  const replay = new Replay(history);
  const choices = choicesOf(history);
  const over = legalMoves(replay.board).length === 0;
  const ending = over ? findEnding(coach.reviewer.playOuts, choices, valuation) : null;
  const known: Findings = {
    score: replay.score,
    moveCount: replay.length,
    largestTile: largestTile(replay.board),
    over,
    estimate: !balance,
    curve: [],
    turningPoints: [],
    ending,
    ...(balance && { balance }),
    ...(needsTable && { needsTable }),
  };
  if (choices.length === 0) return known;

  const game = { history, choices, valuation, ending };
  const tell = (curve: readonly CurvePoint[]): void =>
    control.onFindings?.({ ...known, curve: drawCurve(known, curve, []), pending: true });
  const weighing = balance ? weighExactly(game) : await weighByPlayOuts(coach, game, control, tell);
  const shown = chooseTurningPoints(weighing.verdicts, weighing.fatal);
  const harm = ({ before, after }: Omit<UnluckyTile, 'tile'>): number => before - after;
  const [worst] = weighing.tiles
    .filter((tile) => harm(tile) > LEAST_HARM * tile.before)
    .sort((a, b) => harm(b) - harm(a));
  const unluckyTile = worst && { ...worst, tile: replay.seek(worst.number - 1).skip().tile };
  return {
    ...known,
    curve: drawCurve(known, weighing.curve, shown),
    turningPoints: shown.map((verdict) => toTurningPoint(coach, verdict, weighing)),
    ending: ending && { ...ending, ...(unluckyTile && { unluckyTile }) },
  };
}

function weighExactly({ history, choices, valuation: { moves }, ending }: Game): Weighing {
  const valueAt = (position: number): number => moves[position]?.values[moves[position].best] ?? 0;
  const replay = new Replay(history);
  const stride = Math.ceil(moves.length / MOST_EXACT_POINTS);
  const lastMoves = ending ? moves.slice(Math.max(0, ending.number - SURVIVAL_MOVES)) : [];
  const positions = moves.flatMap((move, position) =>
    position % stride === 0 || move === moves.at(-1) || lastMoves.includes(move) ? position : [],
  );
  return {
    curve: positions.map((position) => ({ position, value: valueAt(position) })),
    verdicts: exactVerdicts(choices, moves),
    fatal:
      ending?.cause === 'move'
        ? exactVerdict(choices[ending.number - 1]!, moves[ending.number - 1]!, ending.best)
        : undefined,
    tiles: lastMoves.map(({ number, values, played }) => ({
      number,
      before: values[played]! - replay.seek(number - 1).forward()!.score,
      after: valueAt(number),
    })),
  };
}

async function weighByPlayOuts(
  coach: Coach,
  { history, choices, valuation, ending }: Game,
  control: ReviewControl,
  tell: (curve: readonly CurvePoint[]) => void,
): Promise<Weighing> {
  const { reviewer } = coach;
  const work = workFor(history);
  tell([]);
  const level = findSkill(reviewer.playOuts, choices, history);
  await reviewer.prepare(level, history);
  const chances = new Chances(
    reviewer.playOuts,
    choices,
    level,
    valuation.chances,
    SHARE_OF.typicalGames * work,
  );
  const early = SHARE_OF.typicalGames + SHARE_OF.curve;
  const quiet = { signal: control.signal };

  // The last chance and the move after it show what the last tiles did.
  const lastChoices = ending ? choices.slice(ending.number - 1, ending.number + 1) : [];
  const samples = chances.samples.filter(({ number }) => !ending || number < ending.number);
  const measured = await inSlices(
    chances.before([...samples, ...lastChoices], SHARE_OF.curve * work),
    partOf(control, 0, early),
  );
  const curve = measured.map((point) => ({ ...point, value: toThreeDigits(point.value) }));
  tell(curve);

  const last = ending?.cause === 'move' ? lastChoices[0] : undefined;
  const open = valuation.moves.filter(({ number }) => number !== last?.number);
  const { verdicts: exact, rest } =
    level.depth === BY_NETWORK
      ? await confirmByEndgames(
          coach.odds,
          chances,
          choices,
          await lookDeeper(coach, history, open, quiet),
          quiet,
        )
      : { verdicts: [], rest: open };
  const suspects = await inSlices(findSuspects(reviewer.playOuts, chances, choices, rest), quiet);
  const playedOut = await inSlices(
    confirmByPlayOuts(chances, suspects, SHARE_OF.suspects * work),
    partOf(control, early, 1 - early),
  );
  const verdicts = [...exact, ...playedOut].map(rounded);
  if (!ending) return { curve, verdicts, tiles: [], level };
  if (!last) {
    const [before, after] = curve.slice(samples.length) as [CurvePoint, CurvePoint?];
    const { goal } = lastChoices[0]!;
    const isComparable = after ? after.goal === goal : largestTile(new Replay(history).board) < goal;
    const tile = { number: ending.number, goal, before: before.value, after: after?.value ?? 0 };
    return {
      curve,
      verdicts,
      tiles: isComparable && tile.before - tile.after >= LEAST_TILE_DROP ? [tile] : [],
      level,
    };
  }
  const survival = { played: ending.survival.played, better: ending.survival.best };
  const safest = uprightMove(ending.best, last.corner);
  const fatal = await inSlices(
    weighFatalMove(chances, last, safest, survival, SHARE_OF.fatalMove * work),
    quiet,
  );
  return { curve, verdicts, fatal: rounded(fatal), tiles: [], level };
}

function toThreeDigits(chance: number): number {
  return Number(chance.toPrecision(3));
}

function rounded({ figures, ...verdict }: Verdict): Verdict {
  return {
    ...verdict,
    figures: { played: toThreeDigits(figures.played), better: toThreeDigits(figures.better) },
  };
}

function drawCurve(
  { over, moveCount, estimate, largestTile: largest }: Findings,
  samples: readonly CurvePoint[],
  verdicts: readonly Verdict[],
): CurvePoint[] {
  const points = new Map(samples.map((point) => [point.position, point]));
  for (const { choice, figures } of verdicts) {
    const unit = estimate ? { goal: choice.goal } : {};
    points.set(choice.number - 1, { position: choice.number - 1, value: figures.better, ...unit });
    points.set(choice.number - 0.5, { position: choice.number - 0.5, value: figures.played, ...unit });
  }
  const curve = [...points.values()].sort((a, b) => a.position - b.position);
  const end = { position: moveCount, value: 0, ...(estimate && { goal: 2 * largest }) };
  return over && curve.length > 0 ? [...curve, end] : curve;
}

function toTurningPoint(coach: Coach, verdict: Verdict, { fatal, level }: Weighing): TurningPoint {
  const { choice, figures, basis, target } = verdict;
  const { number, corner, goal } = choice;
  const [played, better] = [realMove(choice.played, corner), realMove(verdict.better, corner)];
  const reason = findReason(coach.reviewer.playOuts, choice, {
    worse: choice.played,
    better: verdict.better,
    lost: 1 - figures.played / (figures.better || 1),
    isFatal: verdict === fatal,
  });
  return {
    number,
    played,
    better,
    basis,
    ...(basis === 'exact' ? { points: figures } : { goal, chance: figures }),
    reason: reason ? { ...reason, message: describeMistake(reason, played, better) } : null,
    fatal: verdict === fatal,
    ...(target && { target }),
    ...(level && { player: { corner, level } }),
  };
}
