/**
 * A network, and the file that holds it: a line of JSON with the `WeightsHeader`, then a byte for each feature that gives
 * the step of its embedding, or 0 if it has none, and then each embedding as signed bytes, counted in its step. The file
 * is shipped gzipped, which also gives it a checksum.
 */
import { UnreadableError } from '../format/versions.ts';
import type { Size } from '../rules/board.ts';

const VERSION = 3;
const NEW_LINE = 0x0a;
/** As in kernel/coach/network.ts. */
export const WIDTH = 128;
/** The two heads and their biases, each in the room of an embedding. */
export const HEAD_FLOATS = 3 * WIDTH;
const MOST_STEPS = 127;
const STEP_CODES_PER_DOUBLING = 8;
const CODE_OF_STEP_ONE = 160;

/** What a network has beside its embeddings. */
export interface NetworkFacts extends Size {
  /** It has learnt the game up to the end of this lap. */
  readonly laps: number;
  /** `CEILINGS` in kernel/coach/network.ts. */
  readonly ceilings: readonly number[];
  readonly heads: readonly number[];
}

interface WeightsHeader extends NetworkFacts {
  readonly version: number;
  readonly featureCount: number;
}

/** A weights file that has passed its checks. */
export interface Network extends NetworkFacts {
  /** How many floats `unpack` writes. */
  readonly floatCount: number;
  /** Writes the heads, an embedding of zeros and the others into the kernel's memory, and where each feature's lies. */
  unpack(floats: Float32Array, offsets: Uint32Array): void;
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
  const weightCount = WIDTH * codes.reduce((count, code) => count + Number(code > 0), 0);
  if (file.length !== lineEnd + featureCount + weightCount)
    throw new UnreadableError('damaged', 'the weights are cut short');
  const weights = new Int8Array(file.buffer, file.byteOffset + lineEnd + featureCount, weightCount);
  return {
    ...facts,
    floatCount: HEAD_FLOATS + WIDTH + weightCount,
    unpack(floats, offsets) {
      floats.set(facts.heads);
      const embeddings = floats.subarray(HEAD_FLOATS + WIDTH);
      for (let feature = 0, at = 0; feature < featureCount; feature++) {
        if (!codes[feature]) continue;
        const step = stepOf(codes[feature]!);
        offsets[feature] = Float32Array.BYTES_PER_ELEMENT * (WIDTH + at);
        for (const end = at + WIDTH; at < end; at++) embeddings[at] = step * weights[at]!;
      }
    },
  };
}
