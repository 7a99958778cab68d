import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import type { Figures } from '../../2-rules/figures/troop-figures';
import type { Troops } from '../../2-rules/model/troops';
import type { RosterColumn } from './columns';
import type { RosterLine } from './lines';
import type { RowReader, RowReading } from './row';
import type { RosterTable } from './table';

/** How one rule set's troops are written in a roster, where that is its own. */
export interface RosterDialect {
  /** Beside a name and a size, a roster needs one column of each of these lists. */
  required: readonly (readonly [RosterColumn, ...RosterColumn[]])[];
  /** Tells the GM what to give. */
  needs: string;
  example: string;
  /** Undefined if the lines hold no stat block of this game. */
  statBlocks(lines: readonly RosterLine[]): RosterTable | undefined;
  read(reader: RowReader): RowReading;
  /** The columns of an export that stand between Size and Alignment, each with a cell for each unit. */
  write(units: readonly Troops[], custom: readonly CustomRule[]): Record<string, (string | number)[]>;
  /** What the command line prints between a unit's size and its Morale. */
  summary(figures: Figures, ranged: boolean): Record<string, number | boolean>;
}
