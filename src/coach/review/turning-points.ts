// Finds the few moves that cost a player most: suspects, narrowed down by successive halving, and then measured afresh.
import { largestTile } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { chanceAfter, isClearlyBetter, playOn } from './assessment.ts';
import { type Choice, realMove } from './corner.ts';
import type { Figures } from './grades.ts';
import { chanceOf, LARGEST_GOAL, newTally, type PlayOuts, type Tally } from './play-outs.ts';
import { BY_NETWORK, type PlayerModel, type Skill } from './player-model.ts';
import { findReason, isNeedlessPull, type Reason } from './reasons.ts';

export const MOST_TURNING_POINTS = 3;
/** Mistakes closer together than this are one episode. */
export const EPISODE_MOVES = 25;
/** How many suspects enter each round, the play-outs of each move by its end, and how many of an episode go on. */
const ROUNDS = [
  { suspects: 64, playOuts: 30, fromOneEpisode: 6 },
  { suspects: 32, playOuts: 72, fromOneEpisode: 3 },
  { suspects: 16, playOuts: 180, fromOneEpisode: 2 },
  { suspects: 8, playOuts: 420, fromOneEpisode: 1 },
];
const FINALISTS = 4;
const SHARE_OF_ROUNDS = 0.6;
/** A mistake has done its harm by then, so the rounds play no further. */
const ROUND_MOVES = 250;
/** The final has other tiles than the rounds, since the figure that won a selection is too high. */
const FIRST_FINAL_PLAY_OUT = 3_000_000;
/** Leaving the corner starts an episode where later slips only follow, and is the plainest lesson. */
const PULL_BONUS = 0.25;
const BASE_WORK = 3_200_000;
const WORK_PER_MOVE = 800;
const MOST_WORK = 16_000_000;

export interface PlayOutMistake {
  readonly basis: 'play-outs';
  /** Counted from 1. */
  readonly number: number;
  readonly played: Direction;
  readonly better: Direction;
  /** The next big tile. */
  readonly goal: number;
  /** Of making it, for a player of this level. */
  readonly chance: Figures;
  readonly reason: Reason | undefined;
  readonly player: PlayerModel;
}

interface Suspect {
  readonly choice: Choice;
  readonly played: Tally;
  /** The most promising first. */
  readonly others: Tally[];
  readonly bonus: number;
}

/** Worst first. Yields the share of the work that is done. */
export function* findTurningPoints(
  playOuts: PlayOuts,
  choices: readonly Choice[],
  level: Skill,
): Generator<number, PlayOutMistake[]> {
  const work = Math.min(BASE_WORK + WORK_PER_MOVE * choices.length, MOST_WORK);
  const roundShare = SHARE_OF_ROUNDS / ROUNDS.length;
  let suspects = yield* findSuspects(playOuts, choices, level);

  for (const [index, round] of ROUNDS.entries()) {
    suspects = suspects.slice(0, round.suspects);
    const tallies = suspects.flatMap(({ played, others }) => [played, ...others]);
    const terms = { level, first: 0, mostMoves: ROUND_MOVES };
    for (const share of playOn(playOuts, tallies, terms, roundShare * work, round.playOuts))
      yield (index + share) * roundShare;
    for (const { others } of suspects) others.sort((a, b) => chanceOf(b) - chanceOf(a));
    suspects.sort(byPromise);
    suspects = separateEpisodes(suspects, round.fromOneEpisode);
  }

  const finalists = suspects.slice(0, FINALISTS).map((suspect) => ({
    ...suspect,
    played: newTally(suspect.choice.board, suspect.choice.played),
    others: [newTally(suspect.choice.board, suspect.others[0]!.direction)],
  }));
  const tallies = finalists.flatMap(({ played, others }) => [played, ...others]);
  for (const share of playOn(
    playOuts,
    tallies,
    { level, first: FIRST_FINAL_PLAY_OUT },
    (1 - SHARE_OF_ROUNDS) * work,
  ))
    yield SHARE_OF_ROUNDS + share * (1 - SHARE_OF_ROUNDS);
  return finalists
    .filter(({ played, others }) => isClearlyBetter(others[0]!, played, level))
    .sort(byPromise)
    .slice(0, MOST_TURNING_POINTS)
    .map((suspect) => toMistake(playOuts, suspect, level))
    .sort((a, b) => b.chance.better - b.chance.played - (a.chance.better - a.chance.played));
}

/** The moves that even the most forgiving style regrets most, with more weight where more was at stake. */
function* findSuspects(
  playOuts: PlayOuts,
  choices: readonly Choice[],
  level: Skill,
): Generator<number, Suspect[]> {
  const weighed = choices.filter(({ board }) => largestTile(board) < LARGEST_GOAL);
  const finalTile = largestTile(weighed.at(-1)?.board ?? []);
  const ranked: { choice: Choice; others: Direction[]; suspicion: number }[] = [];
  for (const choice of weighed) {
    const regrets = playOuts.regrets(
      choice.board,
      level.formation,
      level.depth === BY_NETWORK ? BY_NETWORK : 3,
    );
    const suspicion = (regrets.get(choice.played)! * largestTile(choice.board)) / finalTile;
    const others = [...regrets.keys()].filter((move) => move !== choice.played);
    if (suspicion > 0)
      ranked.push({ choice, suspicion, others: others.sort((a, b) => regrets.get(a)! - regrets.get(b)!) });
    yield 0;
  }
  return ranked
    .sort((a, b) => b.suspicion - a.suspicion)
    .slice(0, ROUNDS[0]!.suspects)
    .map(({ choice: { board, played }, choice, others }) => ({
      choice,
      played: newTally(board, played),
      others: others.slice(0, 2).map((move) => newTally(board, move)),
      bonus: isNeedlessPull(board, played, others[0]!) ? PULL_BONUS : 0,
    }));
}

function byPromise(a: Suspect, b: Suspect): number {
  const promise = ({ played, others, bonus }: Suspect): number =>
    chanceOf(others[0]!) - chanceOf(played) + bonus;
  return promise(b) - promise(a);
}

/** Keeps the first `most` suspects of each episode. */
function separateEpisodes(suspects: readonly Suspect[], most: number): Suspect[] {
  const kept: Suspect[] = [];
  for (const suspect of suspects) {
    const near = kept.filter(({ choice }) => Math.abs(choice.number - suspect.choice.number) < EPISODE_MOVES);
    if (near.length < most) kept.push(suspect);
  }
  return kept;
}

function toMistake(playOuts: PlayOuts, { choice, played, others }: Suspect, level: Skill): PlayOutMistake {
  const { number, board, corner } = choice;
  const better = others[0]!;
  const inHundredths = (chance: number): number => Math.round(100 * chance) / 100;
  return {
    basis: 'play-outs',
    number,
    played: realMove(played.direction, corner),
    better: realMove(better.direction, corner),
    goal: played.goal,
    chance: {
      played: inHundredths(chanceAfter(playOuts, played, better, level)),
      better: inHundredths(chanceOf(better)),
    },
    reason: findReason(playOuts, { board, corner, worse: played.direction, better: better.direction }),
    player: { corner, level },
  };
}
