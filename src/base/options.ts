import { InputError } from './errors.ts';
import { MAX_SEED } from './random.ts';

/** Checks what all of the library's options share. `example` shows the caller an object that would do. */
export function checkOptionsObject(options: unknown, example: string): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new InputError(`the options must be an object, such as ${example}`);
  const { signal, onProgress } = options as { signal?: unknown; onProgress?: unknown };
  // An AbortController in its signal's place would never stop anything.
  if (signal && !['aborted', 'throwIfAborted'].some((member) => member in Object(signal)))
    throw new InputError('signal must be an AbortSignal, such as controller.signal');
  if (onProgress && typeof onProgress !== 'function') throw new InputError('onProgress must be a function');
}

/** An option that is left out passes. */
export function checkWholeNumber(name: string, value: number | undefined, least: number, most: number): void {
  if (value !== undefined && !isWholeNumber(value, least, most))
    throw new InputError(`${name} must be a whole number from ${least} to ${most}`);
}

export function checkSeed(seed: number | undefined): void {
  checkWholeNumber('seed', seed, 0, MAX_SEED);
}

export function isWholeNumber(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
