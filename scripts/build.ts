import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { build as buildGame } from 'vite';
import { buildCli } from './build-cli.ts';
import { buildKernel } from './build-kernel.ts';

await rm('dist', { recursive: true, force: true });
await buildKernel('kernel/solver/index.ts', 'src/solver/binary.generated.ts');
for (const project of ['src/node', 'src']) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project], { stdio: 'inherit' });
}
await buildCli();
await buildGame({ logLevel: 'warn' });
