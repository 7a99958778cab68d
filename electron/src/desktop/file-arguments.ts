import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * The campaign that a start of the app was asked to open, if any.
 * Linux file managers pass a file: address, and a terminal may pass a path from its own folder.
 */
export function fileAmong(args: string[], workingFolder: string): string | undefined {
  const file = args.findLast((arg) => !arg.startsWith('-') && /\.warledger$/i.test(arg));
  if (!file) return undefined;
  return file.startsWith('file:///') ? fileURLToPath(file) : resolve(workingFolder, file);
}
