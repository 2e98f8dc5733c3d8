import { closeSync, existsSync, openSync, readSync, renameSync, statSync, writeFileSync } from 'node:fs';

/** A checkpoint is the number of moves trained, as a double, and then the table as it lies in memory. */
const HEADER_BYTES = 8;

export function saveCheckpoint(file: string, table: Float32Array, moves: number): void {
  const draft = `${file}.tmp`;
  writeFileSync(draft, new Float64Array([moves]));
  writeFileSync(draft, table, { flag: 'a' });
  renameSync(draft, file);
}

/** Fills the table, and returns the number of moves trained so far. */
export function loadCheckpoint(file: string, table: Float32Array): number {
  if (!existsSync(file)) return 0;
  if (statSync(file).size !== HEADER_BYTES + table.byteLength)
    throw new Error(`${file} is no checkpoint of this network`);
  const moves = new Float64Array(1);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, moves);
  for (let done = 0; done < table.byteLength; )
    done += readSync(descriptor, table, done, table.byteLength - done, null);
  closeSync(descriptor);
  return moves[0]!;
}
