import { strFromU8, strToU8, Unzip, UnzipInflate, type Zippable, zipSync } from 'fflate';
import { refuse } from '../campaign/result';

const MAX_UNPACKED_MEGABYTES = 30;
/** A slice unpacks to about a thousand times its size at most. */
const SLICE = 8192;
const PART = /^(\[Content_Types\]\.xml|(xl|docProps|_rels)[/\\].*\.(xml|rels))$/i;

/**
 * The workbook's text parts in an archive that is not compressed, since the workbook reader unpacks without limit.
 * The bytes are counted as they come out: the sizes that an archive declares may be false.
 */
export function uncompressed(bytes: Uint8Array): Uint8Array {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!PART.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk): void => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE) {
    archive.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
    if (size > MAX_UNPACKED_MEGABYTES * 2 ** 20) {
      refuse(`That workbook unpacks to over ${MAX_UNPACKED_MEGABYTES} MB. Save the roster’s sheet by itself`);
    }
  }
  const files: Zippable = Object.fromEntries([...parts].map(([name, chunks]) => [name, withoutLinks(joined(chunks))]));
  return zipSync(files, { level: 0 });
}

/** The reader would make a cell of every place that a link covers, and a link can cover a whole sheet. */
function withoutLinks(part: Uint8Array): Uint8Array {
  const xml = strFromU8(part, true);
  const bare = xml.replace(/<(\w+:)?hyperlink\s[^<>]*>/g, '');
  return bare === xml ? part : strToU8(bare, true);
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const chunk of chunks) {
    whole.set(chunk, end);
    end += chunk.length;
  }
  return whole;
}
