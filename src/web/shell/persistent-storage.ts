// A browser may evict a site's storage, unless it has agreed to keep it.

import type { ScreenTexts } from '../../languages/en/index.ts';
import type { Session } from '../session/session.ts';
import { EXPORTED } from '../storage/device.ts';
import { loadScreenTexts, texts } from '../ui/texts.ts';

const DAY_MS = 86_400_000;
/** Some browsers put the question to the player, who should not meet it, or the offer, more often than this. */
const QUIET_MS = 7 * DAY_MS;
const ASKED = 'persistence-asked';
const OFFERED = 'export-offered';

/** Asks the browser to keep the games. Where it will not, offers an export to a player who returns on a later day. */
export async function requestPersistence(
  session: Session,
  storage: StorageManager | undefined,
): Promise<void> {
  const { store, notices, clock } = session.host;
  const { local } = store.device;
  const since = (name: string): number => clock() - Number(local.get(name) ?? 0);
  const note = (name: string): void => local.set(name, String(clock()));

  if (await storage?.persisted?.()) return;
  const isLaterDay = local.get(ASKED) !== undefined && since(ASKED) > DAY_MS;
  if (since(ASKED) > QUIET_MS) {
    note(ASKED);
    if (await storage?.persist?.().catch(() => false)) return;
  }

  if (!isLaterDay || Math.min(since(OFFERED), since(EXPORTED)) < QUIET_MS) return;
  await loadScreenTexts();
  note(OFFERED);
  const words = (): ScreenTexts['games'] => texts.value.screens!.games;
  const run = async (): Promise<void> => (await import('../games/library.ts')).downloadExport(session);
  notices.show({
    topic: 'export',
    kind: 'lasting',
    text: () => words().mayBeEvicted,
    action: { label: () => words().export, run },
  });
  // The end of a game is no moment for a warning.
  session.frame.subscribe(({ played }) => {
    if (played && session.game.over) notices.dismiss('export');
  });
}
