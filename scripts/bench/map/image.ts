import { constants, crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const PAPER = 215;

/** A real PNG of grainy grey paper. The grain takes half a byte a pixel, however it is packed. */
export function grainyPng(width: number, height: number): Buffer {
  const rows = Buffer.alloc((width + 1) * height);
  let state = 1;
  for (let y = 0; y < height; y++) {
    // Each row begins with a byte that names its filter, and 0 is none.
    for (let x = 1; x <= width; x++) {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      rows[y * (width + 1) + x] = PAPER + (state >>> 28);
    }
  }
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 0, 0, 0, 0])]);
  const data = deflateSync(rows, { strategy: constants.Z_HUFFMAN_ONLY });
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
