import fs from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** One of the built screens' files, or null if the path names none. */
export async function readPage(folder: string, path: string): Promise<{ type: string; body: Buffer } | null> {
  const file = join(folder, path);
  const type = TYPES[extname(file)];
  if (!type || !file.startsWith(join(folder, sep))) return null;
  const body = await fs.readFile(file).catch(() => null);
  return body && { type, body };
}
