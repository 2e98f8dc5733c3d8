import { type Control, TimeSlices } from '../base/time-slices.ts';
import type { Direction } from '../rules/direction.ts';
import type { WholeTable } from './cache.ts';
import { bytesOf, CERTAIN, indexIn, joinLayers, type Layer } from './layer.ts';
import { MOST_MEGABYTES } from './limits.ts';
import type { OddsThreads } from './partner.ts';
import { type Move, type Subgame, tooLarge } from './question.ts';
import { type SweepClient, sweep } from './sweeps.ts';
import type { Variant } from './variant.ts';

/**
 * For each legal move, under best play afterwards: the expected remaining score, that move's own merges included,
 * or the chance of the target from 0 to 1.
 */
export type ExactValues = Partial<Record<Direction, number>>;

export interface SolveControl extends Control {
  /** Stops with `too-large` once more than so many new afterstates are found. It does not bind a whole table. */
  readonly mostAfterstates?: number | undefined;
}

export interface ExactOutlook {
  readonly values: ExactValues;
  /** Only beside scores: each move's best chance of the tile above the largest. */
  readonly chances?: ExactValues;
}

/** Undefined if an afterstate is in none of the parts of its layer. */
export function outlookOf(moves: readonly Move[], parts: readonly Layer[]): ExactOutlook | undefined {
  const [values, chances]: [ExactValues, ExactValues] = [{}, {}];
  for (const { direction, reward, afterstate, makesGoal } of moves) {
    values[direction] = reward;
    if (!afterstate) continue;
    const layer = parts.find((part) => indexIn(part, afterstate.key) !== undefined);
    if (!layer) return undefined;
    const index = indexIn(layer, afterstate.key)!;
    values[direction] += layer.values[index]!;
    if (layer.chances) chances[direction] = makesGoal ? 1 : layer.chances[index]! / CERTAIN;
  }
  return Object.keys(chances).length > 0 ? { values, chances } : { values };
}

/**
 * The afterstates of one variant that have been valued. It grows: a board that it lacks is solved only as far as
 * the afterstates that it has. What is added to its whole table, if it has one, is in memory.
 */
export class Table {
  /** Of the added layers. */
  bytes = 0;
  readonly whole: WholeTable | undefined;
  readonly #variant: Variant;
  readonly #threads: OddsThreads | undefined;
  readonly #layers = new Map<number, Layer>();

  constructor(variant: Variant, whole?: WholeTable, threads?: OddsThreads) {
    this.#threads = threads;
    this.#variant = variant;
    this.whole = whole;
  }

  async partsAt(sum: number): Promise<Layer[]> {
    const built = await this.whole?.layerAt(sum);
    return [...(built ? [built] : []), ...this.heldAt(sum)];
  }

  /** What was added to a layer. */
  heldAt(sum: number): Layer[] {
    const layer = this.#layers.get(sum);
    return layer ? [layer] : [];
  }

  /** For a new table only. */
  async buildWhole(game: Subgame, { signal, onProgress }: Control): Promise<void> {
    await this.#solve(game, { signal, onProgress }, false, (sum, layer) => this.whole!.add(sum, layer));
    await this.whole!.finish();
  }

  dropAdded(): void {
    this.#layers.clear();
    this.bytes = 0;
  }

  extend(subgame: Subgame, control: SolveControl): Promise<void> {
    // Beside a huge tile, a score needs more than 24 bits.
    const isPrecise = this.#variant.target === undefined;
    return this.#solve(subgame, control, isPrecise, async (sum, layer) => this.#hold(sum, layer));
  }

  async #solve(
    subgame: Subgame,
    { signal, onProgress, mostAfterstates = Number.POSITIVE_INFINITY }: SolveControl,
    isPrecise: boolean,
    keep: (sum: number, layer: Layer) => Promise<void>,
  ): Promise<void> {
    const room = MOST_MEGABYTES * 2 ** 20 - this.bytes - (this.whole?.bytes ?? 0);
    // A precise score comes with a chance. A whole table has both too, but packs them into less.
    const bytesEach = isPrecise ? 16 : 8;
    const slices = new TimeSlices();
    const client: SweepClient = {
      known: (sum) => this.partsAt(sum),
      keep: (sum, layer) =>
        keep(sum, isPrecise ? layer : { ...layer, values: new Float32Array(layer.values) }),
      progress: async (share, found, kernelBytes) => {
        signal?.throwIfAborted();
        if (found > mostAfterstates || found * bytesEach + kernelBytes > room) throw tooLarge(this.#variant);
        if (!slices.due) return;
        onProgress?.(share);
        await slices.pause();
      },
    };
    await sweep(subgame, client, this.#threads);
  }

  #hold(sum: number, layer: Layer): void {
    const old = this.#layers.get(sum);
    const joined = old ? joinLayers(old, layer) : layer;
    this.#layers.set(sum, joined);
    this.bytes += bytesOf(joined) - (old ? bytesOf(old) : 0);
  }
}
