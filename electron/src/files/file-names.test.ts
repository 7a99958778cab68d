import { describe, expect, it } from 'vitest';
import { safeFileName } from './file-names';

describe('a file named by a GM', () => {
  it.each([
    ['Orrin’s Wolves, 狼.csv', 'Orrin’s Wolves, 狼.csv'],
    ['St. Aldric’s v. the Fen.pdf', 'St. Aldric’s v. the Fen.pdf'],
    ['<b>A/B\\C:D?</b>.pdf', '_b_A_B_C_D_b_.pdf'],
    ['../../up.json', '_.._up.json'],
    ['CON.csv', 'CON_.csv'],
    ['.hidden.csv', '_.hidden.csv'],
  ])('%j is saved as %j', (given, safe) => {
    expect(safeFileName(given)).toBe(safe);
  });

  it('keeps its extension and fits any disk, however long', () => {
    const name = safeFileName(`${'狼'.repeat(120)}.warledger`);
    expect(name).toMatch(/^狼+\.warledger$/u);
    expect(Buffer.byteLength(name)).toBeLessThan(220);
  });
});
