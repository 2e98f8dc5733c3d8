/** The languages that are compiled to a program of the machine's own: C, C++ and Rust. */
import { join } from 'node:path';
import { STACK_BYTES } from './stack.ts';
import { type BuildContext, noAllowance, type Recipe, type Toolchain } from './toolchain.ts';

const GCC_FLAGS = ['-O2', '-DONLINE_JUDGE', '-DBOJ', '-lm'];
const NO_WARNINGS = '-w';
/** GCC 14 and Clang 16 made errors of these. Each ignores those that only the other has. */
const OLD_C_FLAGS = [
  'implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
  'incompatible-function-pointer-types',
  'return-mismatch',
  'return-type',
  'declaration-missing-parameter-type',
].map((warning) => `-Wno-${warning}`);
/** Clang refuses what GCC only warns of, and GCC's other headers used to bring in these two. */
const OLD_CPP_FLAGS = ['-Wno-c++11-narrowing', '-include', 'stdint.h', '-include', 'limits'];

const otherCpp = (year: string): string[] => [`-std=gnu++${year}`, ...OLD_CPP_FLAGS];

/** Judges offer several standards, and a file does not say which it was written for. The usual one comes first. */
const STANDARDS = {
  '.c': ['11', '2x'].map((year) => [`-std=gnu${year}`, ...OLD_C_FLAGS]),
  '.cpp': [['-std=gnu++17'], otherCpp('14'), otherCpp('2b')],
};
/**
 * Each try takes seconds, so these wait for an error that they can mend: a name that a later standard took, such as
 * `move`, something that it dropped, or a compiler too old for C++23.
 */
const RARE_CPP_STANDARDS = ['20', '11', '98'].map(otherCpp);
const CALLS_FOR_RARE_STANDARD = /ambiguous|redeclared|redefinition|conflict|\bgets\b|make_pair|\+\+2b/;

/** On Linux the stack is a limit of the process. Elsewhere the linker sets it. */
const STACK_FLAGS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: `-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`,
  win32: `-Wl,--stack,${STACK_BYTES}`,
};

/** By the value of `__cplusplus` from which they can be used. */
const STANDARD_HEADERS = {
  199711: `cassert cctype cerrno cfloat climits clocale cmath csetjmp csignal cstdarg cstddef cstdio cstdlib cstring
    ctime cwchar cwctype algorithm bitset complex deque exception fstream functional iomanip ios iosfwd iostream
    istream iterator limits list locale map memory new numeric ostream queue set sstream stack stdexcept streambuf
    string typeinfo utility valarray vector`,
  201103: `cfenv cinttypes cstdint array atomic chrono condition_variable forward_list future initializer_list mutex
    random ratio regex system_error thread tuple type_traits typeindex unordered_map unordered_set`,
  201703: 'any charconv optional string_view variant',
  202002: 'bit compare concepts format numbers ranges span',
  202100: 'expected print',
};

const includeIfThere = (name: string): string => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`;

/** Headers that every Linux judge has, and macOS has not. The compiler's own come first. */
const SPARE_HEADERS = {
  'bits/stdc++.h': Object.entries(STANDARD_HEADERS)
    .map(
      ([year, names]) =>
        `#if __cplusplus >= ${year}L\n${names.split(/\s+/).map(includeIfThere).join('')}#endif\n`,
    )
    .join(''),
  'malloc.h': '#include <stdlib.h>\n',
};

const CPP_HEADER = /^\s*#\s*include\s*(?:<\w+>|[<"]bits\/stdc\+\+\.h[>"])/m;

const askingVersion = (...names: string[]): string[][] => names.map((name) => [name, '--version']);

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

function gccRecipe(context: BuildContext, extension: '.c' | '.cpp', ...libraries: string[]): Recipe {
  const { folder, platform } = context;
  const headers = join(folder, 'include');
  const flags = [
    [...GCC_FLAGS, NO_WARNINGS, ...libraries, '-idirafter', headers],
    STACK_FLAGS[platform] ?? [],
    // MinGW's libraries may not be on the PATH.
    platform === 'win32' ? '-static' : [],
  ].flat();
  const recipeFor = (standards: readonly string[][]): Recipe =>
    nativeRecipe(
      context,
      extension,
      standards.map((standard) => [...standard, ...flags]),
    );
  return {
    ...recipeFor(STANDARDS[extension]),
    ...(extension === '.cpp' && {
      lastResorts: { after: CALLS_FOR_RARE_STANDARD, compile: recipeFor(RARE_CPP_STANDARDS).compile },
    }),
    otherFiles: Object.fromEntries(
      Object.entries(SPARE_HEADERS).map(([name, text]) => [join(headers, name), text]),
    ),
    withWarnings: (command) => [...command.filter((word) => word !== NO_WARNINGS), '-fsyntax-only', '-Wmain'],
    // Habits are known by the compiler's English words.
    env: { LANGUAGE: 'en' },
  };
}

export const c: Toolchain = {
  language: 'C',
  extensions: ['.c'],
  allowance: noAllowance,
  probes: () => askingVersion('gcc', 'clang', 'cc'),
  install: GCC_INSTALL,
  emptyProgram: '#include <stdio.h>\nint main(void) { return 0; }\n',
  // A judge asks for the language and never sees the file's name, so people keep C++ in such files too.
  recipe: (context) =>
    CPP_HEADER.test(context.source) ? gccRecipe(context, '.cpp', '-lstdc++') : gccRecipe(context, '.c'),
};

export const cpp: Toolchain = {
  language: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  allowance: noAllowance,
  probes: () => askingVersion('g++', 'clang++', 'c++'),
  install: GCC_INSTALL,
  emptyProgram: '#include <cstdio>\nint main() {}\n',
  recipe: (context) => gccRecipe(context, '.cpp'),
};

const RUST_FLAGS = ['-O', '-A', 'warnings', '--cfg', 'ONLINE_JUDGE'];

export const rust: Toolchain = {
  language: 'Rust',
  extensions: ['.rs'],
  allowance: noAllowance,
  probes: () => askingVersion('rustc'),
  install: { linux: 'https://rustup.rs', darwin: 'https://rustup.rs', win32: 'https://rustup.rs' },
  emptyProgram: 'fn main() {}\n',
  recipe(context) {
    const { platform } = context;
    // Microsoft's linker is tried first, since it would ignore MinGW's flag.
    const stackFlags = [...(platform === 'win32' ? [`/STACK:${STACK_BYTES}`] : []), STACK_FLAGS[platform]];
    const flagSets = ['2021', '2015'].flatMap((edition) =>
      stackFlags.map((flag) => [
        '--edition',
        edition,
        ...RUST_FLAGS,
        ...(flag ? [`-Clink-arg=${flag}`] : []),
      ]),
    );
    return { ...nativeRecipe(context, '.rs', flagSets), env: { RUST_MIN_STACK: String(STACK_BYTES) } };
  },
};
