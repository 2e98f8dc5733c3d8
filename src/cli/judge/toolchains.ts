/** The languages that the judge builds. Java, which needs more, has a file of its own. */
import { extname, join } from 'node:path';
import { java } from './java.ts';
import { type BuildContext, noAllowance, type Recipe, type Toolchain } from './toolchain.ts';

const GCC_FLAGS = ['-O2', '-w', '-DONLINE_JUDGE', '-DBOJ', '-lm'];
/** MinGW's libraries may not be on the PATH, and its stack is an eighth of Linux's. */
const MINGW_FLAGS = ['-static', '-Wl,--stack,67108864'];

/** BOJ offers both, and a file does not say which it was written for. */
const CPP_STANDARDS = ['gnu++17', 'gnu++20'];
const CPP_HEADER = /^\s*#\s*include\s*<(?:\w+|bits\/stdc\+\+\.h)>/m;

const GCC_INSTALL = {
  linux: 'sudo apt install g++',
  darwin: 'xcode-select --install',
  win32: 'winget install BrechtSanders.WinLibs.POSIX.UCRT',
};

function nativeRecipe(context: BuildContext, extension: string, flagSets: readonly string[][]): Recipe {
  const { source, tool, folder, platform } = context;
  const path = join(folder, `Main${extension}`);
  const executable = join(folder, platform === 'win32' ? 'Main.exe' : 'Main');
  return {
    copy: { path, text: source },
    compile: flagSets.map((flags) => [tool, path, '-o', executable, ...flags]),
    run: [executable],
  };
}

function gccRecipe(
  context: BuildContext,
  extension: string,
  standards: readonly string[],
  ...libraries: string[]
): Recipe {
  const flags = [...GCC_FLAGS, ...libraries, ...(context.platform === 'win32' ? MINGW_FLAGS : [])];
  return nativeRecipe(
    context,
    extension,
    standards.map((standard) => [`-std=${standard}`, ...flags]),
  );
}

const askingVersion = (...names: string[]): string[][] => names.map((name) => [name, '--version']);

const c: Toolchain = {
  language: 'C',
  extensions: ['.c'],
  allowance: noAllowance,
  probes: () => askingVersion('gcc', 'clang', 'cc'),
  install: GCC_INSTALL,
  emptyProgram: '#include <stdio.h>\nint main(void) { return 0; }\n',
  // A judge asks for the language and never sees the file's name, so people keep C++ in such files too.
  recipe: (context) =>
    CPP_HEADER.test(context.source)
      ? gccRecipe(context, '.cpp', CPP_STANDARDS, '-lstdc++')
      : gccRecipe(context, '.c', ['gnu11']),
};

const cpp: Toolchain = {
  language: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  allowance: noAllowance,
  probes: () => askingVersion('g++', 'clang++', 'c++'),
  install: GCC_INSTALL,
  emptyProgram: '#include <cstdio>\nint main() {}\n',
  recipe: (context) => gccRecipe(context, '.cpp', CPP_STANDARDS),
};

const rust: Toolchain = {
  language: 'Rust',
  extensions: ['.rs'],
  allowance: noAllowance,
  probes: () => askingVersion('rustc'),
  install: { linux: 'https://rustup.rs', darwin: 'https://rustup.rs', win32: 'https://rustup.rs' },
  emptyProgram: 'fn main() {}\n',
  recipe: (context) =>
    nativeRecipe(
      context,
      '.rs',
      ['2021', '2015'].map((edition) => [
        '--edition',
        edition,
        '-O',
        '-A',
        'warnings',
        '--cfg',
        'ONLINE_JUDGE',
      ]),
    ),
};

// To compile a language that runs from its source is to check its syntax, as BOJ does.

/** BOJ also accepts the relative forms. */
const STDIN_PATH = /(['"`])(?:\.?\/)?dev\/stdin\1/g;
const ENCODING_DECLARATION = /^((?:.*\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+/;
/** The module py_compile would report a wrong indent with neither the file's path nor the line's text. */
const CHECK_SYNTAX =
  "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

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
    const interpreter = [tool, '-X', 'utf8', '-W', 'ignore'];
    return {
      copy: { path, text: withWorkingStdin(source, platform).replace(ENCODING_DECLARATION, '$1utf-8') },
      compile: [[...interpreter, '-c', CHECK_SYNTAX, path]],
      run: [...interpreter, path],
    };
  },
};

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
      run: [tool, path],
    };
  },
};

export const TOOLCHAINS: readonly Toolchain[] = [python, c, cpp, java, javascript, rust];

/** The usual one of each language. */
export const SOURCE_EXTENSIONS: readonly string[] = TOOLCHAINS.map(({ extensions }) => extensions[0]!);

export function toolchainOf(file: string): Toolchain | undefined {
  return TOOLCHAINS.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
}
