/** A database that is slow to answer must not leave the screen blank. */
const PATIENCE_MS = 3000;

/** Gives a function that starts `read`, and waits for it only so long. A reading that is late still finishes. */
export function patientReading(read: () => Promise<void>): () => Promise<void> {
  // It runs from the first reading that is still unanswered, so that the player waits only once.
  let patience: Promise<void> | undefined;
  return () => {
    patience ??= new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const reading = read().then(() => {
      patience = undefined;
    });
    return Promise.race([reading, patience]);
  };
}
