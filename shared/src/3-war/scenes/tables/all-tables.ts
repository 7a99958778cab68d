import type { RuleTable } from '../../rule-tables/table';
import { OBJECTIVES } from '../advantages/tables';
import { FALLING } from '../bombardment/tables';
import { RANGES } from '../field/tables';
import { CRAZED, RALLY_DCS, RALLY_MODIFIERS } from '../morale/tables';
import { RANKS } from '../ranks/tables';
import { CARRYING, CARRYING_BY_SIZE, ENGINES, WALLS } from '../siege/tables';
import { BOWS } from '../volleys/tables';

export const TABLES: readonly RuleTable[] = [
  ENGINES,
  WALLS,
  RANGES,
  BOWS,
  FALLING,
  CARRYING,
  CARRYING_BY_SIZE,
  RALLY_DCS,
  RALLY_MODIFIERS,
  CRAZED,
  RANKS,
  OBJECTIVES,
];
