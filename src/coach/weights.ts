/**
 * A network, and the file that holds it: a line of JSON with the `WeightsHeader`, then a byte for each feature that gives
 * the step of its embedding, or 0 if it has none, and then each embedding as signed bytes, counted in its step. The file
 * is shipped gzipped, which also gives it a checksum.
 */
import { UnreadableError } from '../format/versions.ts';
import type { Size } from '../rules/board.ts';

const VERSION = 4;
const NEW_LINE = 0x0a;
/** As in kernel/coach/network.ts. */
export const WIDTH = 128;
const UNITS_PER_ONE = 2048;
/** The two heads, each in the room of an embedding. */
export const HEAD_WEIGHTS = 2 * WIDTH;
const MOST_STEPS = 127;
const STEP_CODES_PER_DOUBLING = 8;
const CODE_OF_STEP_ONE = 160;

/** What a network has beside its embeddings. */
export interface NetworkFacts extends Size {
  /** It has learnt the game up to the end of this lap. */
  readonly laps: number;
  /** `START_SHARES` in kernel/coach/ceilings.ts. */
  readonly startShares: readonly number[];
  readonly heads: readonly number[];
}

interface WeightsHeader extends NetworkFacts {
  readonly version: number;
  readonly featureCount: number;
}

/** A weights file that has passed its checks. */
export interface Network extends NetworkFacts {
  /** How many weights `unpack` writes. */
  readonly weightCount: number;
  /** Writes the heads, an embedding of zeros and the others into the kernel's memory, and where each feature's lies. */
  unpack(weights: Int16Array, offsets: Uint32Array): void;
}

const stepOf = (code: number): number => 2 ** ((code - CODE_OF_STEP_ONE) / STEP_CODES_PER_DOUBLING);

/** `steps` has how coarsely each feature's embedding may be rounded. One that rounds to zeros is left out. */
export function encodeWeights(
  facts: NetworkFacts,
  embeddings: Float32Array,
  steps: Float32Array,
): Uint8Array {
  const header: WeightsHeader = { version: VERSION, featureCount: steps.length, ...facts };
  const line = new TextEncoder().encode(`${JSON.stringify(header)}\n`);
  const file = new Uint8Array(line.length + steps.length + embeddings.length);
  file.set(line);
  let end = line.length + steps.length;
  steps.forEach((wanted, feature) => {
    const embedding = embeddings.subarray(WIDTH * feature, WIDTH * (feature + 1));
    const step = Math.max(wanted, Math.max(...embedding.map(Math.abs)) / MOST_STEPS);
    const code = CODE_OF_STEP_ONE + Math.ceil(STEP_CODES_PER_DOUBLING * Math.log2(step));
    const rounded = Int8Array.from(embedding, (weight) => Math.round(weight / stepOf(code)));
    if (!rounded.some(Boolean)) return;
    file[line.length + feature] = code;
    file.set(rounded, end);
    end += WIDTH;
  });
  return file.slice(0, end);
}

/** Throws an `UnreadableError` unless the file is whole, and of this version. */
export function openWeights(file: Uint8Array): Network {
  const lineEnd = file.indexOf(NEW_LINE) + 1;
  const line = new TextDecoder().decode(file.subarray(0, lineEnd));
  if (!line.startsWith(`{"version":${VERSION},`))
    throw new UnreadableError('damaged', `these are not weights of version ${VERSION}`);
  const { version: _, featureCount, ...facts }: WeightsHeader = JSON.parse(line);
  const codes = file.subarray(lineEnd, lineEnd + featureCount);
  const byteCount = WIDTH * codes.reduce((count, code) => count + Number(code > 0), 0);
  if (file.length !== lineEnd + featureCount + byteCount)
    throw new UnreadableError('damaged', 'the weights are cut short');
  const bytes = new Int8Array(file.buffer, file.byteOffset + lineEnd + featureCount, byteCount);
  return {
    ...facts,
    weightCount: HEAD_WEIGHTS + WIDTH + byteCount,
    unpack(weights, offsets) {
      weights.set(facts.heads.map((weight) => Math.round(UNITS_PER_ONE * weight)));
      const embeddings = weights.subarray(HEAD_WEIGHTS + WIDTH);
      for (let feature = 0, at = 0; feature < featureCount; feature++) {
        if (!codes[feature]) continue;
        const step = UNITS_PER_ONE * stepOf(codes[feature]!);
        offsets[feature] = Int16Array.BYTES_PER_ELEMENT * (WIDTH + at);
        for (const end = at + WIDTH; at < end; at++) embeddings[at] = Math.round(step * bytes[at]!);
      }
    },
  };
}
