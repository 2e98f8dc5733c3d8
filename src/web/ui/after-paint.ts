/** A hidden page has no frames. */
const TIMEOUT_MS = 200;

let next: Promise<void> | undefined;

/** Resolves once the next frame is out, to keep work that nobody sees from delaying it. */
export function afterPaint(): Promise<void> {
  next ??= new Promise((resolve) => {
    const frame = requestAnimationFrame(release);
    const timer = setTimeout(release, TIMEOUT_MS);
    function release(): void {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      next = undefined;
      setTimeout(resolve);
    }
  });
  return next;
}
