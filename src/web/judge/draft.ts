/** The Judge page's draft. Each tab keeps its own, and a new tab starts from the one that was changed last. */
import * as v from 'valibot';
import { checkShape, parseJson, readJson, writeJson } from '../../format/json.ts';
import { tryToRead, UnreadableError, versioned } from '../../format/versions.ts';
import { DEFAULT_PROBLEM, type ProblemName, problemNamed } from '../../judge/names.ts';
import type { Device, WebStorage } from '../storage/device.ts';
import { LANGUAGE_KEYS, type ProgrammingLanguage } from './programming-languages.ts';

const NAME = 'judge-draft';

/** Far more than any solution, and little enough to leave the games their room in local storage. */
export const MOST_CHARACTERS = 100_000;

export interface Draft {
  readonly problem: ProblemName;
  readonly language: ProgrammingLanguage;
  readonly source: string;
}

export type DraftStorage = Pick<Device, 'local' | 'tab'>;

const EMPTY: Draft = { problem: DEFAULT_PROBLEM, language: 'python', source: '' };

const STORED = v.object({ problem: v.string(), language: v.string(), source: v.string() });

const FORMAT = versioned<Draft, unknown>({
  encode: (draft) => draft,
  decode(stored) {
    const { problem, language, source } = checkShape(STORED, stored);
    // A later release may know more problems and languages, which must not cost the source.
    return {
      problem: problemNamed(problem) ?? EMPTY.problem,
      language: LANGUAGE_KEYS.find((key) => key === language) ?? EMPTY.language,
      source,
    };
  },
});

function read(storage: WebStorage): Draft | UnreadableError | undefined {
  const stored = storage.get(NAME);
  return stored === undefined ? undefined : tryToRead(() => readJson(FORMAT, parseJson(stored)));
}

function write(storage: WebStorage, draft: Draft): boolean {
  const before = read(storage);
  if (before instanceof UnreadableError && before.reason === 'newer') return false;
  const stored = JSON.stringify(writeJson(FORMAT, draft));
  storage.set(NAME, stored);
  return storage.get(NAME) === stored;
}

export function openDraft({ local, tab }: DraftStorage): Draft {
  const draft = [tab, local].map(read).find((found): found is Draft => !!found && !(found instanceof Error));
  if (draft) write(tab, draft);
  return draft ?? EMPTY;
}

/** Returns whether it will outlast a reload. */
export function saveDraft({ local, tab }: DraftStorage, draft: Draft): boolean {
  if (draft.source.length > MOST_CHARACTERS) return false;
  // Choosing a problem in an empty tab must not cost another tab's solution.
  if (draft.source.trim() !== '') write(local, draft);
  return write(tab, draft);
}
