import { onTestFinished } from 'vitest';
import { serve } from '../src/web/engine/connect.ts';

/** Stands in for a worker: the same messages, on this thread. With no service, it never answers. */
export function workerOf(service) {
  const { port1, port2 } = new MessageChannel();
  if (service) serve(service, port2);
  const terminate = () => port1.close();
  onTestFinished(terminate);
  return Object.assign(port1, { terminate });
}
