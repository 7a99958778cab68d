import { plain } from '../../../1-core/text/format';
import type { CustomRule } from '../../../2-rules/catalogue/custom-rule';
import { troopFigures } from '../../../2-rules/figures/troop-figures';
import type { Troops } from '../../../2-rules/model/troops';
import { headingOf, type RosterColumn } from '../columns';
import { Unreadable } from '../doubts';
import { quoted } from '../lines';
import { readStated } from './values';

/** The columns that give a figure which the rules derive. */
export const STATED = ['unitHd', 'hp', 'om', 'speed', 'consumption'] as const satisfies RosterColumn[];

/** Ours are used, and the GM is told where the file's differ, or carry a remark. */
export function statedDifferences(
  troops: Troops,
  stated: readonly (readonly [(typeof STATED)[number], string])[],
  custom: readonly CustomRule[],
): string[] {
  if (stated.length === 0) return [];
  const { rating: unitHd, ...others } = troopFigures(troops, { custom });
  const figures = { unitHd, ...others };
  return stated
    .filter(([column, cell]) => statedValue(cell) !== figures[column].value || /[([]/.test(cell))
    .map(
      ([column, cell]) =>
        `${headingOf(column)} is given as ${quoted(cell)}; the rules make it ${plain(figures[column].value)}`,
    );
}

function statedValue(cell: string): number | undefined {
  try {
    return readStated(cell);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
