import { compileWebAssembly, instantiate } from '../base/webassembly.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';
import { type Layer, layerOf } from './layer.ts';
import type { Variant } from './variant.ts';

/** See kernel/odds. */
interface OddsExports {
  readonly memory: WebAssembly.Memory;
  readonly CHUNK: WebAssembly.Global;
  readonly KEYS: WebAssembly.Global;
  readonly VALUES: WebAssembly.Global;
  readonly CHANCES: WebAssembly.Global;
  readonly MERGE_REWARDS: WebAssembly.Global;
  readonly KEY_WEIGHTS: WebAssembly.Global;
  readonly foundKeys: WebAssembly.Global;
  tabulateKeys(codeBits: number): void;
  tabulateLines(
    rows: number,
    columns: number,
    wallBits: number,
    codes: number,
    symmetries: number,
    hasTarget: boolean,
    barsRows: boolean,
    barsColumns: boolean,
  ): void;
  expand(count: number, sum: number): void;
  stepForward(): number;
  stepBack(expected: number): void;
  learn(count: number, sum: number): void;
  evaluate(count: number, sum: number): void;
}

const MOST_CELLS = 16;

let compiled: WebAssembly.Module | undefined;

/**
 * The kernel, set up for one pair of sweeps. Its memory cannot shrink, so it is dropped afterwards. The long
 * steps yield after each chunk, which is a millisecond or two of work.
 */
export class OddsKernel {
  readonly #exports: OddsExports;
  readonly #isForScore: boolean;

  constructor({ rows, columns, kept, target, exponents, codeBits, symmetries, ...variant }: Variant) {
    this.#isForScore = target === undefined;
    compiled ??= compileWebAssembly(KERNEL_BASE64);
    this.#exports = instantiate<OddsExports>(compiled);
    const { memory, MERGE_REWARDS, KEY_WEIGHTS, tabulateKeys, tabulateLines } = this.#exports;
    const made = exponents.map((exponent) => 2 ** (exponent + 1));
    new Float64Array(memory.buffer, MERGE_REWARDS.value).set(
      target === undefined ? made : made.map((tile) => Number(tile === target)),
    );
    // The kernel takes the symmetries in pairs.
    const images = symmetries.length > 1 ? symmetries : [...symmetries, ...symmetries];
    const weights = new Uint32Array(memory.buffer, KEY_WEIGHTS.value, MOST_CELLS * images.length);
    for (const [index, cells] of images.entries())
      for (const [place, cell] of cells.slice(1).entries())
        weights[MOST_CELLS * index + cell] = 2 ** (codeBits * place);
    const wallBits = kept.reduce((bits, isKept, cell) => bits | (Number(isKept) << cell), 0);
    tabulateLines(
      rows,
      columns,
      wallBits,
      exponents.length,
      images.length,
      target !== undefined,
      variant.barsRows,
      variant.barsColumns,
    );
    tabulateKeys(codeBits);
  }

  get bytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** Finds what follows these afterstates. */
  *expand(keys: Uint32Array, sum: number): Generator<void> {
    for (const { count } of this.#chunksOf(keys)) {
      this.#exports.expand(count, sum);
      yield;
    }
  }

  /** Moves on to the next layer, and gives the sorted keys that were found for it. */
  stepForward(): Uint32Array {
    const { memory, foundKeys, stepForward } = this.#exports;
    const count = stepForward();
    return new Uint32Array(memory.buffer, foundKeys.value, count).slice();
  }

  /** Room for what `evaluate` gives. */
  layerOf(keys: Uint32Array): Layer {
    return layerOf(keys, this.#isForScore);
  }

  /** Fills in a layer's values. `stepBack` must have been given the two layers after it. */
  *evaluate({ keys, values, chances }: Layer, sum: number): Generator<void> {
    for (const { start, count } of this.#chunksOf(keys)) {
      this.#exports.evaluate(count, sum);
      values.set(this.#values(count), start);
      chances?.set(this.#chances(count), start);
      yield;
    }
  }

  /** Takes in all that is valued of a layer, for the two before it. */
  stepBack(parts: readonly Layer[], sum: number): void {
    this.#exports.stepBack(parts.reduce((total, { keys }) => total + keys.length, 0));
    for (const { keys, values, chances } of parts) {
      for (const { start, count } of this.#chunksOf(keys)) {
        this.#values(count).set(values.subarray(start, start + count));
        if (chances) this.#chances(count).set(chances.subarray(start, start + count));
        this.#exports.learn(count, sum);
      }
    }
  }

  /** Copies each chunk into the kernel before it yields. */
  *#chunksOf(keys: Uint32Array): Generator<{ start: number; count: number }> {
    const length: number = this.#exports.CHUNK.value;
    for (let start = 0; start < keys.length; start += length) {
      const chunk = keys.subarray(start, start + length);
      this.#keys(chunk.length).set(chunk);
      yield { start, count: chunk.length };
    }
  }

  #keys(count: number): Uint32Array {
    return new Uint32Array(this.#exports.memory.buffer, this.#exports.KEYS.value, count);
  }

  #chances(count: number): Uint32Array {
    return new Uint32Array(this.#exports.memory.buffer, this.#exports.CHANCES.value, count);
  }

  #values(count: number): Float64Array {
    return new Float64Array(this.#exports.memory.buffer, this.#exports.VALUES.value, count);
  }
}
