import { defined } from '../../1-core/values/defined';
import type { FigureName } from '../model/rule-set';
import type { Troops } from '../model/troops';
import type { Circumstances } from './derivation';
import { troopFigures } from './troop-figures';

type Printable = keyof NonNullable<Troops['asPrinted']> & FigureName;

export const PRINTED_FIGURES = ['hp', 'ac', 'om', 'speed', 'consumption'] as const satisfies Printable[];

/** Figures as a book prints them, with the army's resources and all that applies against every enemy. */
export type PrintedFigures = Partial<Record<Exclude<Printable, 'rating'>, number>>;

/**
 * The troops with the differences that give them these figures, under the commander that the book prints with them.
 * Give them their gear and abilities first, so that nothing counts twice.
 */
export function withPrintedFigures<T extends Troops>(
  troops: T,
  printed: PrintedFigures,
  circumstances: Pick<Circumstances, 'leader' | 'custom'> = {},
): T {
  const given = Object.entries(defined(printed)) as [keyof PrintedFigures, number][];
  const others = defined({ ...troops.asPrinted, ...Object.fromEntries(given.map(([name]) => [name, undefined])) });
  const derived = troopFigures({ ...troops, asPrinted: others }, circumstances);
  const differences = given.map(([name, figure]) => [name, figure - derived[name].value || undefined]);
  const asPrinted = defined({ ...others, ...Object.fromEntries(differences) });
  return defined({ ...troops, asPrinted: Object.keys(asPrinted).length > 0 ? asPrinted : undefined });
}
