// Writes each kernel as a TypeScript module. With the bytes in the code, the library needs no file loader
// and no bundler setting, in Node or in a browser.
import { writeFile } from 'node:fs/promises';
import { compileKernel } from './compile-kernel.ts';

const FOLDER_OF_ENTRY = {
  'kernel/solver/index.ts': 'src/solver',
  'kernel/odds/index.ts': 'src/odds',
  'kernel/coach/index.ts': 'src/coach',
  'kernel/coach/play-outs.ts': 'src/coach/review',
  'testbed/kernel/players.ts': 'testbed',
};

for (const [entry, folder] of Object.entries(FOLDER_OF_ENTRY)) {
  const base64 = Buffer.from(await compileKernel(entry)).toString('base64');
  await writeFile(
    `${folder}/binary.generated.ts`,
    `// Built from ${entry}.\nexport const KERNEL_BASE64: string = '${base64}';\n`,
  );
}
