// Values every move of an exercise, and says which are mistakes and why.
import { type Control, inSlices } from '../base/time-slices.ts';
import type { Coach } from '../coach/coach.ts';
import { type MoveValues, rankMoves, shortfall } from '../coach/evaluator.ts';
import { isReviewable, networkFor } from '../coach/registry.ts';
import { Chances, playOn, type Tally } from '../coach/review/chances.ts';
import { realMove, type Stance, stanceOn, upright, uprightMove } from '../coach/review/corner.ts';
import { SURVIVAL_MOVES } from '../coach/review/ending.ts';
import { gradeOf, isError } from '../coach/review/grades.ts';
import { BY_NETWORK, type PlayerModel } from '../coach/review/player-model.ts';
import { chanceThat, findReason } from '../coach/review/reasons.ts';
import { isClearlyWorse, weightOf } from '../coach/review/turning-points.ts';
import { LEAST_LIVE_CHANCE } from '../coach/stakes.ts';
import { NEW_TILES } from '../game/history.ts';
import { OddsError } from '../odds/limits.ts';
import { largestShifted } from '../odds/question.ts';
import {
  type Board,
  cellsOf,
  emptyCells,
  exponentOf,
  largestTile,
  sizeOf,
  withTile,
} from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { applyMove, legalMoves } from '../rules/move.ts';
import {
  type Assessment,
  type Difference,
  type Exercise,
  keptFrom,
  type MoveAssessment,
  type Unit,
} from './exercise.ts';

/** A mistake gives up this share of the best move's chance. `bench:trainer` measures the estimates' error. */
export const BAR = { exact: 0.03, estimate: 0.15 };
/** Or it adds this much to the risk of a dead board. */
const LEAST_ADDED_RISK = 0.1;
/** Exact values that differ by a smaller share differ by rounding. */
const ROUNDING = 1e-5;
/** How many new tiles the coach looks ahead. A depth gives the same figures on every device, and a time would not. */
const DEPTH = { network: 3, ruleOfThumb: 1 };
/** A risk to the formation is the reason if it explains this much of what a move gave up. */
const LEAST_EXPLAINED = 0.4;
const PLAY_OUTS = { work: 2_000_000, most: 1500 };
/** Play-outs that all succeed prove no certainty, so a move that forces the goal ranks above them. */
const MOST_UNSURE_CHANCE = 0.999;

interface Valuation {
  readonly unit: Unit;
  readonly estimate: boolean;
  readonly values: MoveValues;
  isWorse(move: Direction, best: Direction): boolean;
}

/** Gives undefined if there is no legal move. It reports progress while it builds a table or plays games out. */
export async function assess(
  coach: Coach,
  exercise: Exercise,
  control: Control = {},
): Promise<Assessment | undefined> {
  if (legalMoves(exercise.board).length === 0) return undefined;
  const { unit, estimate, values, isWorse } = await valueMoves(coach, exercise, control);
  const ranked = rankMoves(values);
  const best = ranked[0]!;
  const shareOf = (move: Direction): number =>
    unit.kind === 'none' || shortfall(values, move) < ROUNDING ? 1 : 1 - shortfall(values, move);
  const { played } = exercise;
  // Whatever is as bad as the known mistake is one too.
  const isMistake = (move: Direction): boolean =>
    shareOf(move) < 1 && (isWorse(move, best) || (!!played && values[move]! <= values[played]!));
  // A correct move is explained against the mistake that tempts most.
  const mistakes = ranked.filter(isMistake).sort((a, b) => Number(b === played) - Number(a === played));
  const differenceOf = (worse: Direction, better: Direction): Difference | undefined =>
    findDifference(coach, exercise, worse, better, 1 - values[worse]! / (values[better]! || 1));
  const meritOf = (move: Direction): MoveAssessment['merit'] => {
    for (const over of mistakes) {
      const reason = differenceOf(over, move);
      if (reason) return { over, reason };
    }
    return undefined;
  };
  const moves = ranked.map((move): [Direction, MoveAssessment] => [
    move,
    {
      value: values[move]!,
      share: shareOf(move),
      ...(isMistake(move)
        ? { isMistake: true, reason: differenceOf(move, best) }
        : { isMistake: false, merit: meritOf(move) }),
    },
  ]);
  return { unit, estimate, best, moves: Object.fromEntries(moves) };
}

