import { z } from 'zod';
import { isOnGrid, neighbours } from '../../../1-core/hexes/grid';
import { type Hex, hexField, hexName } from '../../../1-core/hexes/hex';
import { counted, plain } from '../../../1-core/text/format';
import { whole } from '../../../1-core/values/fields';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import type { Draft } from '../../campaign/draft';
import { inWordsOf } from '../../campaign/rule-set';
import type { War } from '../../campaign/war';
import { editGround, requireGround } from '../../map/chunks';
import { holderAt, setHolder } from '../../map/ground';
import type { Place } from '../../realm/records';
import { cellsOf } from '../../tables/table';
import { times } from '../contribution';
import { anarchyCautions, changeUnrest, check, spendAllowance, limitCautions, pay, rulerCautions, tell } from '../deeds';
import { isQuarantined } from '../settlements/barred';
import { requireSheet, type Sheet } from '../sheet';
import { IMPROVEMENTS, ruleFigure } from '../tables';
import { addCounts, IMPROVEMENT_IDS, type Improvement, LAND_COUNT_NAMES, landCountsSchema } from './counts';
import { hasImprovement, improved, improvementPrice, sitingCautions } from './improvements';
import { hexesInWords, loseLand } from './losing';
import { countsOf, hasRoad, type Plot, plotAt, plotSchema, storePlot } from './plot';
import { joinedTo } from './territory';

const FREE_CITY_DIE = 4;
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
    tell(war, polity, 'edicts', `${sheet.name} claims ${words}${paid}.`, ...joined);
    return `Claim ${words}`;
  }),

  'land.abandon': action(parcelSchema.extend(ofPolity.shape), (war, { polity, ...parcel }) => {
    const sheet = requireSheet(war, polity);
    const { hexes, settlements, words } = loseLand(war, sheet, parcel);
    const settled = Math.min(hexes, settlements.length);
    const unrest =
      (hexes - settled) * ruleFigure(war, 'abandonUnrest') + settled * ruleFigure(war, 'abandonSettlementUnrest');
    war.caution(anarchyCautions(war, sheet, unrest), [polity]);
    tell(
      war,
      polity,
      'edicts',
      `${sheet.name} abandons ${words}.`,
      changeUnrest(war, polity, unrest, 'Land abandoned'),
    );
    return `Abandon ${counted(hexes, 'hex', 'hexes')}`;
  }),

  /** To an enemy, a monster or the sea, and so with no Unrest of its own. */
  'land.lose': action(parcelSchema.extend(ofPolity.shape), (war, { polity, ...parcel }) => {
    const sheet = requireSheet(war, polity);
    const { hexes, words } = loseLand(war, sheet, parcel);
    tell(war, polity, 'events', `${sheet.name} loses ${words}.`);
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
          ...leaveCautions(war, sheet, improvement),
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

export function mappedPlot(war: War, hex: Hex, field = 'hex'): Plot {
  if (!isOnGrid(requireGround(war).grid, hex)) refuse(`Hex ${hexName(hex)} is off the map`, field);
  return plotAt(war, hex);
}

/** None for land that is kept as counts. */
function hexesOf({ territory }: Sheet, { hexes }: Work): Hex[] {
  if (territory.hexes.length > 0 && hexes.length === 0) refuse('Choose the hexes on the map', 'hexes');
  return [...new Set(hexes)];
}

function repeated(plot: Plot, count: number): ReturnType<typeof countsOf> {
  return Object.fromEntries(Object.keys(countsOf(plot)).map((key) => [key, count]));
}

function isFreeCityIn(hexes: readonly Hex[], { polity, hex, buildings }: Place): boolean {
  return !polity && buildings.length > 0 && hex !== undefined && hexes.includes(hex);
}

function takeFreeCity(war: Draft, polity: Id<'polity'>, { id, name }: Place): string {
  const { passed, sum } = check(war, polity, 'stability', `to win over ${name}`);
  war.patch(id, { polity });
  if (passed) return `${name} joins it in peace (${sum}).`;
  const unrest = war.dice.roll(1, FREE_CITY_DIE, `${war.get(polity).name}: Unrest in ${name}`);
  return `${name} joins it unwillingly (${sum}). ${changeUnrest(war, polity, unrest, `Taking in ${name}`)}`;
}

function claimCautions(war: War, { name, government, territory }: Sheet, hexes: Hex[]): string[] {
  const ground = requireGround(war);
  const { polity } = government;
  for (const hex of hexes) {
    mappedPlot(war, hex, 'hexes');
    if (holderAt(ground, hex) === polity) refuse(`${name} already holds hex ${hexName(hex)}`, 'hexes');
  }
  // Hexes that are claimed together may lean on each other, and a first claim has nothing to touch.
  const first = territory.hexes.length === 0;
  const anchors = first
    ? hexes.slice(0, 1)
    : hexes.filter((hex) => neighbours(ground.grid, hex).some((next) => holderAt(ground, next) === polity));
  const wanted = new Set(hexes);
  const reached = new Set<Hex>();
  for (const anchor of anchors) {
    if (!reached.has(anchor))
      for (const hex of joinedTo(ground.grid, anchor, (next) => wanted.has(next))) reached.add(hex);
  }
  const apart = hexes.filter((hex) => !reached.has(hex));
  const taken = hexes.filter((hex) => holderAt(ground, hex));
  const counts = first ? territory.counts.claimed : 0;
  return [
    apart.length > 0 && `No land of ${name} is adjacent to ${hexesInWords(apart)}.`,
    taken.length > 0 && inWordsOf(war, `Another {polity} holds ${hexesInWords(taken)}.`),
    counts > 1 &&
      `The land of ${name} will be read from the map, in place of the ${plain(counts)} hexes that are typed as counts.`,
  ].filter((caution) => caution !== false);
}

/** What the polity itself lacks, wherever it builds. */
function leaveCautions(war: War, sheet: Sheet, improvement: Improvement): string[] {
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

function improveHexes(war: Draft, { name, territory }: Sheet, improvement: Improvement, hexes: Hex[]): Improved {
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

function improveCounts(
  war: Draft,
  { name, government, territory }: Sheet,
  improvement: Improvement,
  { plot: described, count }: Work,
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
