export interface Arrangement {
  columns: number;
  rows: number;
  /** In pixels, for a name of ordinary length. */
  type: number;
  /** A `card` has its hp under its name, and a `line` has no room for more than the name and the hp. */
  form: 'card' | 'row' | 'line';
}

/** The smallest cell that can be read across a room. */
const LEAST = { width: 190, height: 28 };
/** The width of a cell, in the size of its type. */
const EMS_ACROSS = 14;
const LARGEST_TYPE = 76;

export function mostUnitsIn(width: number, height: number): number {
  return Math.max(1, Math.floor(width / LEAST.width)) * Math.max(1, Math.floor(height / LEAST.height));
}

/** The number of columns that gives so many units the largest type. */
export function arrange(units: number, width: number, height: number): Arrangement {
  const choices = Array.from({ length: Math.max(1, Math.floor(width / LEAST.width)) }, (_, index) =>
    inColumns(index + 1, units, width, height),
  );
  return choices.reduce((best, each) => (each.type > best.type ? each : best));
}

function inColumns(columns: number, units: number, width: number, height: number): Arrangement {
  const rows = Math.max(1, Math.ceil(units / columns));
  const [across, down] = [width / columns, height / rows];
  if (down >= 110 && columns === 1)
    return { columns, rows, form: 'card', type: Math.min(LARGEST_TYPE, down / 3.3, across / 8) };
  const type = Math.min(across / EMS_ACROSS, down * 0.66);
  return { columns, rows, type, form: down >= 42 ? 'row' : 'line' };
}
