import { statSync } from 'node:fs';
import { InputError } from '../../base/errors.ts';
import { counted, english } from '../../base/numbers.ts';
import type { Archive } from '../../game/archive.ts';
import { mergeBests } from '../../game/bests.ts';
import { Game } from '../../game/game.ts';
import { type GameFault, MAX_NESTING } from '../../game/game-file.ts';
import { type Arrival, GameImport, type GameStore } from '../../game/importing.ts';
import { outlineOf } from '../../game/outline.ts';
import type { GameRecord } from '../../game/record.ts';
import { ExitStatus, raiseExitStatus } from '../exit-status.ts';
import { writeExport } from '../export-file.ts';
import { gameTime } from '../figures.ts';
import { describeFileFault, isFile, keepHeapSmall } from '../io/input.ts';
import { print, warn } from '../io/output.ts';
import { describeFault, loadGameFile, type NamedGameFile, type ReadFlags } from '../read-game.ts';
import { withGameStore } from '../terminal/import-folder.ts';
import { stateFolder } from '../terminal/state-folder.ts';

interface ImportFlags extends ReadFlags {
  readonly out?: string;
  readonly own?: boolean;
}

/** Gives undefined for a file that it has refused. */
type Source = () => Promise<NamedGameFile | undefined>;

/** What an export holds beside its games. */
type Extras = Omit<Archive, 'games'>;

export async function runImport(paths: readonly string[], flags: ImportFlags): Promise<void> {
  keepHeapSmall();
  const sources = await openSources(paths, flags);
  if (flags.out === undefined) await importToTerminal(sources);
  else await importToFile(sources, flags.out);
}

/** A file is read when its turn comes. A pipe is read now, since it may keep us waiting, and no lock should wait on it. */
async function openSources(paths: readonly string[], flags: ImportFlags): Promise<Source[]> {
  const sources: Source[] = [];
  for (const path of paths) {
    const load = (): Promise<NamedGameFile | Error> => loadGameFile(path, flags).catch((error) => error);
    const early = isOnDisk(path) ? undefined : await load();
    sources.push(async () => {
      const file = early ?? (await load());
      if (file instanceof InputError) return refuse(file.message);
      if (file instanceof Error) throw file;
      return flags.own ? markedOwn(file) : file;
    });
  }
  return sources;
}

function isOnDisk(path: string): boolean {
  try {
    return isFile(path) && statSync(path).isFile();
  } catch {
    return false;
  }
}

function markedOwn(file: NamedGameFile): NamedGameFile {
  const open = (place: number): Game | GameFault => {
    const game = file.open(place);
    if (game instanceof Game) game.markOwn(true);
    return game;
  };
  return { ...file, open };
}

async function importToTerminal(sources: readonly Source[]): Promise<void> {
  const folder = stateFolder();
  const leaveOut = (name: string, { puzzles, drills, runs }: Extras): undefined => {
    if (puzzles?.length || drills?.length || runs?.length)
      warn(`${name} also has puzzles, drills or training runs, which only the browser imports`);
  };
  const lines = await withGameStore(folder, (store) => importFiles(store, sources, leaveOut)).catch(
    (error) => {
      throw new Error(`the games cannot be saved in ${folder}: ${describeFileFault(error)}`);
    },
  );
  if (lines.length > 0)
    print([...lines, '"tilefold games" lists the games, to review or play on.'].join('\n'));
}

async function importToFile(sources: readonly Source[], out: string): Promise<void> {
  const records = new Map<string, GameRecord>();
  const found: Extras[] = [];
  const lines = await importFiles(gameStoreOver(records), sources, (_name, { games: _, ...extras }) => {
    found.push(extras);
    return describeExtras(extras);
  });
  if (lines.length === 0) return;
  writeExport(out, { games: records.values(), ...joinExtras(found) });
  if (isFile(out)) print([...lines, `Wrote ${counted(records.size, 'game')} to ${out}.`].join('\n'));
}

/** Two versions of an attempt, a drill or a run both go in, and the browser merges them. */
function joinExtras(found: readonly Extras[]): Extras {
  const join = (field: 'puzzles' | 'drills' | 'runs' | 'unreadable'): unknown[] | undefined => {
    const entries = found.flatMap((extras) => extras[field] ?? []);
    const distinct = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
    return found.some((extras) => extras[field]) ? [...distinct.values()] : undefined;
  };
  return {
    bests: found.map(({ bests }) => bests).reduce(mergeBests, {}),
    puzzles: join('puzzles'),
    drills: join('drills'),
    runs: join('runs'),
    unreadable: join('unreadable') ?? [],
  };
}

function describeExtras({
  bests,
  puzzles = [],
  drills = [],
  runs = [],
  unreadable,
}: Extras): string | undefined {
  const counts = {
    'best score': Object.keys(bests).length,
    puzzle: puzzles.length,
    drill: drills.length,
    'training run': runs.length,
    'unreadable item': unreadable.length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return parts.length > 0 ? `kept ${parts.join(', ')}` : undefined;
}

/** Records in memory, by id. */
function gameStoreOver(records: Map<string, GameRecord>): GameStore {
  const put = async (game: Game): Promise<boolean> => {
    records.set(game.id, game.toRecord());
    return true;
  };
  return {
    outlines: async () => new Map([...records].map(([id, record]) => [id, outlineOf(record)])),
    read: async (id) => ({ record: records.get(id)!, replace: put }),
    add: async (game) => ({ key: game.id, isAdded: !records.has(game.id) && (await put(game)) }),
  };
}

/**
 * Gives a line for each file that brought anything. A bad file or game is reported, and does not cost the others.
 * `takeExtras` says what it took from an export, if anything.
 */
async function importFiles(
  store: GameStore,
  sources: readonly Source[],
  takeExtras: (name: string, archive: Archive) => string | undefined,
): Promise<string[]> {
  const games = new GameImport(store);
  const lines: string[] = [];
  for (const source of sources) {
    const file = await source();
    if (!file) continue;
    const { name, archive, tooDeep } = file;
    const extras = archive && takeExtras(name, archive);
    const { arrivals, refused, last } = await games.addFile(file);
    for (const { place, fault } of refused) refuse(describeFault(file, place, fault));
    if (tooDeep > 0)
      refuse(`${name}: left out ${counted(tooDeep, 'item')} nested more than ${MAX_NESTING} levels deep`);
    const taken = [last && describeArrivals(arrivals, last), extras].filter(Boolean);
    if (taken.length > 0) lines.push(`${name}: ${taken.join('; ')}`);
    else if (refused.length === 0) refuse(`${name} has no game with moves`);
  }
  return lines;
}

function refuse(message: string): undefined {
  warn(message);
  raiseExitStatus(ExitStatus.badInput);
}

function describeArrivals(arrivals: readonly Arrival[], last: Game): string {
  const added = arrivals.filter(({ isNew }) => isNew).length;
  const known = arrivals.length - added;
  if (arrivals.length > 1) return `added ${counted(added, 'game')}${known ? `; ${known} already there` : ''}`;
  const { setup, score, position } = last;
  const time = gameTime(last);
  const game = `${setup.rows}×${setup.columns}, score ${english.whole(score)} in ${counted(position, 'move')}${time ? ` and ${time}` : ''}`;
  return `${added ? 'added' : 'already there'} (${game})`;
}
