// The moves that look worst become suspects, and the best truth at hand confirms a few of them.
import type { Control } from '../../base/time-slices.ts';
import { forecastOdds } from '../../odds/forecast.ts';
import { OddsError } from '../../odds/limits.ts';
import type { Odds } from '../../odds/odds.ts';
import { hasEndgames, shiftsKept } from '../../odds/question.ts';
import { sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';
import { rankMoves, shortfall } from '../evaluator.ts';
import { type Chances, noiseOf, playOn, type Tally } from './chances.ts';
import { type Choice, uprightMove } from './corner.ts';
import type { TurningPoint } from './findings.ts';
import { type Figures, isError, type ReviewedMove } from './grades.ts';
import type { PlayOuts } from './play-outs.ts';
import { BY_NETWORK } from './player-model.ts';
import { isNeedlessPull } from './reasons.ts';

const MOST_TURNING_POINTS = 5;
/** Mistakes closer together than this are one episode. */
const EPISODE_MOVES = 20;
/** How many suspects enter each round, the play-outs of each move by its end, and how many of an episode may enter. */
const ROUNDS = [
  { suspects: 32, playOuts: 24, fromOneEpisode: 4 },
  { suspects: 16, playOuts: 48, fromOneEpisode: 2 },
  { suspects: 10, playOuts: 108, fromOneEpisode: 2 },
];
const FINAL = { suspects: 7, playOuts: 480, fromOneEpisode: 1 };
/** The final has other tiles than the rounds, since the figure that won a selection is too high. */
const FIRST_FINAL_PLAY_OUT = 1_000_000;
/** A turning point gives up this much of the chance, or this share of a small one, and stands clear of the noise. */
const BAR = { gain: 0.1, share: 1 / 3, standardErrors: 2.3 };
/**
 * Players mend a lost corner worse than their model does, so the gain and the evidence of a pull count this many
 * times. `bench:coach -- --only pulls` shows what that names.
 */
const WEIGHT_OF_PULL = 3;
/** The tiles to make in an endgame, and the limits of the work. Below `leastChance` the large tiles have to move. */
const ENDGAME = {
  targets: [256, 128, 64, 32],
  afterstates: 1_000_000,
  afterstatesInAll: 2_500_000,
  leastChance: 0.25,
};
/** In a strong game, the coach's deep search has to show this much of a loss too. */
const CONFIRMING_SHARE = 0.5;

/** A move, a better one, and the figures of both in the review's unit. The moves are upright. */
export interface Verdict {
  readonly choice: Choice;
  readonly better: Direction;
  readonly figures: Figures;
  readonly basis: TurningPoint['basis'];
  readonly target?: number;
  /** How many times its gain counts, when the few to show are chosen. */
  readonly weight: number;
}

/** How bad a move looks to the coach, to the model of the player, and to the model if it is a pull. */
interface Doubt extends Pick<Suspect, 'choice' | 'weight'>, Record<'shortfall' | 'regret' | 'pull', number> {
  readonly others: Direction[];
}

interface Suspect {
  readonly choice: Choice;
  readonly played: Tally;
  /** The most promising first. */
  readonly others: Tally[];
  readonly weight: number;
}

export function weightOf(
  { board, keepsCorner }: Pick<Choice, 'board' | 'keepsCorner'>,
  worse: Direction,
  better: Direction,
): number {
  return keepsCorner && isNeedlessPull(board, worse, better) ? WEIGHT_OF_PULL : 1;
}

function leastGain(better: number, weight: number): number {
  return Math.min(BAR.gain / weight, BAR.share * better);
}

function isWorthNaming({ played, better }: Figures, weight: number): boolean {
  return better > played && better - played >= leastGain(better, weight);
}

/** Whether a move is worse by enough to matter, and beyond the noise. */
export function isClearlyWorse(worse: Tally, better: Tally, weight: number): boolean {
  const isBeyondNoise =
    weight * (better.chance - worse.chance) >= BAR.standardErrors * noiseOf(worse, better);
  return isBeyondNoise && isWorthNaming({ played: worse.chance, better: better.chance }, weight);
}

/** Keeps the first `most` of each episode. A pull starts an episode, so the slips that follow never push it out. */
function separate<Item extends Pick<Suspect, 'choice' | 'weight'>>(
  items: readonly Item[],
  most: number,
  wanted: number,
): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    if (kept.length === wanted) break;
    const near = kept.filter(
      ({ choice, weight }) =>
        weight >= item.weight && Math.abs(choice.number - item.choice.number) < EPISODE_MOVES,
    );
    if (near.length < most) kept.push(item);
  }
  return kept;
}

