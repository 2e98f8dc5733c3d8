/**
 * Turns the 4×4 network's values, which are of surviving the next few hundred moves, into points. The constants were
 * fitted to the coach's own games at 1 ms a move; `npm run bench:strength` checks them on others.
 */
import { NEW_TILES } from '../game/history.ts';

/** A game goes in stages, each of which makes one more tile of this size. It is mostly lost near a stage's end. */
const STAGE = 512;
const DANGER_AT = 0.85;
/** The chance of losing a stage, by how many large tiles are in the way. */
const RISKS = [0, 0, 0, 0.0005, 0.007, 0.05, 0.38, 0.97];
/** The tile sum that is added within the network's horizon. */
const HORIZON = 550;
/** The network values its own play. The search does better: its odds are the network's to this power, times this. */
const ODDS_POWER = 1.5;
const ODDS_FACTOR = 2;
const NEGLIGIBLE = 1e-4;

const meanOverNewTiles = (worth: (tile: number) => number): number =>
  NEW_TILES.reduce((sum, { tile, chance }) => sum + chance * worth(tile), 0);
/** A new 4 was never merged, so its points are never scored. */
const UNSCORED_SHARE = meanOverNewTiles(pointsIn) / meanOverNewTiles((tile) => tile);

/** What it scores to make a tile out of 2s. */
function pointsIn(tile: number): number {
  return tile && tile * (Math.log2(tile) - 1);
}

/** How many tiles a sum has when all that can merge has merged, and the points in them. */
function merged(sum: number): { count: number; points: number } {
  let [count, points] = [0, 0];
  for (let rest = sum, tile = 1; rest > 0; rest = Math.floor(rest / 2), tile *= 2) {
    count += rest % 2;
    points += (rest % 2) * pointsIn(tile);
  }
  return { count, points };
}

/** For each stage, its risk and the points in the board on which it is lost. */
const stages = new Map<number, { risk: number; points: number }>();

function stageAt(index: number): { risk: number; points: number } {
  const stage = stages.get(index) ?? {
    risk: RISKS[merged(index).count] ?? 1,
    points: merged(STAGE * index + STAGE / 2 + STAGE / 4).points,
  };
  stages.set(index, stage);
  return stage;
}

/** The remaining score to expect from these tiles, but for the risks within the horizon, which the network weighs. */
export function pointsAtStake(tiles: readonly number[]): number {
  const sum = tiles.reduce((total, tile) => total + tile, 0);
  let [alive, points] = [1, 0];
  for (let index = Math.floor(sum / STAGE); alive > NEGLIGIBLE; index++) {
    const ahead = Math.max(0, STAGE * (index + DANGER_AT) - sum);
    const stage = stageAt(index);
    const lost = alive * stage.risk * (1 - Math.exp(-ahead / HORIZON));
    points += lost * (stage.points - UNSCORED_SHARE * ahead);
    alive -= lost;
  }
  return points / (1 - alive) - tiles.reduce((total, tile) => total + pointsIn(tile), 0);
}

/** The search's chance of surviving from an afterstate that the network gives this value. */
export function chanceOfSurvival(value: number): number {
  return 1 / (1 + ((1 - value) / value) ** ODDS_POWER / ODDS_FACTOR);
}

/** The expected remaining score of a move that scores `score` at once, and has this chance of surviving. */
export function pointsOfSurvival(chance: number, score: number, atStake: number): number {
  return score + chance * Math.max(0, atStake - score);
}
