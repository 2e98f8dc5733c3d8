import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { CERTAIN, decodeLayer, encodeLayer } from './layer.ts';

test('a layer keeps version 2 of its format, and opens no other', () => {
  const layer = {
    keys: Uint32Array.of(0, 300, 2 ** 32 - 1),
    values: Float32Array.of(0, 0.5, 1024),
    chances: Uint32Array.of(0, CERTAIN / 3, CERTAIN),
  };
  const frozen = Buffer.from(
    '372c804754464f44020000000300000001000000000000000000003f0000804400005555ffff00ac02d3fdffff0f',
    'hex',
  );
  expect(Buffer.from(encodeLayer('3x3-score/4', layer))).toEqual(frozen);
  expect(decodeLayer('3x3-score/4', frozen)).toEqual(layer);
  const ofVersion = (version) => {
    const bytes = Buffer.from(frozen.with(8, version));
    bytes.writeUInt32LE(crc32(bytes.subarray(4), crc32('3x3-score/4')));
    return decodeLayer('3x3-score/4', bytes);
  };
  expect([1, 2, 3].map(ofVersion)).toEqual([undefined, layer, undefined]);
});
