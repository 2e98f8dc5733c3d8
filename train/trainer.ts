import { compileKernel } from '../scripts/compile-kernel.ts';
import { countWeights, type Layout, writeLayout } from '../src/coach/layout.ts';
import type { TrainingRecipe } from './recipes.ts';

const PAGE_BYTES = 2 ** 16;
/** A weight, and the two sums of its errors. */
const FLOATS_PER_WEIGHT = 3;

export interface TrainerKernel {
  memory: WebAssembly.Memory;
  BATCHES: WebAssembly.Global;
  WEIGHTS: WebAssembly.Global;
  useBatches(count: number): void;
  configure(weightCount: number, pointReward: number, discount: number, disorderCost: number): void;
  useRate(rate: number): void;
  seedRandom(seed: bigint): void;
  slide(board: bigint, direction: number): bigint;
  withNewTile(board: bigint): bigint;
  disorder(board: bigint): number;
  trainFrom(start: bigint, moves: number, slipsEvery: number): bigint;
  teach(afterstate: bigint, value: number): number;
  takeMovesPlayed(): number;
}

let binary: Promise<Uint8Array<ArrayBuffer>> | undefined;

/** The kernel of kernel/coach/trainer.ts, with room for one network. */
export class Trainer {
  readonly kernel: TrainerKernel;
  /** The weights, and then their errors. */
  readonly table: Float32Array;
  readonly weights: Float32Array;
  readonly #layout: Layout;

  static async create(recipe: TrainingRecipe): Promise<Trainer> {
    binary ??= compileKernel('kernel/coach/trainer.ts');
    const { instance } = await WebAssembly.instantiate(await binary);
    return new Trainer(instance.exports as unknown as TrainerKernel, recipe);
  }

  private constructor(kernel: TrainerKernel, { layout, objective }: TrainingRecipe) {
    const { mostPoints = Infinity, horizon = Infinity, disorderCost = 0 } = objective;
    const count = countWeights(layout.views);
    kernel.memory.grow(Math.ceil((4 * FLOATS_PER_WEIGHT * count) / PAGE_BYTES) + 1);
    kernel.configure(count, 1 / mostPoints, 1 - 1 / horizon, disorderCost);
    this.kernel = kernel;
    this.table = new Float32Array(kernel.memory.buffer, kernel.WEIGHTS.value, FLOATS_PER_WEIGHT * count);
    this.weights = this.table.subarray(0, count);
    this.#layout = layout;
  }

  /** Without stages, every board reads the first stage's tables. */
  use(rate: number, hasStages: boolean): void {
    const views = this.#layout.views.map((view) =>
      hasStages || !view.lateFrom ? view : { ...view, lateFrom: Infinity },
    );
    const { memory, BATCHES } = this.kernel;
    const batches = writeLayout({ ...this.#layout, views }, new Uint8Array(memory.buffer, BATCHES.value));
    this.kernel.useBatches(batches);
    this.kernel.useRate(rate / (16 * batches));
  }

  forgetErrors(): void {
    this.table.fill(0, this.weights.length);
  }

  copyToLateStage(): void {
    let start = 0;
    for (const view of this.#layout.views) {
      const length = countWeights([view]);
      if (view.lateFrom) this.weights.copyWithin(start + length / 2, start, start + length / 2);
      start += length;
    }
  }
}
