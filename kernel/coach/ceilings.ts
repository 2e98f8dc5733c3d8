/**
 * The network judges a board as a share of its lap's ceiling, and the ceilings carry the rest of the game. Each follows from
 * the next lap's, and the shares of that lap's best starts. With the mean start, a better formation than self-play's own would
 * not fit under the ceiling, and never be found.
 *
 * The network learns the shares of play that looks one new tile ahead. The coach looks further, and so fails less often: its
 * risk is the learnt risk to the power of an edge. It avoids little of the risk that a lap's best starts have, and most of
 * what a worse board adds, given room. So the chance has an edge for each. Edges change the figures that are shown, and never
 * the choice of a move.
 */
import { columnCount, rowCount } from './bitboard';
import { LARGE_EXPONENT, LAST_LAP } from './features';
import { worthOfTile } from './worth';

/** A ceiling leaves room for so many points past its lap's large tiles, even if the next lap is hopeless. */
const SPARE_POINTS: f64 = 400;
/** A game that makes 65536 is taken to go on to this multiple of its worth. */
const GROWTH_AFTER_LAST_LAP: f64 = 1.5;
const LEAST_START_SHARE: f64 = 0.02;
/**
 * A search mends nothing where the large tiles leave so few cells free, and all that it can with so many. The line through
 * the edges that `bench:strength -- --fit` gives for chains of five and of seven tiles has these ends.
 */
const CRAMPED_CELLS: f64 = 8;
const ROOMY_CELLS: f64 = 11;

/** For each lap, and the one after the last: the shares of the stake and of the chance that its best starts have. */
export const START_SHARES: usize = memory.data(16 * (LAST_LAP + 2), 16);

@unmanaged
export class Lap {
  /** Of the last board's worth, as it was learnt. */
  worthCeiling: f64;
  /** With the edge. */
  chanceCeiling: f64;
  /** The share of that which its best starts have: as it was learnt, and with the edge. */
  startShare: f64;
  startShareWithEdge: f64;
  /** How much of the mending applies, from 0 to 1. */
  room: f64;
  /** What the points to come are multiplied by, to give those with the edge. */
  pointsGain: f64;
}

const LAPS: usize = memory.data(<u32>offsetof<Lap>() * (LAST_LAP + 2), 8);

/** Two tables, which are quicker than `exp` and `**`. The first goes so far either side of log-odds of 0. */
const MOST_LOG_ODDS: f64 = 16;
const STEPS: u32 = 1024;
const SHARES: usize = memory.data(8 * (STEPS + 2), 8);
const MENDED_SHARES: usize = memory.data(8 * (STEPS + 2), 8);

export class Ceilings {
  @inline static ofLap(lap: u32): Lap {
    return changetype<Lap>(LAPS + offsetof<Lap>() * lap);
  }

  /** `along` goes from 0 to 1. */
  @inline static lookUp(table: usize, along: f64): f64 {
    const place = STEPS * along;
    const step = <i32>place;
    const below = load<f64>(table + 8 * step);
    return below + (place - step) * (load<f64>(table + 8 * step, 8) - below);
  }

  @inline static share(logOdds: f64): f64 {
    return Ceilings.lookUp(SHARES, max(0, min(0.5 + logOdds * (0.5 / MOST_LOG_ODDS), 1)));
  }

  /** A learnt share of the lap's ceiling of chance, with the edges. */
  @inline static chanceShare(lap: Lap, share: f64): f64 {
    if (share >= lap.startShare)
      return 1 - ((1 - share) * (1 - lap.startShareWithEdge)) / (1 - lap.startShare);
    const ofStart = share / lap.startShare;
    return (
      lap.startShareWithEdge * (ofStart + lap.room * (Ceilings.lookUp(MENDED_SHARES, ofStart) - ofStart))
    );
  }
}

function withEdge(share: f64, edge: f64): f64 {
  return 1 - (1 - share) ** edge;
}

/** Leaves room above a share. */
function lift(share: f64): f64 {
  return share * (1 + (1 - share) / 2);
}

/** Of the large tiles at a lap's end. */
function worthAfter(lap: u32): f64 {
  let worth: f64 = 0;
  for (let bits = lap; bits; bits &= bits - 1) worth += worthOfTile(LARGE_EXPONENT + ctz(bits));
  return worth;
}

/**
 * It must be called once the size is set and `START_SHARES` is filled in. Edges of 1 and a haste of 0 give the learnt figures.
 *
 * The network rates a safe board at its very ceiling, which is a little more than the next lap is worth, so a search would
 * put off the merge that ends the lap. Each ceiling is therefore lowered by the share `haste` against the next.
 * `pointsGain` makes up for that in the figures.
 */
export function tabulateCeilings(startEdge: f64, mendingEdge: f64, pointsEdge: f64, haste: f64): void {
  for (let step: u32 = 0; step <= STEPS; step++) {
    const along = <f64>step / STEPS;
    store<f64>(SHARES + 8 * step, 1 / (1 + Math.exp(MOST_LOG_ODDS * (1 - 2 * along))));
    store<f64>(MENDED_SHARES + 8 * step, withEdge(along, mendingEdge));
  }
  let ceilingWithEdge = GROWTH_AFTER_LAST_LAP * worthAfter(LAST_LAP);
  Ceilings.ofLap(LAST_LAP + 1).worthCeiling = ceilingWithEdge;
  for (let number = LAST_LAP; number > 0; number--) {
    const lap = Ceilings.ofLap(number);
    const next = Ceilings.ofLap(number + 1);
    const worth = worthAfter(number);
    const nextStake = load<f64>(START_SHARES + 16 * (number + 1));
    lap.worthCeiling = worth + SPARE_POINTS + (next.worthCeiling - worth) * lift(nextStake) * (1 - haste);
    ceilingWithEdge =
      worth + SPARE_POINTS + (ceilingWithEdge - worth) * lift(withEdge(nextStake, pointsEdge));

    const nextChance = max(load<f64>(START_SHARES + 16 * (number + 1), 8), LEAST_START_SHARE);
    const endsInGoal = popcnt(number) == 1;
    lap.chanceCeiling = endsInGoal ? 1 : next.chanceCeiling * lift(withEdge(nextChance, startEdge));
    lap.startShare = load<f64>(START_SHARES + 16 * number, 8);
    lap.startShareWithEdge = withEdge(lap.startShare, startEdge);
    const freeCells = <f64>(rowCount * columnCount) - popcnt(number - 1);
    lap.room = max(0, min((freeCells - CRAMPED_CELLS) / (ROOMY_CELLS - CRAMPED_CELLS), 1));

    const stake = max(load<f64>(START_SHARES + 16 * number), LEAST_START_SHARE);
    const before = worthAfter(number - 1);
    lap.pointsGain =
      ((ceilingWithEdge - before) * withEdge(stake, pointsEdge)) / ((lap.worthCeiling - before) * stake);
  }
}
