import { signed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { totalOf } from '../../1-core/values/totals';
import type { War } from '../campaign/war';
import { chanceToPass } from '../polity/checks';
import type { Attribute } from '../polity/records';
import { ATTRIBUTES } from '../polity/records';
import { builtDefense } from '../realm/buildings';
import { cellsOf } from '../rule-tables/table';
import { IMPROVEMENT_IDS } from './land/counts';
import { siteDefense } from './land/plot';
import { headlinesOf } from './period';
import { byKey } from './scores';
import type { Sheet } from './sheet';
import { requireSheet } from './sheet';
import { IMPROVEMENTS } from './tables';
import { D20_FACES, taxesOn } from './taxes';
import type { Headlines } from './turn-records';
import { HEADLINE_NAMES, HEADLINES } from './turn-records';

/** What a purchase or an edict is judged by. */
export interface Gauges {
  figures: Headlines;
  /** Each check's bonus less the Control DC. It still moves when the chance is stuck at 5% or 95%. */
  margins: Record<Attribute, number>;
  chances: Record<Attribute, number>;
  /** The BP that a turn brings on average, less its Consumption. Not rounded, since a point of Economy is worth a fraction. */
  income: number;
  /** Of all its settlements, Forts and Watchtowers. */
  defense: number;
}

export function gaugesOf(war: War, polity: Id<'polity'>): Gauges {
  const sheet = requireSheet(war, polity);
  const base = { scores: sheet, divisor: war.get(polity).taxDivisor };
  const taxes = sheet.council.treasurer.vacant ? [] : D20_FACES.map((face) => taxesOn(face, base).amount);
  return {
    figures: headlinesOf(war, polity),
    margins: byKey(ATTRIBUTES, (each) => sheet.checks[each].value - sheet.controlDc.value),
    chances: byKey(ATTRIBUTES, (each) => chanceToPass(sheet, each)),
    income: totalOf(taxes) / D20_FACES.length + sheet.revenue.value - sheet.consumption.value,
    defense: totalOf(defensesOf(war, sheet)),
  };
}

function defensesOf(war: War, { holdings, territory: { hexes, counts } }: Sheet): number[] {
  const towns = holdings.towns.flatMap(({ place }) => Object.values(builtDefense(war, place)));
  const land =
    hexes.length > 0
      ? hexes.map((hex) => siteDefense(war, hex))
      : IMPROVEMENT_IDS.map((each) => counts[each] * cellsOf(war, IMPROVEMENTS, each).defense);
  return [...towns, ...land];
}

/** Such as "Economy +2" and "Unrest −1". The treasury is left to the price. */
export function changesInWords(before: Gauges, after: Gauges): string[] {
  const changes = [
    ...HEADLINES.filter((each) => each !== 'treasury').map((each) => ({
      name: HEADLINE_NAMES[each],
      by: after.figures[each] - before.figures[each],
    })),
    { name: 'Defense', by: after.defense - before.defense },
  ];
  return changes.flatMap(({ name, by }) => (by === 0 ? [] : `${name} ${signed(by)}`));
}
