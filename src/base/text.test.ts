import { expect, test } from 'vitest';
import { decodeStream, decodeText } from './text.ts';

const TEXT = '예제 😀\n2 4';

test.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`), TEXT],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), TEXT],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(), TEXT],
  ['Latin-1', Buffer.from('2\xa04', 'latin1'), '2\ufffd4'],
  ['one byte', Buffer.from('2'), '2'],
])('%s decodes alike, whole or a byte at a time', async (_name, bytes, text) => {
  async function* trickle() {
    for (const byte of bytes) yield Uint8Array.of(byte);
  }
  let streamed = '';
  for await (const piece of decodeStream(trickle())) streamed += piece;
  expect([decodeText(bytes), streamed]).toEqual([text, text]);
});
