/** Teaches a network the exact values of 2×4, where self-play gets no further than 90% of the optimum. */
import { Random, seedOf } from '../src/base/random.ts';
import type { Layer } from '../src/odds/layer.ts';
import { wholeGame } from '../src/odds/question.ts';
import { Table } from '../src/odds/table.ts';
import { exponentOf, tileOf } from '../src/rules/board.ts';
import type { TrainingRecipe } from './recipes.ts';
import type { TrainerKernel } from './trainer.ts';

/** The two rows below the board. */
const WALLS = 0xffffffffn << 32n;
/** Most afterstates are ones that good play never comes to. The search must still know them for what they are. */
const LEAST_WEIGHT = 0.03;

export class ExactSamples {
  readonly #recipe: TrainingRecipe;
  readonly #afterstates: number[] = [];
  readonly #points: number[] = [];
  /** Places in the lists above. Each stands here as often as it should be taught. */
  readonly #samples: number[] = [];

  constructor(recipe: TrainingRecipe) {
    this.#recipe = recipe;
    const subgame = wholeGame(recipe.layout, undefined)!;
    const table = new Table(subgame.variant);
    table.extendAtOnce(subgame);
    for (let sum = 0; sum <= subgame.lastSum; sum += 2)
      for (const layer of table.heldAt(sum)) this.#add(sum, layer);
  }

  /** Teaches a round of afterstates, and returns the root of their mean square error, in points. */
  teach(kernel: TrainerKernel, seed: string): number {
    const { movesPerRound, objective } = this.#recipe;
    const random = new Random(seedOf(seed));
    let squares = 0;
    for (let taught = 0; taught < movesPerRound; taught++) {
      const place = random.pick(this.#samples);
      const value = this.#points[place]! / objective.mostPoints!;
      squares += kernel.teach(WALLS | BigInt(this.#afterstates[place]!), value) ** 2;
    }
    return objective.mostPoints! * Math.sqrt(squares / movesPerRound);
  }

  #add(sum: number, { keys, values }: Layer): void {
    const best = Math.max(1, values.toSorted().at(-1)!);
    for (const [index, key] of keys.entries()) {
      const weight = LEAST_WEIGHT + (values[index]! / best) ** 2;
      const times = Math.round(weight / LEAST_WEIGHT);
      for (let time = 0; time < times; time++) this.#samples.push(this.#points.length);
      this.#afterstates.push(withFirstCell(key, sum));
      this.#points.push(values[index]!);
    }
  }
}

/** A key has a nibble for every cell but the first, which the tile sum implies. */
function withFirstCell(key: number, sum: number): number {
  let first = sum;
  for (let rest = key; rest; rest >>>= 4) first -= tileOf(rest & 15);
  return key * 16 + exponentOf(first);
}
