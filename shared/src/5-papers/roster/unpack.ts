import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { counted } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { MAX_COLUMNS } from './lines';

const MAX_UNPACKED_MEGABYTES = 30;
const MAX_CELLS = 100_000;
const SAVE_ALONE = 'Save the roster’s sheet by itself';
const CELL = /<\/(?:\w+:)?c>/g;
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
      refuse(`That workbook unpacks to over ${MAX_UNPACKED_MEGABYTES} MB. ${SAVE_ALONE}`);
    }
  }
  // One character a byte keeps each part's own encoding.
  const texts = [...parts].map(([name, chunks]) => [name, lean(strFromU8(joined(chunks), true))] as const);
  const cells = texts.reduce((sum, [, xml]) => sum + (xml.match(CELL)?.length ?? 0), 0);
  if (cells > MAX_CELLS) refuse(`That workbook has over ${counted(MAX_CELLS, 'filled cell')}. ${SAVE_ALONE}`);
  return zipSync(Object.fromEntries(texts.map(([name, xml]) => [name, strToU8(xml, true)])), { level: 0 });
}

/** Without what the reader would build for nothing: formatted empty cells, and every place under a link or a column style. */
function lean(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?(?:c r=|hyperlink\s)[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?col\s[^<>]*?max=")\d{4,}/g, `$1${MAX_COLUMNS}`);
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