/** The few that are shown, the worst first. The fatal move is always among them. */
export function chooseTurningPoints(verdicts: readonly Verdict[], fatal: Verdict | undefined): Verdict[] {
  const gain = ({ figures }: Verdict): number => figures.better - figures.played;
  const others = verdicts
    .filter(({ choice }) => choice !== fatal?.choice)
    .sort((a, b) => b.weight * gain(b) - a.weight * gain(a));
  const shown = separate(others, 1, MOST_TURNING_POINTS - (fatal ? 1 : 0));
  return [...shown, ...(fatal ? [fatal] : [])].sort((a, b) => gain(b) - gain(a));
}

export function exactVerdict(choice: Choice, { values, played }: ReviewedMove, better: Direction): Verdict {
  const figures = { played: values[played]!, better: values[better]! };
  return { choice, better: uprightMove(better, choice.corner), figures, basis: 'exact', weight: 1 };
}

/** Exact values need no confirming. */
export function exactVerdicts(choices: readonly Choice[], moves: readonly ReviewedMove[]): Verdict[] {
  return moves.flatMap((move, index) =>
    isError(move.grade) ? exactVerdict(choices[index]!, move, move.best) : [],
  );
}

/**
 * The moves that the coach minds most, in turn with those that the model of the player does, since the coach also
 * dislikes what is merely not its style. Yields as it goes.
 */
export function* findSuspects(
  playOuts: PlayOuts,
  chances: Chances,
  choices: readonly Choice[],
  moves: readonly ReviewedMove[],
): Generator<number, Suspect[]> {
  const { level } = chances;
  const doubts: Doubt[] = [];
  for (const { number, values, played, best } of moves) {
    const choice = choices[number - 1]!;
    const regrets = level.depth === BY_NETWORK ? {} : playOuts.regrets(choice.board, { ...level, depth: 2 });
    const advised = [rankMoves(regrets).at(-1), uprightMove(best, choice.corner)];
    const others = [...new Set(advised)].filter(
      (move): move is Direction => !!move && move !== choice.played,
    );
    // More is at stake as the tiles grow.
    const regret = (regrets[choice.played] ?? 0) * Math.sqrt(choice.goal);
    if (others.length > 0) {
      const weight = weightOf(choice, choice.played, others[0]!);
      doubts.push({
        choice,
        others,
        weight,
        shortfall: shortfall(values, played),
        regret,
        pull: weight > 1 ? regret : 0,
      });
    }
    yield 0;
  }
  const { suspects: wanted, fromOneEpisode } = ROUNDS[0]!;
  const lists = (['pull', 'shortfall', 'regret'] as const).map((measure) =>
    separate(
      doubts.filter((doubt) => doubt[measure] > 0).sort((a, b) => b[measure] - a[measure]),
      2,
      wanted,
    ),
  );
  const inTurn = Array.from({ length: wanted }, (_, place) => lists.flatMap((list) => list[place] ?? []));
  return separate([...new Set(inTurn.flat())], fromOneEpisode, wanted).map(({ choice, others, weight }) => ({
    choice,
    played: chances.tally(choice, choice.played),
    others: others.map((move) => chances.tally(choice, move)),
    weight,
  }));
}

/** What a suspect may yet have given up, in units of its bar, with so many standard errors of doubt. A pull gets more. */
function promiseOf({ played, others: [better], weight }: Suspect, doubt = 1): number {
  const mayGain = better!.chance - played.chance + (doubt + weight - 1) * noiseOf(played, better!);
  return mayGain > 0 ? mayGain / leastGain(better!.chance + noiseOf(played, better!), weight) : 0;
}

function mayBeNamed(suspect: Suspect): boolean {
  return promiseOf(suspect, 2) >= 1;
}

/** Successive halving, and then a final on fresh tiles. Yields the share of the work that is done. */
export function* confirmByPlayOuts(
  chances: Chances,
  all: Suspect[],
  work: number,
): Generator<number, Verdict[]> {
  let suspects = all;
  for (const [index, round] of ROUNDS.entries()) {
    suspects = separate(suspects, round.fromOneEpisode, round.suspects);
    const tallies = suspects.flatMap(({ played, others }) => [played, ...others]);
    const wanted = (): Tally[] => tallies.filter(({ count }) => count < round.playOuts);
    for (const share of playOn(wanted, work / 2 / ROUNDS.length)) yield (index + share) / 2 / ROUNDS.length;
    for (const { others } of suspects) others.sort((a, b) => b.chance - a.chance);
    suspects = suspects.filter(mayBeNamed).sort((a, b) => promiseOf(b) - promiseOf(a));
  }

  const unsure = suspects.filter(({ choice }) => !chances.isSure(choice));
  const finalists = separate(unsure, FINAL.fromOneEpisode, FINAL.suspects).map(
    ({ choice, others: [better] }) => ({
      choice,
      played: chances.tally(choice, choice.played, FIRST_FINAL_PLAY_OUT),
      others: [chances.tally(choice, better!.move, FIRST_FINAL_PLAY_OUT)],
      weight: weightOf(choice, choice.played, better!.move),
    }),
  );
  const isOpen = (suspect: Suspect): boolean =>
    suspect.played.count < ROUNDS[1]!.playOuts ||
    (suspect.played.count < FINAL.playOuts && mayBeNamed(suspect));
  const wanted = (): Tally[] => finalists.filter(isOpen).flatMap(({ played, others }) => [played, ...others]);
  for (const share of playOn(wanted, work / 2)) yield (1 + share) / 2;
  return finalists.flatMap(({ choice, played, others: [better], weight }) => {
    const figures = chances.figures(choice, played, better!);
    const stands = isClearlyWorse(played, better!, weight) && isWorthNaming(figures, weight);
    return stands ? { choice, better: better!.move, figures, basis: 'play-outs' as const, weight } : [];
  });
}

