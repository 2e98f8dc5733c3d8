/** Python, by Pyodide. Starting it is slow, so one interpreter serves every input. */
import type { PyodideAPI } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import type { Run } from '../../../judge/trial.ts';
import harness from './harness.py?raw';
import { KEPT_CHARACTERS, Output } from './output.ts';
import { type CompileError, FILE_NAMES, type PythonFiles, type PythonJob, type Runtime } from './protocol.ts';

const WASM_PAGE_BYTES = 65_536;

/** The class in harness.py. */
interface Solution {
  compile(): string | undefined;
  run(input: string): string | undefined;
}

export async function pythonRuntime(
  { source, files, megabytes, snapshot }: PythonJob,
  onSnapshot: (snapshot: Uint8Array) => void,
): Promise<Runtime | CompileError> {
  limitMemory(megabytes);
  const pyodide = await startPyodide(files, snapshot);
  if (!snapshot) onSnapshot(pyodide.makeMemorySnapshot());
  const decoder = new TextDecoder();
  let output = new Output();
  let stderr = '';
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      output.write(decoder.decode(bytes, { stream: true }));
      // A full disk, which ends the program and keeps the interpreter.
      if (output.floods) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.ENOSPC!);
      return bytes.length;
    },
  });
  pyodide.setStderr({
    write(bytes: Uint8Array) {
      stderr = (stderr + decoder.decode(bytes)).slice(-KEPT_CHARACTERS);
      return bytes.length;
    },
  });
  const solution: Solution = pyodide.runPython(harness)(FILE_NAMES.python, source);
  const compileError = solution.compile();
  if (compileError) return { compileError };

  return (input) => {
    output = new Output();
    stderr = '';
    let how: string | undefined;
    let isSpent = false;
    try {
      how = solution.run(input);
    } catch (error) {
      // The browser's own stack has run out, or the program has broken the interpreter.
      how = /stack|recursion/i.test(String(error)) ? 'RecursionError' : 'fatal error';
      // Pyodide prints the frames as it dies, the innermost first.
      const [frame = ''] = / {2}File "Main\.py", line .*\n/.exec(output.text) ?? [];
      stderr = `${frame}${error}`;
      output = new Output();
      isSpent = true;
    }
    if (how === 'MemoryError') return { run: { ended: 'out-of-memory' }, isSpent: true };
    const run: Run = how && !output.floods ? { ended: 'crashing', how, stderr } : output.toRun();
    return { run, isSpent };
  };
}

/** Python then raises a MemoryError, long before the device runs short. */
function limitMemory(megabytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > megabytes * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function startPyodide(files: PythonFiles, snapshot: Uint8Array | undefined): Promise<PyodideAPI> {
  const importBytes = (bytes: ArrayBuffer) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' })));
  Object.assign(globalThis, {
    // Pyodide refuses a worker that has this, though it only needs `import()`. Chromium starts no module worker here.
    importScripts: undefined,
    // It takes these two files only by address.
    fetch: async (address: URL) =>
      String(address).endsWith('.wasm')
        ? new Response(files.wasm, { headers: { 'Content-Type': 'application/wasm' } })
        : new Response(files.library),
  });
  const [loader, glue] = await Promise.all([importBytes(files.loader), importBytes(files.glue)]);
  return loader.loadPyodide({
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    indexURL: 'file:///',
    createPyodideModule: glue.default,
    lockFileContents: { info, packages: {} },
    // The same program then gets the same verdict.
    env: { PYTHONHASHSEED: '0' },
  });
}
