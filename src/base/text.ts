/** Stands in decoded text for bytes that are not UTF-8, such as those of a title in CP949. */
export const REPLACEMENT_CHARACTER = '\ufffd';

const UTF_16_MARK_BYTES = 2;

/** The encoding that a byte-order mark names. Loading a library for this would take longer than most solves. */
function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** The Encoding Standard's "decode": UTF-8, or UTF-16 after its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(markedEncoding(bytes)).decode(bytes);
}

/** Recodes UTF-16, and leaves any other bytes as they are. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  return markedEncoding(bytes)?.startsWith('utf-16') ? new TextEncoder().encode(decodeText(bytes)) : bytes;
}

/** Korean Windows saves as CP949, and names in the code may depend on it as well as comments. */
export function decodeSource(bytes: Uint8Array): string {
  try {
    return new TextDecoder(markedEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    return markedEncoding(bytes) ? decodeText(bytes) : new TextDecoder('euc-kr').decode(bytes);
  }
}

/** `decodeText` for bytes that are still arriving. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = held.length > 0 ? Uint8Array.from([...held, ...chunk]) : chunk;
    if (!decoder && held.length < UTF_16_MARK_BYTES) continue;
    decoder ??= new TextDecoder(markedEncoding(held));
    yield decoder.decode(held, { stream: true });
    held = new Uint8Array();
  }
  yield decoder?.decode() ?? decodeText(held);
}

/** A user's text made fit for a one-line message: short, and with no characters that steer a terminal. */
export function quote(text: string): string {
  const shown = text.length > 32 ? `${text.slice(0, 32)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd')}"`;
}