/** The values alone, on a board that has a move. */
export async function valuesIn(coach: Coach, exercise: Exercise, control: Control = {}): Promise<MoveValues> {
  return (await valueMoves(coach, exercise, control)).values;
}

async function valueMoves(coach: Coach, exercise: Exercise, control: Control): Promise<Valuation> {
  const { board, measure } = exercise;
  control.signal?.throwIfAborted();
  switch (measure.kind) {
    case 'exact':
      return byOdds(coach, board, measure.target, control).catch((error) => {
        if (!(error instanceof OddsError)) throw error;
        return byCoach(coach, exercise);
      });
    case 'coach':
      return byCoach(coach, exercise);
    case 'player':
      return byPlayOuts(coach, board, measure.player, control);
    case 'survival':
      return bySurvival(coach, board);
  }
}

async function byOdds(
  coach: Coach,
  board: Board,
  target: number | undefined,
  control: Control,
): Promise<Valuation> {
  // The table of 3×3's scores is too large to build unasked.
  const { values } = await coach.exactHint(board, { ...control, target, buildTable: target !== undefined });
  if (target === undefined) return inPoints(board, values, false);
  const isWorse = (move: Direction): boolean => shortfall(values, move) >= BAR.exact;
  return { unit: { kind: 'chance', goal: target }, estimate: false, values, isWorse };
}

/** Exact points are graded as a review grades them. The score so far is about the worth of the tiles. */
function inPoints(board: Board, values: MoveValues, estimate: boolean): Valuation {
  const worth = cellsOf(board).reduce((sum, tile) => sum + tile * (exponentOf(tile) - 1), 0);
  const isWorse = (move: Direction, best: Direction): boolean =>
    estimate
      ? shortfall(values, move) >= BAR.estimate
      : isError(gradeOf((values[best]! - values[move]!) / (worth + values[best]!), 2));
  return { unit: { kind: 'points' }, estimate, values, isWorse };
}

/** The coach knows no target, only the next big tile. Under a whole chain the one leads to the other. */
async function byCoach(coach: Coach, exercise: Exercise): Promise<Valuation> {
  const { board, measure } = exercise;
  const depth = networkFor(sizeOf(board)) ? DEPTH.network : DEPTH.ruleOfThumb;
  const { values: points, chances, goal, estimate } = await coach.hint(board, { depth });
  if (!estimate) return inPoints(board, points, false);
  if (!chances || !goal) return { unit: { kind: 'none' }, estimate, values: points, isWorse: () => false };
  const values = await chancesInFormation(coach, exercise, chances);
  const wantsPoints = measure.kind === 'exact' && measure.target === undefined;
  if (wantsPoints || Math.max(...Object.values(values)) < LEAST_LIVE_CHANCE)
    return inPoints(board, inFormation(exercise, points), true);
  const isWorse = (move: Direction): boolean => shortfall(values, move) >= BAR.estimate;
  return { unit: { kind: 'chance', goal }, estimate, values, isWorse };
}

/** A move that shifts a kept tile gets nothing, as in an exact endgame. */
function inFormation(exercise: Exercise, values: MoveValues): MoveValues {
  return valuesOf(exercise.board, (move) => (brokenBy(exercise, move) ? 0 : values[move]!));
}

/** The coach would let kept tiles move, and so sees little harm in being forced to. This holds it to them for two moves. */
async function chancesInFormation(
  coach: Coach,
  exercise: Exercise,
  chances: MoveValues,
): Promise<MoveValues> {
  const kept = keptFrom(exercise);
  const values = inFormation(exercise, chances);
  for (const move of kept ? legalMoves(exercise.board) : []) {
    const { board: afterstate, merges } = applyMove(exercise.board, move);
    if (brokenBy(exercise, move) || merges.some(({ tile }) => tile === kept)) continue;
    const cells = emptyCells(afterstate);
    let sum = 0;
    for (const cell of cells) {
      for (const { tile, chance } of NEW_TILES) {
        const board = withTile(afterstate, cell, tile);
        const { chances: next } = await coach.hint(board, { depth: DEPTH.network });
        if (next) sum += chance * Math.max(...Object.values(inFormation({ ...exercise, board }, next)));
      }
    }
    values[move] = sum / cells.length;
  }
  return values;
}

