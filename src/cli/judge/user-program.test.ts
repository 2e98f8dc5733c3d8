import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { judge as english } from '../../languages/en/judge.ts';
import { judge as korean } from '../../languages/ko/judge.ts';
import { peakMegabytes } from './resource-usage.ts';
import { startError } from './submission.ts';
import { UserProgram } from './user-program.ts';
import { Workspace } from './workspace.ts';

vi.mock('./resource-usage.ts', { spy: true });

const onLinux = test.runIf(process.platform === 'linux');
/** These only end a hang. */
const PATIENTLY = { timeout: 120_000 };
const NO_LIMITS = { seconds: 600, megabytes: Number.POSITIVE_INFINITY };
const HANG = 'setInterval(() => {}, 1000)';
const HOLD_200_MB = 'globalThis.held = Buffer.alloc(200 << 20, 1)';

function programOf(command, limits = {}, text = english.setUp) {
  const workspace = new Workspace(text);
  onTestFinished(() => workspace.close());
  const executable = {
    command,
    cwd: workspace.folder,
    startError: (error) => startError(command[0], error, text),
  };
  const program = new UserProgram(executable, { ...NO_LIMITS, ...limits }, workspace);
  return { program, pathOf: (name) => join(workspace.folder, name) };
}

const script = (source, limits) => programOf([process.execPath, '-e', source], limits);
const startingChild = (source, detached = false) =>
  `const child = child_process.spawn(process.execPath, ['-e', '${source}'], { stdio: 'ignore', detached: ${detached} })`;

function isAlive(pid) {
  try {
    // A killed process whose parent has gone may stay listed, as a zombie, until it is collected.
    if (process.platform === 'linux') return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test.each([
  ["console.log(fs.readFileSync('/dev/stdin', 'utf8'))", { ended: 'normally', stdout: '1 2\n' }],
  [
    "fs.writeSync(2, 'x'.repeat(9999) + 'last words'); process.exit(3)",
    { ended: 'crashing', how: 'exit 3', stderr: expect.stringMatching(/^x{2038}last words$/) },
  ],
  ['process.exit(127)', { ended: 'crashing', how: 'exit 127' }],
  ["process.kill(process.pid, 'SIGKILL')", { ended: 'crashing', how: 'SIGKILL' }],
  ["for (;;) fs.writeSync(1, 'y'.repeat(999))", { ended: 'flooding' }],
  ['for (;;) fs.writeSync(2, Buffer.alloc(1 << 16))', { ended: 'crashing', how: 'stderr > 64 MB' }],
])('how %j ends', async (source, run) => {
  expect(await script(source).program.run('1 2')).toMatchObject(run);
});

test.each([
  ['exits', 'process.exit()', 'normally'],
  ['hangs', `process.on('SIGTERM', () => {}); ${HANG}`, 'late'],
  ['hangs with a child in another session', HANG, 'late', process.platform === 'linux'],
])('a program that %s leaves no child behind', async (_name, ending, ended, detached = false) => {
  const notePid = "fs.writeFileSync('new', String(child.pid)); fs.renameSync('new', 'pid')";
  const { program, pathOf } = script(`${startingChild(HANG, detached)}; ${notePid}; ${ending}`);
  const run = program.run('');
  await expect.poll(() => existsSync(pathOf('pid')), PATIENTLY).toBe(true);
  if (ended === 'late') {
    // Its time runs out only once the child is there.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1e9);
    await run.finally(() => clock.mockRestore());
  }
  expect(await run).toMatchObject({ ended });
  await expect.poll(() => isAlive(Number(readFileSync(pathOf('pid'), 'utf8'))), PATIENTLY).toBe(false);
});

onLinux('a command gets a large stack', async () => {
  expect(await programOf(['sh', '-c', 'ulimit -s']).program.run('')).toMatchObject({ stdout: '262144\n' });
});

onLinux("a child's memory is held to the limit", async () => {
  const { program } = script(startingChild(`${HOLD_200_MB}; ${HANG}`), { megabytes: 150 });
  expect(await program.run('')).toEqual({ ended: 'out-of-memory' });
});

onLinux('the peak and the time are those of the hungriest and the slowest run', async () => {
  const waitForLeave = "setInterval(() => fs.existsSync('leave') && process.exit(), 10)";
  const { program, pathOf } = script(`if (fs.readFileSync(0, 'utf8')) { ${HOLD_200_MB}; ${waitForLeave} }`);
  vi.mocked(peakMegabytes).mockClear();
  const hungry = program.run('hungry');
  await expect.poll(() => vi.mocked(peakMegabytes).mock.calls.length, PATIENTLY).toBeGreaterThan(0);
  const start = performance.now();
  // The program holds its memory until a sample has shown it.
  const largestSample = () => Math.max(...vi.mocked(peakMegabytes).mock.results.map(({ value }) => value));
  await expect.poll(largestSample, PATIENTLY).toBeGreaterThan(200);
  const heldSeconds = (performance.now() - start) / 1000;
  writeFileSync(pathOf('leave'), '');
  await hungry;
  await program.run('');
  expect(program.usage.peakMegabytes).toBe(Math.ceil(largestSample()));
  expect(program.usage.peakMegabytes).toBeLessThan(300);
  expect(program.usage.slowestSeconds).toBeGreaterThanOrEqual(heldSeconds);
});

test.each([
  ['./no-such-program', /there is no such program/, /그런 프로그램이 없습니다/],
  [`${process.cwd()}/README.md/`, /there is no such program/, /그런 프로그램이 없습니다/],
  [`${process.cwd()}/README.md`, /not executable/, /실행 파일이 아닙니다/],
  ['README.md', /write \.\/README.md/, /\.\/README.md 처럼/],
  ['python3 main.py', /one pair of quotes/, /따옴표/],
  [`${process.cwd()}/tests/fixtures/solutions/main.c`, /leave out the --/, /--를 빼세요/],
])('the command %j does not start, and is told why', async (name, inEnglish, inKorean) => {
  await expect(programOf([name]).program.run('')).rejects.toThrow(inEnglish);
  await expect(programOf([name], {}, korean.setUp).program.run('')).rejects.toThrow(inKorean);
});
