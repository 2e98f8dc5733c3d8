import { type Control, TimeSlices } from '../base/time-slices.ts';
import type { Direction } from '../rules/direction.ts';
import type { WholeTable } from './cache.ts';
import { bytesOf, joinLayers, type Layer, valueIn } from './layer.ts';
import { MOST_MEGABYTES } from './limits.ts';
import { type Move, type Subgame, tooLarge } from './question.ts';
import { sweep } from './sweeps.ts';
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

/** Undefined if an afterstate is in none of the parts of its layer. */
export function valuesOf(moves: readonly Move[], parts: readonly Layer[]): ExactValues | undefined {
  const values: ExactValues = {};
  for (const { direction, reward, afterstate } of moves) {
    const rest = afterstate ? parts.map((part) => valueIn(part, afterstate.key)).find(isKnown) : 0;
    if (rest === undefined) return undefined;
    values[direction] = reward + rest;
  }
  return values;
}

function isKnown(value: number | undefined): boolean {
  return value !== undefined;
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
  readonly #layers = new Map<number, Layer>();

  constructor(variant: Variant, whole?: WholeTable) {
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

  /** For small subgames and a table with no whole part: it neither pauses nor heeds a limit. */
  extendAtOnce(subgame: Subgame): void {
    const steps = sweep(subgame);
    for (let step = steps.next(); !step.done; ) {
      const { value } = step;
      if (value.kind === 'solved') this.#hold(value.sum, value.layer);
      step = steps.next(value.kind === 'needs' ? this.heldAt(value.sum) : undefined);
    }
  }

  async #solve(
    subgame: Subgame,
    { signal, onProgress, mostAfterstates = Number.POSITIVE_INFINITY }: SolveControl,
    isPrecise: boolean,
    keep: (sum: number, layer: Layer) => Promise<void>,
  ): Promise<void> {
    const room = MOST_MEGABYTES * 2 ** 20 - this.bytes - (this.whole?.bytes ?? 0);
    const bytesEach = isPrecise ? 12 : 8;
    const slices = new TimeSlices();
    const steps = sweep(subgame);
    for (let step = steps.next(); !step.done; ) {
      signal?.throwIfAborted();
      const { value } = step;
      if (value.kind === 'solved') {
        const { keys, values } = value.layer;
        await keep(value.sum, { keys, values: isPrecise ? values : new Float32Array(values) });
      } else if (value.kind === 'progress') {
        if (value.found > mostAfterstates || value.found * bytesEach + value.kernelBytes > room)
          throw tooLarge(this.#variant);
        if (slices.due) {
          onProgress?.(value.share);
          await slices.pause();
        }
      }
      step = steps.next(value.kind === 'needs' ? await this.partsAt(value.sum) : undefined);
    }
  }

  #hold(sum: number, layer: Layer): void {
    const old = this.#layers.get(sum);
    const joined = old ? joinLayers(old, layer) : layer;
    this.#layers.set(sum, joined);
    this.bytes += bytesOf(joined) - (old ? bytesOf(old) : 0);
  }
}
