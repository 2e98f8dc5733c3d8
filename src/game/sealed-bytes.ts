import { packNumber, Unpacker } from './packing.ts';
import { checksum } from './random.ts';
import { UnreadableError } from './record.ts';

const CHECKSUM_BYTES = 4;

/** Bytes as text for a link: a version, the bytes and a checksum, in base64url. */
export function seal(version: number, payload: readonly number[]): string {
  const body = [version, ...payload];
  const text = [...body, ...packNumber(checksum(body), 4)].map((byte) => String.fromCharCode(byte)).join('');
  return btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The payload of `seal`. Throws an `UnreadableError` for text that was cut short, altered or is newer. */
export function unseal(version: number, code: string): number[] {
  const damaged = new UnreadableError('damaged', 'the link was cut short or altered');
  if (!/^[\w-]{7,}$/.test(code) || code.length % 4 === 1) throw damaged;
  const bytes = Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
  const body = bytes.slice(0, -CHECKSUM_BYTES);
  if (checksum(body) !== new Unpacker(bytes.slice(-CHECKSUM_BYTES)).number(4)) throw damaged;
  if (body[0]! > version) throw new UnreadableError('newer');
  return body.slice(1);
}
