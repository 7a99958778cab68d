import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Halt, refuse } from '../campaign/result';

const MAX_UNPACKED_MEGABYTES = 30;

/** Each worksheet's name, and its cells as text. */
export async function sheetsIn(bytes: Uint8Array): Promise<{ sheet: string; grid: string[][] }[]> {
  try {
    const sheets = await readWorkbook(uncompressed(bytes));
    return sheets.map(({ sheet, data }) => ({ sheet, grid: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof Halt) throw error;
    return refuse('That workbook is damaged, protected by a password, or not really .xlsx. Save it again, or as CSV');
  }
}

/** Left to itself, the reader unpacks without limit, and a large sheet in a worker that the content policy forbids. */
function uncompressed(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      size += originalSize;
      if (size <= MAX_UNPACKED_MEGABYTES * 2 ** 20) return true;
      return refuse(`That workbook unpacks to over ${MAX_UNPACKED_MEGABYTES} MB. Save the roster’s sheet by itself`);
    },
  });
  return zipSync(parts, { level: 0 });
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}
