import filenamify from 'filenamify';

/** At three bytes each, this leaves room in 255 for a number and a lock's name. */
const MAX_LENGTH = 78;

/** A GM's text and an extension, as a name that every system accepts and that is never a path or a hidden file. */
export function safeFileName(fileName: string): string {
  return filenamify(fileName.trim(), { replacement: '_', maxLength: MAX_LENGTH }).replace(/^\./, '_.');
}
