import crc32 from 'crc-32';

/** Whether a file's parts are all there. A decoder cannot be asked, since it shows as much as it has of a broken one. */
export const IS_WHOLE = { png: isWholePng, jpeg: isWholeJpeg, webp: isWholeWebp };

export type ImageType = keyof typeof IS_WHOLE;

const PNG = { signature: 8, framing: 12 };

/** Each chunk is a length, a name, data and a checksum. Decoders pass over a spoilt one with a lower-case name. */
function isWholePng(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  let hasPixels = false;
  for (let start = PNG.signature; start + PNG.framing <= bytes.length; ) {
    const end = start + PNG.framing + view.getUint32(start);
    if (end > bytes.length) return false;
    const name = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (/^[A-Z]/.test(name) && crc32.buf(bytes.subarray(start + 4, end - 4)) !== view.getInt32(end - 4)) return false;
    if (name === 'IEND') return hasPixels;
    hasPixels ||= name === 'IDAT';
    start = end;
  }
  return false;
}

const JPEG = { marker: 0xff, firstRestart: 0xd0, lastRestart: 0xd7, end: 0xd9, scan: 0xda };

/** Segments are stepped over, since a thumbnail in one has an end marker of its own. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  let hasPixels = false;
  for (let at = bytes.indexOf(JPEG.marker, 2); at >= 0 && at + 2 <= bytes.length; ) {
    const code = view.getUint8(at + 1);
    if (code === JPEG.end) return hasPixels;
    hasPixels ||= code === JPEG.scan;
    const isSegment = code > 1 && code !== JPEG.marker && (code < JPEG.firstRestart || code > JPEG.lastRestart);
    if (isSegment && at + 4 > bytes.length) return false;
    at = bytes.indexOf(JPEG.marker, isSegment ? at + 2 + view.getUint16(at + 2) : at + 1);
  }
  return false;
}

/** Its first eight bytes end with the length of the rest. */
function isWholeWebp(bytes: Uint8Array): boolean {
  return 8 + viewOf(bytes).getUint32(4, true) <= bytes.length;
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
