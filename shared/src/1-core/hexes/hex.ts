import { z } from 'zod';

/** A column and a row, both from 1, as one number: 3002 is column 3, row 2. It means the same on a grid of any size. */
export type Hex = number;

const ROWS_IN_A_COLUMN = 1000;

export function hexIn(column: number, row: number): Hex {
  return column * ROWS_IN_A_COLUMN + row;
}

export function columnOfHex(hex: Hex): number {
  return Math.floor(hex / ROWS_IN_A_COLUMN);
}

export function rowOfHex(hex: Hex): number {
  return hex % ROWS_IN_A_COLUMN;
}

export const hexField = z
  .int('Name a hex, such as 0302')
  .min(hexIn(1, 1), 'Name a hex, such as 0302')
  .max(hexIn(999, 999));

/** `0302`, or `003102` where the column or the row needs three digits. */
export function hexName(hex: Hex): string {
  const parts = [columnOfHex(hex), rowOfHex(hex)];
  const digits = Math.max(...parts) > 99 ? 3 : 2;
  return parts.map((part) => String(part).padStart(digits, '0')).join('');
}

/** Reads `0302`, `003002`, `03.02` or `3, 2`. Null for anything else, such as five digits, which split two ways. */
export function readHex(text: string): Hex | null {
  const forms = [/^(\d\d)(\d\d)$/, /^(\d{3})(\d{3})$/, /^(\d{1,3})[\s,.:/-]+(\d{1,3})$/];
  const [, column, row] = forms.map((form) => form.exec(text.trim())).find(Boolean) ?? [];
  return Number(column) > 0 && Number(row) > 0 ? hexIn(Number(column), Number(row)) : null;
}
