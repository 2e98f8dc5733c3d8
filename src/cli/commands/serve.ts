import { once } from 'node:events';
import { type AddressInfo, isIPv6 } from 'node:net';
import { InputError } from '../../base/errors.ts';
import { print } from '../io/output.ts';
import { gameFolder } from '../served-link.ts';
import { createStaticServer } from '../static-server.ts';

interface ServeFlags {
  readonly port: number;
  readonly host: string;
}

export async function runServe({ port, host }: ServeFlags): Promise<void> {
  const server = createStaticServer(gameFolder());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(describeFault(error as NodeJS.ErrnoException, port, host));
  }
  const address = `${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  print(`Tilefold is at http://${address}/ (Ctrl-C stops it)`);
}

function describeFault({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === 'EADDRINUSE')
    return `port ${port} is already in use; choose another with --port, or any free one with --port 0`;
  if (code === 'EACCES') return `port ${port} needs more privileges; choose one above 1023 with --port`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND') return `${host} is not an address of this computer`;
  return `cannot listen on ${host}, port ${port}: ${message}`;
}
