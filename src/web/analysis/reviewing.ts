// How a game on the board gets its review: from where it was saved, or else from the coach.
import type { Findings } from '../../coach/review/findings.ts';
import { openFindings, saveFindings } from '../../coach/review/saved.ts';
import { parseJson } from '../../format/json.ts';
import { tryToRead } from '../../format/versions.ts';
import type { Game } from '../../game/game.ts';
import type { AskCoach } from '../coach/client.ts';
import type { ReviewProgress } from '../coach/service.ts';
import { Library } from '../games/library.ts';
import type { Session } from '../session/session.ts';
import { readReview, writeReview } from '../storage/reviews.ts';
import { drillsOf } from '../train/drills.ts';

/** The tab keeps its latest, for a game that came by a link. */
const LATEST_REVIEW = 'review';

export interface ReviewRequest {
  readonly session: Session;
  readonly ask: AskCoach;
  readonly game: Game;
  readonly isStored: boolean;
}

/** The last report is the whole review. A stored game's goes toward progress and, if it is the player's, gives drills. */
export async function reviewGame(
  { session, ask, game, isStored }: ReviewRequest,
  signal: AbortSignal,
  onProgress: (progress: ReviewProgress) => void,
): Promise<void> {
  const { store } = session.host;
  const { id, history } = game;
  const usable = async (saved: unknown): Promise<Findings | undefined> => {
    const findings = openFindings(saved, history);
    const { rows, columns } = history;
    return findings?.needsTable && (await ask('hasTable', { rows, columns })) ? undefined : findings;
  };
  const stored = isStored ? await usable(await readReview(store, id)) : undefined;
  const findings =
    stored ??
    (await usable(tryToRead(() => parseJson(store.device.tab.get(LATEST_REVIEW) ?? '')))) ??
    (await ask('review', history, { signal, onProgress }));
  onProgress(findings);

  if (!stored) {
    const saved = saveFindings(findings, history);
    store.device.tab.set(LATEST_REVIEW, JSON.stringify(saved));
    if (isStored) await writeReview(store, id, saved);
  }
  if (!isStored) return;
  const { turningPoints } = findings;
  const isOwn = !game.imported || (game.isCopy && !game.assisted);
  if (isOwn) await drillsOf(session).add(history, turningPoints);
  await Library.of(session).noteReview(
    id,
    turningPoints.flatMap(({ reason }) => reason?.kind ?? []),
  );
}
