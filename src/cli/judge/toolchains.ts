/** The languages that the judge builds. Those that are compiled have files of their own. */
import { extname, join } from 'node:path';
import { java } from './java.ts';
import { c, cpp, rust } from './native.ts';
import { STACK_MEGABYTES, systemStackKilobytes } from './stack.ts';
import type { Toolchain } from './toolchain.ts';
import { toJavaScript } from './typescript.ts';

// To compile a language that runs from its source is to check its syntax, as BOJ does.

/** BOJ also accepts the relative forms. */
const STDIN_PATH = /(['"`])(?:\.?\/)?dev\/stdin\1/g;
const ENCODING_DECLARATION = /^((?:.*\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+/;
/** The module py_compile would report a wrong indent with neither the file's path nor the line's text. */
const CHECK_SYNTAX =
  "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/**
 * Outside Linux, Python's own stack is small and fixed, but a thread's is not. Windows allows less than 256 MB. The
 * recursion limit stays the program's to raise, as on real judges.
 */
const RUN_ON_THREAD = `
import sys, threading
del sys.argv[0]
sys.setrecursionlimit(sys.getrecursionlimit() + 5)
failures = []
def run():
    try:
        exec(compile(open(sys.argv[0], 'rb').read(), sys.argv[0], 'exec'), {'__name__': '__main__', '__file__': sys.argv[0]})
    except BaseException as failure:
        failures.append(failure)
threading.stack_size(${STACK_MEGABYTES - 1} << 20)
thread = threading.Thread(target=run)
thread.start()
thread.join()
if failures:
    raise failures[0]
`;

/** Windows has no such file, but both languages can open standard input by its number. */
function withWorkingStdin(source: string, platform: NodeJS.Platform): string {
  return source.replace(STDIN_PATH, platform === 'win32' ? '0' : '$1/dev/stdin$1');
}

const python: Toolchain = {
  language: 'Python 3',
  extensions: ['.py'],
  allowance: ({ seconds, megabytes }) => ({ seconds: 3 * seconds + 2, megabytes: 2 * megabytes + 32 }),
  interpreters: /^(?:py|python[\d.]*|pypy[\d.]*)$/,
  probes: (platform) =>
    [...(platform === 'win32' ? [['py', '-3']] : []), ['python3'], ['python'], ['pypy3']].map((command) => [
      ...command,
      '-c',
      // Python 2 has no buffer, and so fails.
      "import sys; sys.stdout.buffer.write(('executable = ' + sys.executable).encode())",
    ]),
  // A launcher such as pyenv's can take longer than the program itself.
  locate: (output) => /executable = (.+)/.exec(output)?.[1],
  install: {
    linux: 'sudo apt install python3',
    darwin: 'brew install python',
    win32: 'winget install Python.Python.3.13',
  },
  emptyProgram: '',
  recipe({ source, tool, folder, platform }) {
    const path = join(folder, 'Main.py');
    const onThread = join(folder, 'on_thread.py');
    const interpreter = [tool, '-X', 'utf8', '-W', 'ignore'];
    return {
      copy: { path, text: withWorkingStdin(source, platform).replace(ENCODING_DECLARATION, '$1utf-8') },
      compile: [[...interpreter, '-c', CHECK_SYNTAX, path]],
      otherFiles: { [onThread]: RUN_ON_THREAD },
      run: [...interpreter, ...(platform === 'linux' ? [] : [onThread]), path],
    };
  },
};

/** The rest of the stack is for Node's own code, so that an overflow is a RangeError and not a signal. */
const SCRIPT_SHARE = 7 / 8;

const javascript: Toolchain = {
  language: 'JavaScript',
  extensions: ['.js', '.cjs', '.mjs'],
  allowance: ({ seconds, megabytes }) => ({ seconds: 3 * seconds + 2, megabytes: 2 * megabytes }),
  interpreters: /^node(?:js)?$/,
  probes: () => [[process.execPath, '--version']],
  install: { linux: 'https://nodejs.org', darwin: 'https://nodejs.org', win32: 'https://nodejs.org' },
  emptyProgram: '',
  recipe({ source, extension, tool, folder, platform }) {
    const path = join(folder, `Main${extension}`);
    // Many solutions tell the judge by its platform, and read input.txt anywhere else.
    const asOnLinux =
      platform === 'linux' ? source : source.replace(/(?<![\w$.])process\.platform\b/g, "'linux'");
    return {
      copy: { path, text: withWorkingStdin(asOnLinux, platform) },
      // Or else one in a folder above could decide whether the file is a module.
      otherFiles: { [join(folder, 'package.json')]: '{}' },
      compile: [[tool, '--check', path]],
      run: [tool, `--stack-size=${Math.floor(SCRIPT_SHARE * systemStackKilobytes())}`, path],
    };
  },
};

const typescript: Toolchain = {
  ...javascript,
  language: 'TypeScript',
  extensions: ['.ts', '.cts', '.mts'],
  interpreters: /^(?:ts-node|tsx|deno|bun)$/,
  translate: toJavaScript,
};

export const TOOLCHAINS: readonly Toolchain[] = [python, c, cpp, java, javascript, typescript, rust];

/** The usual one of each language. */
export const SOURCE_EXTENSIONS: readonly string[] = TOOLCHAINS.map(({ extensions }) => extensions[0]!);

export function toolchainOf(file: string): Toolchain | undefined {
  return TOOLCHAINS.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
}