/** The move that ended a game needs no confirming, only figures. */
export function* weighFatalMove(
  chances: Chances,
  choice: Choice,
  safest: Direction,
  survival: Figures,
  work: number,
): Generator<number, Verdict> {
  const [played, better] = [choice.played, safest].map((move) => chances.tally(choice, move)) as [
    Tally,
    Tally,
  ];
  yield* playOn(() => (played.count < FINAL.playOuts ? [played, better] : []), work);
  const figures = { ...chances.figures(choice, played, better) };
  // The risk that it added is exact, so it stands unless play-outs clearly show more harm, or a gain.
  const byRisk = (figures.better * survival.played) / survival.better;
  if (chances.isSure(choice)) figures.played = 1;
  else if (isClearlyWorse(played, better, 1)) figures.played = Math.min(figures.played, byRisk);
  else if (!isClearlyWorse(better, played, 1)) figures.played = byRisk;
  return { choice, better: safest, figures, basis: 'play-outs', weight: 1 };
}

/**
 * Where the large tiles leave few cells free, exact odds say what share of the chance a move gave up. They keep those
 * tiles in place, which only the strongest players have to. It takes moves with deep values, and gives those that it
 * could not judge as `rest`.
 */
export async function confirmByEndgames(
  odds: Odds,
  chances: Chances,
  choices: readonly Choice[],
  moves: readonly ReviewedMove[],
  { signal }: Control,
): Promise<{ verdicts: Verdict[]; rest: ReviewedMove[] }> {
  const verdicts: Verdict[] = [];
  const rest: ReviewedMove[] = [];
  const doubts = moves.map((move) => {
    const choice = choices[move.number - 1]!;
    const [chance, loss] = [chances.ofCoach(choice), shortfall(move.values, move.played)];
    return { move, choice, chance, loss, promise: (loss * chance) / leastGain(chance, 1) };
  });
  let budget = ENDGAME.afterstatesInAll;
  for (const { move, choice, chance, loss, promise } of doubts.sort((a, b) => b.promise - a.promise)) {
    if (promise < CONFIRMING_SHARE) break;
    const { board, played } = choice;
    const endgame = endgameOf(choice);
    if (!endgame) rest.push(move);
    // Play-outs misjudge endgames, so one that is left unsolved is left unnamed.
    if (!endgame || endgame.afterstates > budget) continue;
    budget -= endgame.afterstates;
    const exact = await odds.values(board, { target: endgame.target, signal }).catch((error) => {
      if (!(error instanceof OddsError)) throw error;
    });
    if (!exact) continue;
    const better = rankMoves(exact)[0]!;
    const exactLoss = shortfall(exact, played);
    const figures = { played: chance * (1 - exactLoss), better: chance };
    if (exact[better]! < ENDGAME.leastChance) rest.push(move);
    else if (isWorthNaming(figures, 1) && loss >= CONFIRMING_SHARE * exactLoss && !chances.isSure(choice))
      verdicts.push({ choice, better, figures, basis: 'endgame', target: endgame.target, weight: 1 });
  }
  return { verdicts, rest };
}

/** The largest target that leaves few enough cells free, unless the played move shifts a tile that it keeps. */
function endgameOf({ board, played, goal }: Choice): { target: number; afterstates: number } | undefined {
  for (const target of ENDGAME.targets) {
    const forecast = hasEndgames(sizeOf(board)) && target < goal ? forecastOdds(board, target) : undefined;
    if (!forecast?.possible || forecast.afterstates > ENDGAME.afterstates) continue;
    return shiftsKept(applyMove(board, played), target)
      ? undefined
      : { target, afterstates: forecast.afterstates };
  }
  return undefined;
}