/** The play-outs and the bar are a review's. */
async function byPlayOuts(
  coach: Coach,
  board: Board,
  { corner, level }: PlayerModel,
  control: Control,
): Promise<Valuation> {
  const { reviewer } = coach;
  const goal = 2 * largestTile(board);
  const turned = upright(board, corner);
  const legal = legalMoves(turned);
  const choice = { number: 1, board: turned, corner, keepsCorner: true, played: legal[0]!, goal };
  await reviewer.prepare(level, sizeOf(turned));
  const ofCoach =
    level.depth === BY_NETWORK ? (await coach.hint(board, { depth: DEPTH.network })).chances : undefined;
  const coachChance = Math.max(0, ...Object.values(ofCoach ?? {}));
  const chances = new Chances(reviewer.playOuts, [choice], level, [coachChance], PLAY_OUTS.work);
  const tallies = legal.map((move) => chances.tally(choice, move));
  const wanted = (): Tally[] => tallies.filter(({ count }) => count < PLAY_OUTS.most);
  await inSlices(playOn(wanted, PLAY_OUTS.work), control);

  const tallyOf = (move: Direction): Tally => tallies.find((tally) => realMove(tally.move, corner) === move)!;
  const highest = tallies.reduce((most, tally) => (tally.chance > most.chance ? tally : most));
  const values = valuesOf(board, (move) =>
    chances.isSure({ ...choice, played: tallyOf(move).move })
      ? 1
      : Math.min(chances.figures(choice, tallyOf(move), highest).played, MOST_UNSURE_CHANCE),
  );
  const isWorse = (move: Direction, best: Direction): boolean =>
    isClearlyWorse(tallyOf(move), tallyOf(best), weightOf(choice, tallyOf(move).move, tallyOf(best).move));
  return { unit: { kind: 'chance', goal }, estimate: true, values, isWorse };
}

function bySurvival({ reviewer }: Coach, board: Board): Valuation {
  const values = valuesOf(board, (move) => reviewer.playOuts.survival(board, move, SURVIVAL_MOVES));
  const isWorse = (move: Direction, best: Direction): boolean =>
    values[best]! - values[move]! >= LEAST_ADDED_RISK;
  return { unit: { kind: 'survival', moves: SURVIVAL_MOVES }, estimate: false, values, isWorse };
}

function valuesOf(board: Board, valueAfter: (move: Direction) => number): MoveValues {
  return Object.fromEntries(legalMoves(board).map((move) => [move, valueAfter(move)]));
}

/** The largest kept tile that a move shifts, or 0. */
function brokenBy(exercise: Exercise, move: Direction): number {
  const tile = largestShifted(applyMove(exercise.board, move));
  return tile >= (keptFrom(exercise) ?? Number.POSITIVE_INFINITY) ? tile : 0;
}

function riskToFormation(exercise: Exercise, move: Direction): number {
  return chanceThat(applyMove(exercise.board, move).board, (board) => {
    const legal = legalMoves(board);
    return legal.length > 0 && legal.every((next) => brokenBy({ ...exercise, board }, next));
  });
}

function findDifference(
  { reviewer }: Coach,
  exercise: Exercise,
  worse: Direction,
  better: Direction,
  lost: number,
): Difference | undefined {
  const { board, measure } = exercise;
  const tile = brokenBy(exercise, worse);
  if (tile) return { kind: 'breaks-formation', tile };
  const [risk, otherRisk] = [riskToFormation(exercise, worse), riskToFormation(exercise, better)];
  if (risk - otherRisk > Math.max(0, LEAST_EXPLAINED * lost))
    return { kind: 'risks-formation', risk, otherRisk };
  if (!isReviewable(sizeOf(board), 1)) return undefined;
  const { corner, keepsCorner }: Stance =
    measure.kind === 'player' ? { corner: measure.player.corner, keepsCorner: true } : stanceOn(board);
  return findReason(
    reviewer.playOuts,
    { board: upright(board, corner), corner, keepsCorner },
    {
      worse: uprightMove(worse, corner),
      better: uprightMove(better, corner),
      lost,
      isFatal: measure.kind === 'survival',
    },
  );
}
