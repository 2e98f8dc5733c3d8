import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Toolchain } from './toolchain.ts';

/** Without its performance data, the JVM writes nothing outside the workspace. */
const JVM_FLAGS = ['-XX:-UsePerfData', '-Dfile.encoding=UTF-8', '-Dstderr.encoding=UTF-8'];
const COMPILER_JVM_FLAGS = [...JVM_FLAGS, '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'].map(
  (flag) => `-J${flag}`,
);
/** A longer stack trace would push the exception's name out of the report. */
const RUN_FLAGS = ['-Xss64m', '-DONLINE_JUDGE=1', '-DBOJ=1', '-XX:MaxJavaStackTraceDepth=12'];

export const java: Toolchain = {
  language: 'Java',
  extensions: ['.java'],
  allowance: ({ seconds, megabytes }) => ({ seconds: 2 * seconds + 1, megabytes: 2 * megabytes + 16 }),
  interpreters: /^java$/,
  probes() {
    const { JAVA_HOME } = process.env;
    return ['javac', ...(JAVA_HOME ? [join(JAVA_HOME, 'bin', 'javac')] : [])].map((javac) => [
      javac,
      ...COMPILER_JVM_FLAGS,
      '-J-XshowSettings:properties',
      '-version',
    ]);
  },
  // The `java` on the PATH may be older than the compiler, so both come from the compiler's JDK.
  locate(output) {
    // Up to Java 8, the home is a folder within the JDK.
    const home = /java\.home = (.+?)(?:[\\/]jre)?\r?$/m.exec(output)?.[1];
    return home && existsSync(join(home, 'bin')) ? join(home, 'bin', 'javac') : undefined;
  },
  install: {
    linux: 'sudo apt install default-jdk',
    darwin: 'brew install --cask temurin',
    win32: 'winget install EclipseAdoptium.Temurin.21.JDK',
  },
  emptyProgram: 'class Main {}\n',
  outOfMemory: /java\.lang\.OutOfMemoryError: Java heap space/,
  recipe({ source, tool, folder, limits, platform }) {
    const { fileName, mainClass } = outlineJava(source);
    const path = join(folder, `${fileName}.java`);
    // BOJ's serial collector starts more slowly. A small young generation keeps garbage from counting.
    const heap = [`-Xmx${limits.megabytes}m`, `-Xmn${Math.ceil(limits.megabytes / 8)}m`];
    return {
      copy: { path, text: source },
      compile: [
        [tool, ...COMPILER_JVM_FLAGS, '-encoding', 'UTF-8', '-nowarn', '-cp', folder, '-d', folder, path],
      ],
      run: [join(dirname(tool), 'java'), ...JVM_FLAGS, ...RUN_FLAGS, ...heap, '-cp', folder, mainClass],
      // The locale decides whether a class with a Korean name can be a file.
      ...(platform === 'linux' && { env: { LC_ALL: 'C.UTF-8' } }),
    };
  },
};

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const TOKEN = /[\p{ID_Continue}$]+|\S/gu;
const TYPE_KEYWORDS = ['class', 'interface', 'enum', 'record'];

interface JavaOutline {
  /** What the file must be called, without its extension. */
  readonly fileName: string;
  /** The class to run, by its binary name. */
  readonly mainClass: string;
}

/** Finds the two names that the JDK must be told. A file that makes no sense is left for the compiler to explain. */
export function outlineJava(source: string): JavaOutline {
  const code = source.replace(COMMENT_OR_LITERAL, ' ');
  const tokens = code.match(TOKEN) ?? [];
  const mainClasses: string[] = [];
  let publicType: string | undefined;
  /** For each open brace, the type whose body it opens, if any. */
  const scopes: (string | undefined)[] = [];
  let hasSeenPublic = false;
  let declared: string | undefined;

  for (const [index, token] of tokens.entries()) {
    const [previous, next = ''] = [tokens[index - 1], tokens[index + 1]];
    if (TYPE_KEYWORDS.includes(token) && previous !== '.' && /^[\p{ID_Start}$_]/u.test(next)) {
      declared = next;
      if (hasSeenPublic) publicType ??= next;
    } else if (token === 'public') {
      if (scopes.length === 0) hasSeenPublic = true;
    } else if (token === 'main' && previous === 'void' && scopes.length > 0 && scopes.every(Boolean)) {
      mainClasses.push(scopes.join('$'));
    } else if ('{};'.includes(token)) {
      if (token === '{') scopes.push(declared);
      if (token === '}') scopes.pop();
      declared = undefined;
    }
  }

  const fileName = publicType ?? 'Main';
  const mainClass =
    ['Main', fileName].find((name) => mainClasses.includes(name)) ?? mainClasses[0] ?? fileName;
  const packageName = /^\s*package\s([^;]+);/m.exec(code)?.[1]?.replace(/\s/g, '');
  return { fileName, mainClass: packageName ? `${packageName}.${mainClass}` : mainClass };
}
