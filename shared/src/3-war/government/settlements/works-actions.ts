import { z } from 'zod';
import { bp, counted } from '../../../1-core/text/format';
import { whole } from '../../../1-core/values/fields';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { buildingKeySchema } from '../../../2-rules/catalogue/building-effects';
import { action } from '../../campaign/action';
import type { Draft } from '../../campaign/draft';
import { inWordsOf } from '../../campaign/rule-set';
import type { War } from '../../campaign/war';
import { groundOf } from '../../map/chunks';
import {
  BUILT_BY_THE_SIDE,
  type Building,
  countOf,
  DISTRICT_SIDES,
  damagedAt,
  listedBuilding,
  repairPriceOf,
} from '../../realm/buildings';
import { MOST_ALIKE, MOST_KINDS, type Place } from '../../realm/records';
import { limitCautions, spendAllowance } from '../allowances';
import { times } from '../contribution';
import { plotAt, storePlot } from '../land/plot';
import { pay } from '../payments';
import { requireSheet, type Sheet, sheetOf } from '../sheet';
import { ruleFigure } from '../tables';
import { tell } from '../turn-log';
import { anarchyCautions, changeUnrest } from '../unrest';
import { patchSettlement, settlementAt, townOf } from './holdings';
import { housesLacking, requirementCautions } from './requirements';
import { changeDamage, clear, countBuilding, quoteFor, raise, setStanding } from './works';

const whichBuilding = z.object({ place: idOf('place'), building: buildingKeySchema });
const worksSchema = whichBuilding.extend({ count: whole(1, MOST_ALIKE).default(1) });
const fundField = idOf('fund').optional();

const orderSchema = worksSchema.extend({
  /** Enters a building that already stands, or one that magic has raised. */
  free: z.boolean().default(false),
  /** The rest is for a governed polity. This is the cleared building on whose lots it goes. */
  over: buildingKeySchema.optional(),
  /** A Ruin in the hex is the basis of the building, or is salvaged for it. */
  ruin: z.enum(['basis', 'salvage']).optional(),
  magic: z.boolean().default(false),
  fund: fundField,
});
type Order = z.output<typeof orderSchema>;

