import { fromBase64 } from './base64.ts';

const PAGE_BYTES = 2 ** 16;

export function compileWebAssembly(base64: string): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined')
    throw new Error('WebAssembly is turned off here, as it is by --jitless or a lockdown mode');
  return new WebAssembly.Module(fromBase64(base64));
}

/** Gives the exports of a new instance. The engine's own error would blame memory, of which there is plenty. */
export function instantiate<Exports>(module: WebAssembly.Module, imports: WebAssembly.Imports = {}): Exports {
  try {
    return new WebAssembly.Instance(module, imports).exports as Exports;
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new RangeError(
      'WebAssembly could not reserve its address space, about 10 GB that stay mostly unused; ' +
        'raise any limit on virtual memory ("ulimit -v"), or set NODE_OPTIONS=--disable-wasm-trap-handler',
      { cause },
    );
  }
}

/** Adds room for so many bytes past a kernel's static data, whose end may fall anywhere in a page. */
export function makeRoom(memory: WebAssembly.Memory, bytes: number): void {
  memory.grow(Math.ceil(bytes / PAGE_BYTES) + 1);
}
