import { z } from 'zod';
import { whole } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { isBesieged, MOST_STORES, type Siege } from '../../3-war/realm/sieges';
import { unitsAt } from '../../3-war/realm/whereabouts';
import { laySiege } from '../../3-war/sieges/follow';
import { besiegersOf, garrisonOf, sidesWithPlace } from '../../3-war/sieges/parties';
import { rulingForStores, storesFigure } from '../../3-war/sieges/stores';
import { flag, list, object, text } from '../../5-papers/json/fields';
import { name, polityOrNone, type UnitNames, unlessEmpty } from './fields';
import { nameInSetting } from './polities';
import type { SettingSetup } from './setup';

export const siegeField = object({
  at: name,
  by: polityOrNone,
  /** The weeks that are left. */
  stores: whole(0, MOST_STORES).optional(),
  offered: flag.default(false),
  /** The Morale that each unit inside has lost. */
  hunger: z.record(text, whole(0, 100_000), { error: 'Write it as { "Pikes": 2 }' }).default({}),
  /** Friends of the place who stand in its hex, but are not shut in. */
  outside: list(name, 'units', 2000).default([]),
});

export function besiege(setup: SettingSetup, given: z.output<typeof siegeField>, at: string): void {
  const place = setup.id('place', given.at, `${at}.at`);
  const by = given.by === null ? null : setup.id('polity', given.by, `${at}.by`);
  if (isBesieged(setup.war, place)) refuse(`The siege of ${given.at} is listed twice`, at);
  setup.arrange(at, (war) => {
    const siege = laySiege(war, place, by);
    if (besiegersOf(war, siege).length === 0) refuse(`${given.by} has no unit at ${given.at} that is at war with it`);
    const ruled = given.stores === undefined ? 0 : rulingForStores(war, siege, given.stores);
    war.patch(siege.id, { ruled, offered: given.offered });
    const defender = (unit: string): Id<'unit'> => {
      const id = setup.id('unit', unit, at);
      return garrisonOf(war, siege).some((each) => each.id === id) ? id : refuse(`${unit} is not inside ${given.at}`);
    };
    for (const unit of given.outside) war.patch(defender(unit), { besieged: undefined });
    for (const [unit, hunger] of Object.entries(given.hunger)) war.patch(defender(unit), { besieged: { hunger } });
  });
}

export function writeSiege(war: War, siege: Siege, names: UnitNames): z.input<typeof siegeField> {
  const friends = unitsAt(war, siege.place).filter((unit) => sidesWithPlace(war, siege, unit));
  const hunger = friends.flatMap(({ id, besieged }) => (besieged?.hunger ? [[names.get(id), besieged.hunger]] : []));
  return {
    at: war.get(siege.place).name,
    by: nameInSetting(war, siege.by),
    stores: storesFigure(war, siege).value,
    offered: siege.offered || undefined,
    hunger: hunger.length > 0 ? Object.fromEntries(hunger) : undefined,
    outside: unlessEmpty(friends.flatMap(({ id, besieged }) => (!besieged && names.get(id)) || [])),
  };
}
