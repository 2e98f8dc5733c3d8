import type { Session } from '../session/session.ts';
import { Library } from './library.ts';

/** Hands the player a file with all of their data. */
export async function downloadExport(session: Session): Promise<void> {
  const json = await Library.of(session).export();
  if (json === undefined) return;
  const link = document.createElement('a');
  link.download = `tilefold-${new Date().toISOString().slice(0, 10)}.json`;
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.click();
  // Some browsers fetch the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
