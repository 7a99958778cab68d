import { extname } from 'node:path';
import filenamify from 'filenamify';

/** In characters of up to four bytes, this leaves room in 255 for a number, an extension and a lock's name. */
const MAX_STEM_LENGTH = 50;

/** A GM's text as a name that every system accepts, and that is never a path or a hidden file. */
export function safeStem(text: string): string {
  const short = [...text.replace(/^[.\s]+/, '')].slice(0, MAX_STEM_LENGTH).join('');
  return filenamify(short, { replacement: '_' }).trim() || 'Untitled';
}

export function safeFileName(fileName: string): string {
  const extension = extname(`x${fileName}`);
  return `${safeStem(fileName.slice(0, fileName.length - extension.length))}${extension}`;
}
