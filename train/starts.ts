/** Afterstates to start a lap from that self-play would never reach. A network is true only where it has been. */
import { pickPlaces, type Random } from '../src/base/random.ts';
import { LARGE_EXPONENT, packExponents } from '../src/coach/bitboard.ts';
import type { Recipe } from './recipes.ts';

/** How often the formation is one of the recipe's, and not made up. */
const USUAL_CHANCE = 0.7;
/** How often a large tile is put beside the next larger one, and not at the end of any row. */
const CHAIN_CHANCE = 0.65;
/** How often each mishap befalls a start. */
const MISHAP_CHANCE = 0.1;
/** Small tiles are no larger than this exponent while a lap's last merges are made. */
const LARGEST_LATE_EXPONENT = 4;

export class Starts {
  readonly #recipe: Recipe;
  readonly #random: Random;
  #cells: number[] = [];
  /** The cells of the large tiles, the largest first. */
  #chain: number[] = [];

  constructor(recipe: Recipe, random: Random) {
    this.#recipe = recipe;
    this.#random = random;
  }

  /** The lap's large tiles in good order, and one small tile. */
  tidy(lap: number): bigint {
    this.#layOut(lap);
    this.#drop(1);
    return packExponents(this.#cells, this.#recipe);
  }

  /** Anywhere in the lap, with small tiles at random, and at times with the large ones out of order. */
  varied(lap: number): bigint {
    const random = this.#random;
    this.#layOut(lap);
    const isMerging = lap % 2 === 0 && random.fraction() < 0.4;
    if (isMerging) this.#beginMerges(lap);
    if (random.fraction() < MISHAP_CHANCE) this.#swapTwo();
    if (random.fraction() < MISHAP_CHANCE) this.#displaceOne();
    while (random.fraction() < MISHAP_CHANCE) this.#splitOne();
    const largest = isMerging ? LARGEST_LATE_EXPONENT : LARGE_EXPONENT - 1;
    for (let count = random.between(1, this.#vacancies().length - 1); count > 0; count--)
      this.#drop(random.between(1, random.between(1, largest)));
    return packExponents(this.#cells, this.#recipe);
  }

  #layOut(lap: number): void {
    const { rows, columns, formations } = this.#recipe;
    const usual = this.#random.fraction() < USUAL_CHANCE ? this.#random.pick(formations) : undefined;
    this.#cells = new Array<number>(rows * columns).fill(0);
    this.#chain = [];
    for (let bit = 31 - Math.clz32(lap - 1); bit >= 0; bit--) {
      if (!((lap - 1) & (1 << bit))) continue;
      this.#chain.push(usual?.[this.#chain.length] ?? this.#nextPlace());
      this.#drop(LARGE_EXPONENT + bit, this.#chain.at(-1));
    }
  }

  /** Each tile rests on the top edge or on a larger one. That gives snakes, rows, blocks and triangles. */
  #nextPlace(): number {
    const [cells, { columns }] = [this.#cells, this.#recipe];
    const supported = this.#vacancies().filter((cell) => cell < columns || cells[cell - columns]);
    const inChain = supported.filter((cell) => this.#areNeighbours(cell, this.#chain.at(-1)));
    const inRow = supported.filter((cell) => cell % columns === 0 || cells[cell - 1]);
    return this.#random.pick(inChain.length > 0 && this.#random.fraction() < CHAIN_CHANCE ? inChain : inRow);
  }

  /** Partway through the merges that end a lap. Self-play alone never learns them where the chain has a bend. */
  #beginMerges(lap: number): void {
    const merged = this.#random.between(0, 30 - Math.clz32(lap & -lap));
    const freed = this.#chain.splice(this.#chain.length - merged);
    for (const cell of freed) this.#cells[cell] = 0;
    const place = freed.length > 0 && this.#random.fraction() < 0.5 ? freed[0] : undefined;
    this.#drop(LARGE_EXPONENT + merged, place);
  }

  #swapTwo(): void {
    if (this.#chain.length < 2) return;
    const [one, other] = pickPlaces(this.#random, this.#chain.length, 2).map((rank) => this.#chain[rank]!);
    [this.#cells[one!], this.#cells[other!]] = [this.#cells[other!]!, this.#cells[one!]!];
  }

  #displaceOne(): void {
    if (this.#chain.length === 0) return;
    const cell = this.#random.pick(this.#chain);
    this.#drop(this.#cells[cell]!);
    this.#cells[cell] = 0;
  }

  #splitOne(): void {
    const cell = this.#chain.length > 0 ? this.#random.pick(this.#chain) : 0;
    if (this.#cells[cell]! > 1 && this.#vacancies().length > 2) this.#drop(--this.#cells[cell]!);
  }

  #drop(exponent: number, cell: number = this.#random.pick(this.#vacancies())): void {
    this.#cells[cell] = exponent;
  }

  #vacancies(): number[] {
    const vacancies: number[] = [];
    for (let cell = this.#cells.indexOf(0); cell >= 0; cell = this.#cells.indexOf(0, cell + 1))
      vacancies.push(cell);
    return vacancies;
  }

  #areNeighbours(cell: number, other: number | undefined): boolean {
    if (other === undefined) return false;
    const { columns } = this.#recipe;
    const rowsApart = Math.abs(Math.floor(cell / columns) - Math.floor(other / columns));
    return rowsApart + Math.abs((cell % columns) - (other % columns)) === 1;
  }
}
