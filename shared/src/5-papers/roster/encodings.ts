import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { refuse } from '../../1-core/values/result';

/** Those that the preview offers. The command line takes any label of the Encoding Standard. */
export const ENCODINGS: Readonly<Record<string, string>> = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  'iso-8859-2': 'Central European (ISO)',
  macintosh: 'Western European (Mac)',
  shift_jis: 'Japanese',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

/** A roster has too few accents to tell the others apart: offered them, the detector takes "Frères" for Slovak. */
const DETECTABLE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];

export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  if (chosen !== undefined && !normalizeEncoding(chosen)) {
    refuse(`“${chosen}” is not an encoding. Use one such as utf-8, windows-1250 or shift_jis`);
  }
  const encoding =
    chosen ??
    chardet.detect(bytes, { includeEncodings: DETECTABLE, maxBytes: bytes.length + 1 }).encoding ??
    refuse('That is not a text file. Save the roster as CSV or .xlsx');
  return { text: legacyHookDecode(bytes, encoding), encoding: encoding.toLowerCase() };
}
