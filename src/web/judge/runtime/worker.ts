/** The worker inside the sandbox. It can fetch nothing, so it is one script, and the page hands it all else. */
import { javaScriptRuntime } from './javascript.ts';
import type { Job } from './protocol.ts';
import { pythonRuntime } from './python.ts';

function serve(port: MessagePort): void {
  port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
    try {
      let snapshot: Uint8Array | undefined;
      const runtime =
        job.language === 'python'
          ? await pythonRuntime(job, (made) => (snapshot = made))
          : javaScriptRuntime(job);
      if ('compileError' in runtime) return port.postMessage({ ...runtime, snapshot });
      port.onmessage = async ({ data: input }) => port.postMessage(await runtime(input));
      port.postMessage({ snapshot });
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
}

addEventListener('message', ({ ports }) => serve(ports[0]!), { once: true });
