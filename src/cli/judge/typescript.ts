import { compileFunction } from 'node:vm';
import type { Transform } from 'sucrase';
import type { Translation } from './toolchain.ts';

const NAMESPACE =
  /^[ \t]*(?:export\s+)?(?:namespace|module)\s+([\p{ID_Continue}$]+)[.\p{ID_Continue}$]*\s*\{/gmu;

/**
 * TypeScript as JavaScript, line for line. Types are not checked. Node 20 cannot do this itself, and later ones
 * refuse an enum, or `import` beside `require`.
 */
export async function toJavaScript(source: string, extension: string): Promise<Translation> {
  const { transform } = await import('sucrase');
  const convert = (...transforms: Transform[]): string =>
    transform(source, { transforms, disableESTransforms: true }).code;
  try {
    const script = convert('typescript', 'imports');
    // Sucrase drops a namespace, which is right only if it holds nothing but types.
    const needed = [...source.matchAll(NAMESPACE)].find(([, name]) =>
      script.split(/[^\p{ID_Continue}$.]+/u).some((word) => word.startsWith(`${name}.`)),
    );
    if (needed) {
      const line = source.slice(0, needed.index).split('\n').length;
      return {
        line,
        message: `the judge cannot run a namespace. Move the code of ${needed[1]} to the top level`,
      };
    }
    return extension !== '.mts' && isScript(script)
      ? { source: script, extension: '.cjs' }
      : { source: convert('typescript'), extension: '.mjs' };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    return { line: loc?.line ?? 1, message: message.replace(/ \(\d+:\d+\)$/, '') };
  }
}

/** Only a module may have `import.meta`, or `await` at the top level. Nothing is run. */
function isScript(code: string): boolean {
  try {
    compileFunction(code);
    return true;
  } catch {
    return false;
  }
}
