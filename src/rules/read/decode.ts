/** The most that one board's text may take. */
export const MAX_BOARD_BYTES = 1024 * 1024;

/** Tells UTF-16 by its byte-order mark or, without one, by the zero half of its first character. */
export function sniffEncoding(start: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Decodes a file as editors save it: Unicode, or the legacy encodings of Korean and Western Windows. */
export function decodeText(bytes: Uint8Array): string {
  for (const encoding of [sniffEncoding(bytes), 'euc-kr']) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // Not this encoding; the last one accepts any bytes.
    }
  }
  return new TextDecoder('latin1').decode(bytes);
}
