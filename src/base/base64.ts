// Not `@exodus/bytes`: every solve and every link starts here, and loading its base64 takes 5 ms and 3 KB.

/** A plain loop: the kernels pass through here at every start, and `Uint8Array.from` is many times slower. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: readonly number[]): string {
  return btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
}
