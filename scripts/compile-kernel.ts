import asc from 'assemblyscript/asc';

// Level 3 would fold the copies of a loop for each line width back into one, with branches inside.
const FLAGS = [
  '--optimizeLevel',
  '2',
  '--shrinkLevel',
  '0',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--use',
  'abort=',
];

export async function compileKernel(
  entry: string,
  extraFlags: readonly string[] = [],
): Promise<Uint8Array<ArrayBuffer>> {
  let binary: Uint8Array<ArrayBuffer> | undefined;
  // Function names make a profile readable.
  const names = process.env.TILEFOLD_PROFILE ? ['--debug'] : [];
  const { error, stderr } = await asc.main(
    [entry, '--outFile', 'kernel.wasm', ...FLAGS, ...extraFlags, ...names],
    {
      writeFile(name, contents) {
        if (name === 'kernel.wasm') binary = contents as Uint8Array<ArrayBuffer>;
      },
    },
  );
  const diagnostics = stderr.toString();
  if (error || diagnostics || !binary) throw new Error(`${entry} did not compile cleanly:\n${diagnostics}`);
  return binary;
}