export const worksActions = {
  'place.build': action(orderSchema, (war, order) => {
    const place = war.get(order.place);
    const building = listedBuilding(war, order.building);
    const sheet = place.polity && sheetOf(war, place.polity);
    if (sheet && !order.free) buildByTheRules(war, sheet, building, order);
    else buildAtListPrice(war, place, building, order, sheet ? settlementAt(war, place.id).districts : 1);
    return `Build ${times(building.name, order.count)} at ${place.name}`;
  }),

  /** Sets how many of each stand, with no price, Unrest or rule. Those that are not listed stay. */
  'place.setBuildings': action(
    z.object({
      place: idOf('place'),
      buildings: z.array(z.object({ key: buildingKeySchema, count: whole(0, MOST_ALIKE) })).max(2 * MOST_KINDS),
    }),
    (war, { place, buildings }) => {
      buildings.forEach(({ key, count }, row) => {
        setStanding(war, place, listedBuilding(war, key, `buildings.${row}.key`), count, `buildings.${row}.count`);
      });
      return `Enter the buildings of ${war.get(place).name}`;
    },
  ),

  /** A governed polity pays to demolish. What is `destroyed` costs it Unrest instead. */
  'place.demolish': action(
    worksSchema.extend({ destroyed: z.boolean().default(false) }),
    (war, { count, destroyed, ...input }) => {
      const place = war.get(input.place);
      const building = listedBuilding(war, input.building);
      const standing = countOf(place, building.id);
      if (count > standing) refuse(`${place.name} has ${standing || 'no'} ${building.name}`, 'count');
      const works = times(building.name, count);
      const sheet = place.polity && sheetOf(war, place.polity);
      if (!sheet) {
        setStanding(war, place.id, building, standing - count);
        war.chronicle('realm', `${place.name} loses ${works}.`, [place.polity]);
      } else {
        const { polity } = sheet.government;
        const lacked = housesLacking(townOf(war, place).standing);
        const lots = clear(war, place.id, building, count);
        if (destroyed) {
          war.caution(sheet.anarchy ? [] : anarchyCautions(war, sheet, lots), [polity]);
          tell(
            war,
            polity,
            'events',
            `${place.name} loses ${works}.`,
            changeUnrest(war, polity, lots, 'Lots destroyed'),
          );
        } else {
          const price = count * ruleFigure(war, 'demolitionPrice');
          const paid = pay(war, polity, {
            category: 'building',
            label: `Demolition of ${works} at ${place.name}`,
            price,
          });
          const lacking = housesLacking(townOf(war, war.get(place.id)).standing);
          war.caution(
            [
              ...anarchyCautions(war, sheet),
              ...(lacking > lacked
                ? [`${place.name} would be ${counted(lacking, 'House')} short for its other buildings.`]
                : []),
            ],
            [polity],
          );
          tell(war, polity, 'edicts', `${sheet.name} demolishes ${works} at ${place.name}${paid}.`);
        }
      }
      return `Demolish ${building.name} at ${place.name}`;
    },
  ),

  'settlement.upgrade': action(whichBuilding.extend({ from: buildingKeySchema, fund: fundField }), (war, input) => {
    const place = war.get(input.place);
    const sheet = holderSheet(war, place);
    const { polity } = sheet.government;
    const [old, building] = [listedBuilding(war, input.from, 'from'), listedBuilding(war, input.building)];
    if (old === building) refuse('Choose another building for it to become', 'building');
    if (countOf(place, old.id) === 0) refuse(`${place.name} has no ${old.name}`, 'from');
    const before = townOf(war, place);
    setStanding(war, place.id, old, countOf(place, old.id) - 1);
    const unrest = raise(war, place.id, building);
    const works = `${old.name} to ${building.name} at ${place.name}`;
    const paid = pay(war, polity, {
      category: 'building',
      label: `Upgrade of ${works}`,
      price: building.price - old.price,
      fund: input.fund,
    });
    const limited = countBuilding(war, polity, place.id, building);
    war.caution(
      [
        ...anarchyCautions(war, sheet, unrest),
        ...(building.effects.upgradesFrom.includes(old.id)
          ? []
          : [`The rules give no upgrade from ${old.name} to ${building.name}.`]),
        ...requirementCautions(war, before, townOf(war, war.get(place.id)), building),
        ...(limited ? limitCautions(war, sheet, 'buildings') : []),
      ],
      [polity],
    );
    tell(
      war,
      polity,
      'edicts',
      `${sheet.name} upgrades ${works}${paid}.`,
      changeUnrest(war, polity, unrest, building.name),
    );
    return `Upgrade ${works}`;
  }),

  'settlement.damage': action(whichBuilding, (war, input) => {
    const place = war.get(input.place);
    const { polity } = holderSheet(war, place).government;
    const { id, name } = listedBuilding(war, input.building);
    if (!townOf(war, place).working.some(({ building }) => building.id === id))
      refuse(`${place.name} has no sound ${name}`, 'building');
    changeDamage(war, place.id, id, 1);
    tell(war, polity, 'events', `The ${name} at ${place.name} is damaged.`);
    return `Damage the ${name} at ${place.name}`;
  }),

  'settlement.repair': action(whichBuilding.extend({ fund: fundField }), (war, input) => {
    const place = war.get(input.place);
    const polity = holderOf(war, place);
    const building = listedBuilding(war, input.building);
    const { id, name } = building;
    if (damagedAt(war, place, id) === 0) refuse(`${place.name} has no damaged ${name}`, 'building');
    const works = `the ${name} at ${place.name}`;
    const paid = pay(war, polity, {
      category: 'building',
      label: `Repair of ${works}`,
      price: repairPriceOf(building),
      fund: input.fund,
    });
    const sheet = sheetOf(war, polity);
    if (sheet) war.caution(anarchyCautions(war, sheet), [polity]);
    changeDamage(war, place.id, id, -1);
    const news = `${war.get(polity).name} repairs ${works}${paid}.`;
    if (sheet) tell(war, polity, 'edicts', news);
    else war.chronicle('realm', news, [polity]);
    return `Repair ${works}`;
  }),
};

