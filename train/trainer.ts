import { compileKernel } from '../scripts/build-kernel.ts';

const PAGE_BYTES = 2 ** 16;
/** Room for the kernel's own data, its table and 256 threads. */
const MOST_PAGES = 36_000;
const LEAST_PAGES = 64;

/** As `Weight` in kernel/coach/trainer.ts. */
export const Field = { value: 0, errorSum: 1, errorSizeSum: 2, updates: 3 } as const;
export const FLOATS_PER_WEIGHT = 4;

export interface TrainerExports {
  TABLE: WebAssembly.Global;
  TABLE_BYTES: WebAssembly.Global;
  THREAD_BYTES: WebAssembly.Global;
  startThread(thread: number, seed: bigint, walls: bigint): void;
  trainOnNewGame(slipsEvery: number): number;
  trainOnSecondHalf(): void;
  lastGameMoves(): number;
}

/** What the threads share. */
export interface Trainer {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
}

/** It rewrites the kernel's static data, so every instance must exist before any of them trains. */
export function instantiate({ module, memory }: Trainer): TrainerExports {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as TrainerExports;
}

export async function createTrainer(threads: number): Promise<{ trainer: Trainer; table: Float32Array }> {
  const flags = [
    '--enable',
    'threads',
    '--importMemory',
    '--sharedMemory',
    '--initialMemory',
    `${LEAST_PAGES}`,
    '--maximumMemory',
    `${MOST_PAGES}`,
  ];
  const module = new WebAssembly.Module(await compileKernel('kernel/coach/trainer.ts', flags));
  const memory = new WebAssembly.Memory({ initial: LEAST_PAGES, maximum: MOST_PAGES, shared: true });
  const { TABLE, TABLE_BYTES, THREAD_BYTES } = instantiate({ module, memory });
  memory.grow(Math.ceil((TABLE_BYTES.value + threads * THREAD_BYTES.value) / PAGE_BYTES));
  return {
    trainer: { module, memory },
    table: new Float32Array(memory.buffer, TABLE.value, TABLE_BYTES.value / 4),
  };
}
