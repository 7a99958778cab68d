import crc32 from 'crc-32';
import { describe, expect, it } from 'vitest';
import { checkImage, checkImageSize } from './image-file';

const ascii = (text) => [...text].map((letter) => letter.charCodeAt(0));
const bigEndian = (number, length) => Array.from({ length }, (_, at) => (number >>> (8 * (length - 1 - at))) & 255);
const littleEndian = (number, length) => bigEndian(number, length).reverse();

function png(width, height) {
  const chunk = (name, data) => {
    const body = [...ascii(name), ...data];
    return [...bigEndian(data.length, 4), ...body, ...bigEndian(crc32.buf(body), 4)];
  };
  const header = chunk('IHDR', [...bigEndian(width, 4), ...bigEndian(height, 4), 8, 6, 0, 0, 0]);
  return Uint8Array.of(...ascii('\x89PNG\r\n\x1a\n'), ...header, ...chunk('IDAT', [1, 2, 3, 4]), ...chunk('IEND', []));
}

/** Its first segment holds a thumbnail, which ends as a JPEG does. */
function jpeg(width, height) {
  const segment = (code, data) => [0xff, code, ...bigEndian(data.length + 2, 2), ...data];
  const frame = segment(0xc0, [8, ...bigEndian(height, 2), ...bigEndian(width, 2), 1, 1, 0x11, 0]);
  const scan = [...segment(0xda, [1, 1, 0, 0, 63, 0]), 7, 0xff, 0, 7, 0xff, 0xd0, 7];
  return Uint8Array.of(
    0xff,
    0xd8,
    ...segment(0xe1, [0xff, 0xd8, 0xff, 0xda, 0, 2, 0xff, 0xd9]),
    ...frame,
    ...scan,
    0xff,
    0xd9,
  );
}

function webp(width, height) {
  const data = [0x2f, ...littleEndian(width - 1 + (height - 1) * 2 ** 14, 4), 1, 2, 3];
  const body = [...ascii('WEBPVP8L'), ...littleEndian(data.length, 4), ...data];
  return Uint8Array.of(...ascii('RIFF'), ...littleEndian(body.length, 4), ...body);
}

describe.each(Object.entries({ png, jpeg, webp }))('a %s', (type, make) => {
  it('is known by its contents, whatever its name, up to 12,000 px each way', () => {
    expect(checkImage('map.txt', make(12_000, 12_000))).toEqual({ type, width: 12_000, height: 12_000 });
  });

  it('is refused by name wherever it is cut short', () => {
    const whole = make(300, 200);
    for (let length = 0; length < whole.length; length++) {
      expect(() => checkImage('Vale.img', whole.subarray(0, length))).toThrow(/^Vale\.img is /);
    }
  });

  it('may have other bytes after its end', () => {
    expect(checkImage('Vale', Uint8Array.of(...make(300, 200), 0, 0, 9)).width).toBe(300);
  });

  it('is refused past the limits, which the refusal states', () => {
    expect(() => checkImage('Wide', make(16_001, 10))).toThrow('Wide is 16,001 × 10 px, and an image can be 16,000 px');
    expect(() => checkImage('Vast', make(13_000, 13_000))).toThrow('150 megapixels at most');
  });
});

it('refuses a PNG whose pixels have been changed', () => {
  const spoilt = png(300, 200);
  spoilt[42] ^= 1;
  expect(() => checkImage('Vale.png', spoilt)).toThrow('Vale.png is damaged or cut short');
});

it('refuses what is no image, and names another format', () => {
  expect(() => checkImage('notes.png', Uint8Array.from(ascii('Dear players,')))).toThrow('notes.png is not a PNG');
  expect(() => checkImage('old.png', Uint8Array.from(ascii('GIF89a\x10\0\x10\0\0\0\0')))).toThrow('the GIF format');
});

it('refuses a long file by its length alone', () => {
  expect(() => checkImageSize('Vale.png', 40 * 2 ** 20)).not.toThrow();
  expect(() => checkImageSize('Vale.png', 50_000_001)).toThrow('Vale.png is 50.1 MB, and an image can be 50 MB');
});
