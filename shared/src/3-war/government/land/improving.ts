import { type Hex, hexName } from '../../../1-core/hexes/hex';
import { plain } from '../../../1-core/text/format';
import { refuse } from '../../../1-core/values/result';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { rulerCautions } from '../checks';
import { isQuarantined } from '../settlements/barred';
import type { Sheet } from '../sheet';
import { ruleFigure } from '../tables';
import { addCounts, type Improvement, LAND_COUNT_NAMES } from './counts';
import { hasImprovement, improved, improvementPrice, sitingCautions } from './improvements';
import { hexesInWords } from './losing';
import { hasRoad, mappedPlot, type Plot, repeated, storePlot } from './plot';

/** What the polity itself lacks, wherever it builds. */
export function builderCautions(war: War, sheet: Sheet, improvement: Improvement): string[] {
  const least = ruleFigure(war, 'highwaySize');
  const small = improvement === 'highway' && sheet.size.value < least;
  return [
    ...(['farm', 'road', 'highway'].includes(improvement) ? rulerCautions(sheet, 'build Farms or Roads') : []),
    ...(small ? [`A Highway needs Size ${plain(least)}, and ${sheet.name} has ${plain(sheet.size.value)}.`] : []),
  ];
}

interface Improved {
  price: number;
  cautions: string[];
}

function requireRoomFor(plot: Plot, improvement: Improvement, where: string, field: string): void {
  if (hasImprovement(plot, improvement)) refuse(`${where} already has its ${LAND_COUNT_NAMES[improvement]}`, field);
}

export function improveHexes(war: Draft, { name, territory }: Sheet, improvement: Improvement, hexes: Hex[]): Improved {
  const foreign = hexes.filter((hex) => !territory.hexes.includes(hex));
  const occupied = hexes.filter((hex) => territory.occupied.includes(hex));
  const cautions = [
    ...(foreign.length > 0 ? [`${name} has not claimed ${hexesInWords(foreign)}.`] : []),
    ...(occupied.length > 0 ? [`The enemy occupies ${hexesInWords(occupied)}.`] : []),
  ];
  let price = 0;
  for (const hex of hexes) {
    const plot = mappedPlot(war, hex, 'hexes');
    if (isQuarantined(war, { hex }))
      cautions.push(`Nothing can be built in hex ${hexName(hex)} until its event is over.`);
    requireRoomFor(plot, improvement, `Hex ${hexName(hex)}`, 'hexes');
    cautions.push(...sitingCautions(improvement, plot).map((caution) => `Hex ${hexName(hex)}: ${caution}`));
    price += improvementPrice(war, improvement, plot).value;
    storePlot(war, hex, improved(plot, improvement));
  }
  return { price, cautions };
}

export function improveCounts(
  war: Draft,
  { name, government, territory }: Sheet,
  improvement: Improvement,
  { plot: described, count }: { plot: Plot; count: number },
): Improved {
  // The GM need not say that a Highway's hex has a Road, so long as the polity has Roads to pave.
  const paving = improvement === 'highway' && !hasRoad(described) && territory.counts.road >= count;
  const plot = paving ? improved(described, 'road') : described;
  requireRoomFor(plot, improvement, 'That hex', 'plot.improvements');
  const gained = improvement === 'aqueduct' ? { aqueduct: 1 } : {};
  const grown = addCounts(addCounts(government.land, gained), repeated(improved(plot, improvement), count));
  const { land } = war.patch(government.id, { land: addCounts(grown, repeated(plot, count), -1) });
  const crowded = (land[improvement] ?? 0) > (land.claimed ?? 0);
  return {
    price: count * improvementPrice(war, improvement, plot).value,
    cautions: [
      ...sitingCautions(improvement, plot),
      ...(crowded ? [`${name} has no hex left for another ${LAND_COUNT_NAMES[improvement]}.`] : []),
    ],
  };
}
