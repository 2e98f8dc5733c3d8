const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };

/** Lets the event loop take a turn, without the millisecond or more that a timer would wait. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (setImmediate) {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