export function holderSheet(war: War, place: Place): Sheet {
  return requireSheet(war, holderOf(war, place));
}

function holderOf(war: War, { name, polity }: Place): Id<'polity'> {
  return polity ?? refuse(inWordsOf(war, `No {polity} holds ${name}`), 'place');
}

function buildAtListPrice(
  war: Draft,
  place: Place,
  building: Building,
  { count, free, fund }: Order,
  districts: number,
): void {
  const total = countOf(place, building.id) + count;
  setStanding(war, place.id, building, total);
  const sides = DISTRICT_SIDES * districts;
  if (BUILT_BY_THE_SIDE.includes(building.id) && total > sides) {
    war.caution(
      [`A settlement has ${sides} sides, and this gives ${place.name} ${total} of ${building.name}.`],
      [place.polity],
    );
  }
  const price = free ? 0 : building.price * count;
  if (price === 0) return;
  const payer =
    place.polity ?? refuse(inWordsOf(war, `No {polity} holds ${place.name} to pay for it. Enter it as already built`));
  const label = `${times(building.name, count)} at ${place.name}`;
  war.chronicle(
    'realm',
    `${war.get(payer).name} builds ${label}${pay(war, payer, { category: 'building', label, price, fund })}.`,
    [payer],
  );
}

function buildByTheRules(
  war: Draft,
  sheet: Sheet,
  building: Building,
  { place, count, over, ruin, magic, fund }: Order,
): void {
  const { polity } = sheet.government;
  const before = townOf(war, war.get(place));
  const prices: number[] = [];
  let unrest = 0;
  let limited = false;
  for (let built = 0; built < count; built++) {
    const room = built === 0 || settlementAt(war, place).cleared.some(({ key }) => key === over);
    const { price, spent } = quoteFor(war, place, building, room ? over : undefined);
    prices.push(price.value);
    patchSettlement(war, place, spent);
    unrest += raise(war, place, building);
    limited = countBuilding(war, polity, place, building) || limited;
  }
  const ruinCautions = ruin ? useUpRuin(war, before.place) : [];
  const spellsSpent = magic && spendAllowance(war, polity, 'magic') > 1;
  war.caution(
    [
      ...anarchyCautions(war, sheet, unrest),
      ...requirementCautions(war, before, townOf(war, war.get(place)), building),
      ...(limited ? limitCautions(war, sheet, 'buildings') : []),
      ...ruinCautions,
      ...(spellsSpent ? [`Magic saves ${bp(ruleFigure(war, 'magicSaving'))} only once in a turn.`] : []),
    ],
    [polity],
  );

  // A Ruin and magic each help with one building, which is the first.
  const [first = 0, ...rest] = prices;
  const salvage = ruin === 'salvage' ? war.dice.roll(1, 4, `${sheet.name}: BP salvaged from the Ruin`) : 0;
  const saved = (ruin === 'basis' ? Math.ceil(first / 2) : salvage) + (magic ? ruleFigure(war, 'magicSaving') : 0);
  const price = rest.reduce((sum, each) => sum + each, Math.max(0, first - saved));
  const label = `${times(building.name, count)} at ${before.place.name}`;
  const paid = pay(war, polity, { category: 'building', label, price, fund });
  tell(
    war,
    polity,
    'edicts',
    `${sheet.name} builds ${label}${paid}.`,
    changeUnrest(war, polity, unrest, building.name),
  );
}

/** A Ruin helps with one building only. Off the map, the GM keeps count of them. Gives a caution if there is none. */
function useUpRuin(war: Draft, { name, hex }: Place): string[] {
  if (hex === undefined || !groundOf(war)) return [];
  const plot = plotAt(war, hex);
  if (!plot.features.includes('ruin')) return [`There is no Ruin at ${name}.`];
  storePlot(war, hex, { ...plot, features: plot.features.filter((each) => each !== 'ruin') });
  return [];
}
