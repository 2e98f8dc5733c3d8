import { checksum } from './random.ts';
import { UnreadableError } from './record.ts';

const CHECKSUM_BYTES = 4;

export function wordBytes(word: number): number[] {
  return [word >>> 24, (word >>> 16) & 255, (word >>> 8) & 255, word & 255];
}

export function readWord(bytes: readonly number[]): number {
  return bytes.reduce((word, byte) => word * 256 + byte, 0);
}

/** Bytes as text for a link: a version, the bytes and a checksum, in base64url. */
export function seal(version: number, payload: readonly number[]): string {
  const body = [version, ...payload];
  const text = [...body, ...wordBytes(checksum(body))].map((byte) => String.fromCharCode(byte)).join('');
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
  if (checksum(body) !== readWord(bytes.slice(-CHECKSUM_BYTES))) throw damaged;
  if (body[0]! > version) throw new UnreadableError('newer');
  return body.slice(1);
}
