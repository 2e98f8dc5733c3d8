// Where a game was lost, by whatever knows its board best: exact odds, play-outs, or a network's estimate.
import { type Control, partOf } from '../../base/time-slices.ts';
import { Game } from '../../game/game.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { OddsError } from '../../odds/limits.ts';
import { isSolvedWhole } from '../../odds/question.ts';
import { type Board, largestTile, sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import type { Coach } from '../coach.ts';
import { rankMoves } from '../evaluator.ts';
import { hasPlayOuts } from '../registry.ts';
import { type CostlyMove, estimateCostlyMoves, exactlyCostlyMoves } from './costly-moves.ts';
import { gradeEndgames, isLateEnough, LEAST_BEST_CHANCE } from './endgames.ts';
import { findEnding, type LastChance, withUnluckyTile } from './ending.ts';
import {
  type Balance,
  type Figures,
  figuresOf,
  gradeExactly,
  isError,
  type ReviewedMove,
  type TableControl,
} from './grades.ts';
import { LARGEST_GOAL } from './play-outs.ts';
import { findPlainReason, type Reason } from './reasons.ts';
import { EPISODE_MOVES, MOST_TURNING_POINTS, type PlayOutMistake } from './turning-points.ts';

/** In an endgame, a turning point costs at least this much of the chance. */
const LEAST_ENDGAME_LOSS = 0.1;
/** A finding of play-outs is dropped if the exact chances favour the played move by this much. */
const REFUTING_LEAD = 0.02;
/** The worst mistake among so many last moves of a lost game always gets a place. */
const LAST_MOVES = 50;
const SHARE_OF_ENDGAMES = 0.3;
const LINE_DEPTH = 2;
const LINE_MOVES = 8;

export interface EndgameMistake extends Pick<CostlyMove, 'number' | 'played' | 'better'> {
  readonly basis: 'endgame';
  readonly goal: number;
  /** How many large tiles have to stay where they are. */
  readonly kept: number;
  /** Exact, of making one more `goal` while the kept tiles stay in place. */
  readonly chance: Figures;
}

type BadMove = PlayOutMistake | EndgameMistake | CostlyMove;

/** A turning point, with all that a screen shows of it. */
export type TurningMove = BadMove & {
  readonly reason: Reason | undefined;
  /** How the game might have gone on from the better move. */
  readonly line: History;
};

export interface Analysis {
  /** Worst first. */
  readonly turningPoints: readonly TurningMove[];
  readonly ending: LastChance | null;
  /** Those that have exact values, in the order of the game. */
  readonly moves: readonly ReviewedMove[];
  /** Only if every move has exact values. */
  readonly balance?: Balance;
  /** Whether it would be exact, had its table been built. */
  readonly needsTable?: boolean;
  /** Whether a 4×4 game went on past the largest goal of play-outs, where only endgames are weighed. */
  readonly outgrew: boolean;
}

type Chooser = (board: Board) => Direction | undefined | Promise<Direction | undefined>;

/** Takes a game of a size that can be reviewed. */
export async function analyse(coach: Coach, history: History, control: TableControl = {}): Promise<Analysis> {
  if (!isSolvedWhole(history)) return analyseByEstimates(coach, history, control);
  try {
    return await analyseExactly(coach, history, control);
  } catch (error) {
    // The engine turns a game down for want of a table, or if it was set up with huge tiles.
    if (!(error instanceof OddsError)) throw error;
    return {
      ...(await analyseByEstimates(coach, history, control)),
      needsTable: error.reason === 'needs-table',
    };
  }
}

async function analyseExactly(coach: Coach, history: History, control: TableControl): Promise<Analysis> {
  const { moves, balance } = await gradeExactly(coach.odds, history, control);
  const { signal, buildTable } = control;
  const choose: Chooser = async (board) =>
    rankMoves(await coach.odds.values(board, { signal, buildTable }))[0];
  // The move that lasts longest need not be the one that scores most.
  const scoresMore = (number: number, other: Direction): boolean => {
    const { values, played } = moves[number - 1]!;
    return values[played]! < values[other]!;
  };
  const ending = withUnluckyTile(findEnding(coach.reviewer.playOuts, history, scoresMore), history, moves);
  const turningPoints = await toTurningMoves(coach, history, exactlyCostlyMoves(moves), ending, choose);
  return { turningPoints, ending, moves, balance, outgrew: false };
}

async function analyseByEstimates(coach: Coach, history: History, control: Control): Promise<Analysis> {
  const { playOuts } = coach.reviewer;
  const { board } = new Replay(history);
  const isPlayedOut = hasPlayOuts(history);
  const endgameShare = isLateEnough(board) ? SHARE_OF_ENDGAMES : 0;

  const main = partOf(control, 0, 1 - endgameShare);
  const estimated: BadMove[] = isPlayedOut
    ? await coach.reviewer.findMistakes(history, main)
    : await estimateCostlyMoves(coach, history, main);
  const lastChance = findEnding(playOuts, history);
  const moves = endgameShare
    ? await gradeEndgames(history, coach, partOf(control, 1 - endgameShare, endgameShare))
    : [];

  const ending = withUnluckyTile(lastChance, history, moves);
  const candidates = [...endgameMistakes(moves), ...estimated.filter((move) => !isRefuted(move, moves))];
  const choose: Chooser = async (next) => (await coach.hint(next, { depth: LINE_DEPTH })).best ?? undefined;
  const turningPoints = await toTurningMoves(coach, history, candidates, ending, choose);
  return { turningPoints, ending, moves, outgrew: isPlayedOut && largestTile(board) >= LARGEST_GOAL };
}

function endgameMistakes(moves: readonly ReviewedMove[]): EndgameMistake[] {
  return moves.flatMap((move) => {
    const { number, played, best: better, grade, goal, kept } = move;
    const chance = figuresOf(move);
    if (!grade || chance.better - chance.played < LEAST_ENDGAME_LOSS) return [];
    return { basis: 'endgame', number, played, better, goal: goal!, kept: kept!, chance };
  });
}

function isRefuted({ basis, number, played, better }: BadMove, moves: readonly ReviewedMove[]): boolean {
  const endgame = moves.find((move) => move.number === number);
  // A low chance may only mean that the better move shifts a kept tile, now or soon.
  const chance = endgame?.values[better] ?? 0;
  if (!endgame || chance < LEAST_BEST_CHANCE) return false;
  // Play-outs look past the endgame's target, and may see harm that it does not.
  if (basis === 'play-outs') return endgame.values[played]! - chance >= REFUTING_LEAD;
  return endgame.grade !== null && !isError(endgame.grade);
}

/** At most three, the worst first. Of one episode, an exact finding comes before an estimate. */
function chooseTurningPoints(candidates: readonly BadMove[], lostAt: number | undefined): BadMove[] {
  // Points count as a share of the most that were at stake, which puts them on the scale of chances.
  const stake = Math.max(...candidates.map((move) => ('points' in move ? move.points.better : 0)));
  const harm = (move: BadMove): number =>
    'points' in move
      ? (move.points.better - move.points.played) / stake
      : move.chance.better - move.chance.played;
  const byHarm = (a: BadMove, b: BadMove): number => harm(b) - harm(a);
  const isEndgame = ({ basis }: BadMove): number => Number(basis === 'endgame');

  const episodes: BadMove[] = [];
  for (const move of candidates.toSorted((a, b) => isEndgame(b) - isEndgame(a) || byHarm(a, b)))
    if (episodes.every(({ number }) => Math.abs(number - move.number) >= EPISODE_MOVES)) episodes.push(move);
  episodes.sort(byHarm);
  const last = episodes.find(({ number }) => lostAt !== undefined && number > lostAt - LAST_MOVES);
  return [...new Set([last ?? [], episodes].flat())].slice(0, MOST_TURNING_POINTS).sort(byHarm);
}

async function toTurningMoves(
  coach: Coach,
  history: History,
  candidates: readonly BadMove[],
  ending: LastChance | null,
  choose: Chooser,
): Promise<TurningMove[]> {
  const replay = new Replay(history);
  const moves: TurningMove[] = [];
  for (const move of chooseTurningPoints(candidates, ending?.number)) {
    const { board } = replay.seek(move.number - 1);
    if (move.basis === 'play-outs') {
      const line = await lineAfter(board, move.better, (next) =>
        coach.reviewer.carefulMove(next, move.player),
      );
      moves.push({ ...move, line });
    } else {
      const reason = findPlainReason(coach.reviewer.playOuts, board, move.played, move.better);
      moves.push({ ...move, reason, line: await lineAfter(board, move.better, choose) });
    }
  }
  return moves;
}

/** A move, and careful play after it, on the first tiles that let it last. */
async function lineAfter(start: Board, first: Direction, choose: Chooser): Promise<History> {
  for (let seed = 1; ; seed++) {
    const game = new Game({ ...sizeOf(start), seed, start });
    for (let move: Direction | undefined = first; move && game.position < LINE_MOVES; ) {
      game.move(move);
      move = await choose(game.board);
    }
    if (!game.over || seed === LINE_MOVES) return game.history;
  }
}
