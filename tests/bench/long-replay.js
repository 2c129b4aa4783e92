// Writes replay codes of any length, from docs/formats.md.

import { crc32 } from 'node:zlib';

const SIDE = 64;
const [LEFT, RIGHT] = [0, 1];

function bigEndian(number, bytes) {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntBE(number, 0, bytes);
  return buffer;
}

/**
 * A snake that winds round a wrapped 64×64 field, a row at a time, and eats as it goes.
 * It would fill the field after some 4 million steps; a `straight` one stays on its row.
 */
export function longReplay(steps, { straight = false } = {}) {
  const inputs = [];
  const gap = (SIDE - 1) * 4 + RIGHT;
  for (let step = SIDE; step < steps && !straight; step += SIDE) {
    inputs.push(gap % 128 + 128, gap >> 7, 1 * 4 + LEFT);
  }
  const body = Buffer.concat([
    Buffer.from([1, 1, 0, SIDE, SIDE, 1, 0, 1, 0, 0, 0]),
    ...[7, 0, steps].map((number) => bigEndian(number, 4)),
    Buffer.from(inputs),
  ]);
  const sealed = Buffer.concat([bigEndian(body.length, 3), body]);
  return `SnkR${Buffer.concat([sealed, bigEndian(crc32(sealed), 4)]).toString('base64url')}`;
}
