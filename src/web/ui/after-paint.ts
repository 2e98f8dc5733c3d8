/** Resolves once the next frame is out, to keep work that nobody sees from delaying it. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden page has no frames.
    setTimeout(resolve, 50);
  });
}
