import { counted, listed, signed } from '../../1-core/text/format';
import type { War } from '../campaign/war';
import { cellsOf } from '../rule-tables/table';
import { amountsInWords } from './adjustments';
import { LAND_COUNT_NAMES, LAND_COUNTS } from './land/counts';
import { attributesServed, regentOf, vacanciesOf } from './leaders';
import type { OfficeId } from './offices';
import type { Sheet } from './sheet';
import { ruleFigure, VACANCIES } from './tables';

const ALSO_LOST: Partial<Record<OfficeId, string>> = {
  ruler: 'no claims, Farms, Roads or districts',
  councilor: 'no Loyalty from holidays',
  treasurer: 'no taxes',
};

/** What an office costs while it is empty. */
export function vacancyInWords(war: War, office: OfficeId): string {
  if (office === 'co-ruler') return '';
  const penalty = cellsOf(war, VACANCIES, office);
  return [amountsInWords(penalty), penalty.unrest && `Unrest ${signed(penalty.unrest)} each turn`, ALSO_LOST[office]]
    .filter(Boolean)
    .join('; ');
}

/** What a GM should know on looking at the sheet, the gravest first. */
export function warningsOf(war: War, sheet: Sheet): string[] {
  const { name, government, council, territory, holdings, limits } = sheet;
  const { counts, occupied } = territory;
  const regent = regentOf(council);
  const overCounted = LAND_COUNTS.filter((count) => counts[count] > counts.claimed).map(
    (count) => LAND_COUNT_NAMES[count],
  );
  const unchosen = [council.ruler, council.spymaster].filter((post) => {
    const due = post === council.ruler ? limits.rulerAttributes : 1;
    return post.leader?.seat.modifier && attributesServed(council, post, limits.rulerAttributes).length < due;
  });
  return [
    sheet.anarchy && `${name} is in anarchy. Every check comes to 0 until you restore order.`,
    !sheet.anarchy &&
      sheet.unrest.value >= ruleFigure(war, 'hexLoss') &&
      'Unrest is so high that each Upkeep costs a hex.',
    war.get(government.polity).treasury < 0 && 'The treasury is in debt, so no army is paid and nothing can be bought.',
    counts.claimed === 0 &&
      `${name} claims no hex, so it has no Upkeep phase. Unless it gains a hex and a settlement in its next turn, it is destroyed, and you should retire it.`,
    ...vacanciesOf(war, council).map(({ post, label }) => `${label}: ${vacancyInWords(war, post.office.id)}.`),
    regent && `The ${regent.office.name} acts for the Ruler, which takes a Loyalty check at each Upkeep.`,
    ...unchosen.map(({ office }) => `The ${office.name} has an attribute still to choose.`),
    ...holdings.towns.map(
      ({ place, besieged }) => besieged && `${place.name} is besieged, so its buildings give nothing.`,
    ),
    occupied.length > 0 && `The enemy occupies ${counted(occupied.length, 'hex', 'hexes')}, whose yield is lost.`,
    overCounted.length > 0 && `The count is higher than the hexes claimed for ${listed(overCounted)}.`,
  ].filter((warning) => typeof warning === 'string');
}
