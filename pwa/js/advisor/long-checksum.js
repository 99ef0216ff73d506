// CRC-32 eight bytes at a time: a byte at a time, a lexicon's would be a fifth of the first clue.

import { TABLE } from "../game/checksum.js";

// Part n says what a byte does to the sum once n more bytes have followed it.
const PARTS = new Int32Array(8 * 256);
PARTS.set(TABLE);
for (let i = 256; i < PARTS.length; i++) {
  PARTS[i] = (PARTS[i - 256] >>> 8) ^ TABLE[PARTS[i - 256] & 255];
}
// Short calls let the engine optimise the loop after the first few.
const STRIDE = 2 ** 14;

/** @param {Uint8Array} bytes */
export function longCrc32(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = bytes.length - (bytes.length % 8);
  let crc = -1;
  for (let at = 0; at < end; at += STRIDE) crc = advance(crc, view, at, Math.min(at + STRIDE, end));
  for (const byte of bytes.subarray(end)) crc = (crc >>> 8) ^ TABLE[(crc ^ byte) & 255];
  return ~crc >>> 0;
}

/** @type {(crc: number, view: DataView, start: number, end: number) => number} */
function advance(crc, view, start, end) {
  const parts = PARTS;
  for (let at = start; at < end; at += 8) {
    const low = crc ^ view.getInt32(at, true);
    const high = view.getInt32(at + 4, true);
    crc =
      parts[7 * 256 + (low & 255)] ^
      parts[6 * 256 + ((low >>> 8) & 255)] ^
      parts[5 * 256 + ((low >>> 16) & 255)] ^
      parts[4 * 256 + (low >>> 24)] ^
      parts[3 * 256 + (high & 255)] ^
      parts[2 * 256 + ((high >>> 8) & 255)] ^
      parts[256 + ((high >>> 16) & 255)] ^
      parts[high >>> 24];
  }
  return crc;
}
