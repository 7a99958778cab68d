import { z } from 'zod';
import { type Hex, hexField, hexName } from '../../../1-core/hexes/hex';
import { counted } from '../../../1-core/text/format';
import { whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import { editGround } from '../../map/chunks';
import { setHolder } from '../../map/ground';
import { cellsOf } from '../../rule-tables/table';
import { limitCautions, spendAllowance } from '../allowances';
import { rulerCautions } from '../checks';
import { times } from '../contribution';
import { pay } from '../payments';
import { requireSheet, type Sheet } from '../sheet';
import { IMPROVEMENTS, ruleFigure } from '../tables';
import { tell } from '../turn-log';
import { anarchyCautions, changeUnrest } from '../unrest';
import { claimCautions, FREE_CITY_DIE, isFreeCityIn, takeFreeCity } from './claiming';
import { addCounts, IMPROVEMENT_IDS, LAND_COUNT_NAMES, landCountsSchema } from './counts';
import { builderCautions, improveCounts, improveHexes } from './improving';
import { hexesInWords, loseLand } from './losing';
import { mappedPlot, plotSchema, repeated, storePlot } from './plot';
import { regainSevered } from './severed';

const hexesField = z.array(hexField).max(10_000).default([]);
const ofPolity = z.object({ polity: idOf('polity') });

/** Hexes of the map, or else `count` hexes that are all like `plot`. */
const workSchema = ofPolity.extend({
  hexes: hexesField,
  plot: plotSchema.prefault({}),
  count: whole(1, 9999).default(1),
  fund: idOf('fund').optional(),
});
type Work = z.output<typeof workSchema>;

export const parcelSchema = z.object({
  hexes: hexesField,
  counts: landCountsSchema.default({}),
  places: z.array(idOf('place')).max(1000).default([]),
});

export const landActions = {
  /** Enters land as it already is, with no price and no rule. */
  'land.setCounts': action(ofPolity.extend({ counts: landCountsSchema }), (war, { polity, counts }) => {
    const { name, government, territory } = requireSheet(war, polity);
    if (territory.hexes.length > 0) refuse(`The land of ${name} is read from the map`);
    war.patch(government.id, { land: addCounts({}, { ...government.land, ...counts }) });
    return `Count the land of ${name}`;
  }),

  /** The same for a hex of the map. What is not given stays. */
  'land.setHex': action(
    z.object({
      hex: hexField,
      improvements: plotSchema.shape.improvements.unwrap().optional(),
      features: plotSchema.shape.features.unwrap().optional(),
    }),
    (war, { hex, improvements, features }) => {
      const plot = mappedPlot(war, hex);
      storePlot(war, hex, { improvements: improvements ?? plot.improvements, features: features ?? plot.features });
      return `Set what is in hex ${hexName(hex)}`;
    },
  ),

  /** `city` is a Free City in land that is kept as counts. On a map it is found in its hex. */
  'land.claim': action(workSchema.extend({ city: idOf('place').optional() }), (war, { city, ...work }) => {
    const { polity, plot, fund } = work;
    const sheet = requireSheet(war, polity);
    const hexes = hexesOf(sheet, work);
    const count = hexes.length || work.count;
    if (city && war.get(city).polity) refuse(`${war.get(city).name} is not a Free City`, 'city');
    const cities = war.all('place').filter((place) => place.id === city || isFreeCityIn(hexes, place));
    const cautions = hexes.length > 0 ? claimCautions(war, sheet, hexes) : [];
    const words = hexes.length > 0 ? hexesInWords(hexes) : counted(count, 'hex', 'hexes');
    const paid = pay(war, polity, {
      category: 'land',
      label: `Claim of ${words}`,
      price: count * ruleFigure(war, 'claimPrice'),
      fund,
    });
    spendAllowance(war, polity, 'claims', count);
    war.caution(
      [
        ...anarchyCautions(war, sheet, FREE_CITY_DIE * cities.length),
        ...rulerCautions(sheet, 'claim hexes'),
        ...cautions,
        ...limitCautions(war, sheet, 'claims'),
      ],
      [polity],
    );
    const joined = cities.map((place) => takeFreeCity(war, polity, place));
    if (hexes.length > 0) {
      editGround(war, (ground) => {
        for (const hex of hexes) setHolder(ground, hex, polity);
      });
    }
    war.patch(sheet.government.id, {
      land: hexes.length > 0 ? {} : addCounts(sheet.government.land, repeated(plot, count)),
    });
    tell(war, polity, 'edicts', `${sheet.name} claims ${words}${paid}.`, ...joined, ...regainSevered(war, polity));
    return `Claim ${words}`;
  }),

  'land.abandon': action(parcelSchema.extend(ofPolity.shape), (war, { polity, ...parcel }) => {
    const sheet = requireSheet(war, polity);
    const { hexes, settlements, words, split } = loseLand(war, sheet, parcel);
    const settled = Math.min(hexes, settlements.length);
    const unrest =
      (hexes - settled) * ruleFigure(war, 'abandonUnrest') + settled * ruleFigure(war, 'abandonSettlementUnrest');
    const anarchy = anarchyCautions(war, sheet, unrest);
    war.caution([...anarchy, ...(split ? [split] : [])], [polity], anarchy.length > 0 ? undefined : 'loss');
    tell(
      war,
      polity,
      'edicts',
      `${sheet.name} abandons ${words}.`,
      changeUnrest(war, polity, unrest, 'Land abandoned'),
      split,
    );
    return `Abandon ${counted(hexes, 'hex', 'hexes')}`;
  }),

  /** To an enemy, a monster or the sea, and so with no Unrest of its own. */
  'land.lose': action(parcelSchema.extend(ofPolity.shape), (war, { polity, ...parcel }) => {
    const sheet = requireSheet(war, polity);
    const { hexes, words, split } = loseLand(war, sheet, parcel);
    war.caution(split ? [split] : [], [polity], 'loss');
    tell(war, polity, 'events', `${sheet.name} loses ${words}.`, split);
    return `Lose ${counted(hexes, 'hex', 'hexes')}`;
  }),

  /** As counts, an Aqueduct's `count` is its length in hexes, and it is finished at once. */
  'land.improve': action(
    workSchema.extend({ improvement: z.enum(IMPROVEMENT_IDS) }),
    (war, { improvement, ...work }) => {
      const { polity, fund } = work;
      const sheet = requireSheet(war, polity);
      const hexes = hexesOf(sheet, work);
      const count = hexes.length || work.count;
      const { price, cautions } =
        hexes.length > 0 ? improveHexes(war, sheet, improvement, hexes) : improveCounts(war, sheet, improvement, work);
      const label = `${times(LAND_COUNT_NAMES[improvement], count)}${hexes.length > 0 ? ` in ${hexesInWords(hexes)}` : ''}`;
      const paid = pay(war, polity, { category: 'land', label, price, fund });
      const unrest = count * cellsOf(war, IMPROVEMENTS, improvement).unrest;
      spendAllowance(war, polity, 'improvements', count);
      war.caution(
        [
          ...anarchyCautions(war, sheet, unrest),
          ...builderCautions(war, sheet, improvement),
          ...cautions,
          ...limitCautions(war, sheet, 'improvements'),
        ],
        [polity],
      );
      tell(
        war,
        polity,
        'edicts',
        `${sheet.name} builds ${label}${paid}.`,
        changeUnrest(war, polity, unrest, LAND_COUNT_NAMES[improvement]),
      );
      return `Build ${label}`;
    },
  ),
};

/** None for land that is kept as counts. */
function hexesOf({ territory }: Sheet, { hexes }: Work): Hex[] {
  if (territory.hexes.length > 0 && hexes.length === 0) refuse('Choose the hexes on the map', 'hexes');
  return [...new Set(hexes)];
}
