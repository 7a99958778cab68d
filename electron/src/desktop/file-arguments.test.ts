import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { fileAmong } from './file-arguments';

const folder = resolve('wars');
const file = resolve(folder, 'Salt Road 100%.warledger');

it.each([
  ['a whole path', file],
  ['a path from the terminal’s folder', 'Salt Road 100%.warledger'],
  ['a file manager’s address', pathToFileURL(file).href],
])('finds %s among the switches', (_, arg) => {
  expect(fileAmong(['electron', '--no-zygote', '.', arg, '--user-data-dir=.warledger'], folder)).toBe(file);
});

it('finds none in a plain start', () => {
  expect(fileAmong(['/opt/Warledger/warledger'], folder)).toBeUndefined();
});
