import { writeFile } from 'node:fs/promises';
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

/**
 * Compiles a kernel and writes it as a TypeScript module. With the bytes in the code, the library needs no
 * file loader and no bundler setting, in Node or in a browser.
 */
export async function buildKernel(entry: string, output: string): Promise<void> {
  let binary: Uint8Array | undefined;
  // Function names make a profile readable.
  const names = process.env.TILEFOLD_PROFILE ? ['--debug'] : [];
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', ...FLAGS, ...names], {
    writeFile(name, contents) {
      if (name === 'kernel.wasm') binary = contents as Uint8Array;
    },
  });
  const diagnostics = stderr.toString();
  if (error || diagnostics || !binary) throw new Error(`${entry} did not compile cleanly:\n${diagnostics}`);
  const base64 = Buffer.from(binary).toString('base64');
  await writeFile(output, `// Built from ${entry}.\nexport const KERNEL_BASE64: string = '${base64}';\n`);
}
