import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { networkUrls } from '../src/coach/networks.ts';

/** Ships each weights file as it is, for Node, and as a module, for bundles. */
export async function buildNetworks(): Promise<void> {
  await mkdir('dist/coach/networks', { recursive: true });
  for (const [name, file] of Object.entries(networkUrls())) {
    await copyFile(file, `dist/coach/networks/${name}.bin`);
    await writeFile(
      `src/coach/networks/${name}.generated.ts`,
      `// Built from ${name}.bin.\nexport const WEIGHTS_BASE64: string = '${await readFile(file, 'base64')}';\n`,
    );
  }
}
