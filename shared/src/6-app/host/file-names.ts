import { FILE_EXTENSION } from '../journal/lines';

/** Of a path on any system. */
export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

export function folderOf(path: string): string {
  return path.slice(0, -fileNameOf(path).length - 1);
}

/** A campaign's name, with its file's where that says more: "First", or "First (First 2.warledger)". */
export function campaignTitle(name: string, path: string): string {
  const fileName = fileNameOf(path);
  return fileName === `${name}${FILE_EXTENSION}` ? name : `${name} (${fileName})`;
}
