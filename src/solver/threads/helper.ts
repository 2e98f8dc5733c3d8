import { nextTask } from '../../base/next-task.ts';
import { Kernel } from '../kernel.ts';
import { runJob } from './job.ts';
import type { Order, Report } from './protocol.ts';

/** How often a long job reports its progress and listens for a cancel. */
const NODES_BETWEEN_REPORTS = 30_000;

/** The whole life of a helper thread. Returns the handler for its orders. */
export function serveOrders(report: (report: Report) => void): (order: Order) => void {
  const kernel = new Kernel();
  let queue: Exclude<Order, 'cancel'>[] = [];
  let working = false;

  const runFirst = async (): Promise<void> => {
    const order = queue[0]!;
    let nodes = 0;
    const work = runJob(kernel, order.job, (count) => {
      nodes += count;
    });
    while (queue[0] === order) {
      const step = work.next();
      if (step.done) {
        queue.shift();
        report({ ticket: order.ticket, nodes, path: step.value });
      } else if (nodes >= NODES_BETWEEN_REPORTS) {
        report({ ticket: order.ticket, nodes });
        nodes = 0;
        await nextTask();
      }
    }
  };

  report('ready');
  return async (order) => {
    queue = order === 'cancel' ? [] : [...queue, order];
    if (working) return;
    working = true;
    while (queue.length > 0) await runFirst();
    working = false;
  };
}
