import { z } from 'zod';
import { counted } from '../../../1-core/text/format';
import { whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { buildingKeySchema } from '../../../2-rules/catalogue/building-effects';
import { action } from '../../campaign/action';
import { countOf, damagedAt, listedBuilding, repairPriceOf } from '../../realm/buildings';
import { MOST_ALIKE, MOST_KINDS } from '../../realm/records';
import { limitCautions } from '../allowances';
import { times } from '../contribution';
import { pay } from '../payments';
import { sheetOf } from '../sheet';
import { ruleFigure } from '../tables';
import { tell } from '../turn-log';
import { anarchyCautions, changeUnrest } from '../unrest';
import {
  buildAtListPrice,
  buildByTheRules,
  buildOrderSchema,
  fundField,
  whichBuilding,
  worksSchema,
} from './construction';
import { holderSheet, holdingPolity } from './holder';
import { settlementAt, townOf } from './holdings';
import { housesLacking, requirementCautions } from './requirements';
import { changeDamage, clear, countBuilding, raise, setStanding } from './works';

export const worksActions = {
  'place.build': action(buildOrderSchema, (war, order) => {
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
    const polity = holdingPolity(war, place);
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
