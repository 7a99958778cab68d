import { z } from 'zod';
import { bp } from '../../1-core/text/format';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { changeAllegiance } from '../army/allegiance';
import { retireUnit } from '../army/retire';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { capture } from '../commanders/captivity';
import { capturePlace } from '../conquest/capture';
import { withdraw } from '../conquest/retreat';
import { subjectsOf } from '../forces/selection';
import { unitFigures } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import type { Siege } from '../realm/sieges';
import { whyBusy } from './battles';
import { endSiege } from './follow';
import { garrisonOf, polityName, tellBothSides } from './parties';

/** What becomes of the garrison. */
export const TERMS = ['marchOut', 'disband', 'changeSides'] as const;
export type SurrenderTerms = (typeof TERMS)[number];

export const acceptSurrender = action(
  z.object({ siege: idOf('siege'), terms: z.enum(TERMS).default('marchOut') }),
  (war, { siege: id, terms }) => {
    const siege = war.get(id);
    const { name, polity } = war.get(siege.place);
    const why = whyBusy(war, siege);
    if (why) refuse(why);
    const cautions = siege.offered ? [] : [`${name} has not offered to surrender.`];
    const inside = garrisonOf(war, siege);
    tellBothSides(war, siege, `${name} surrenders.`);
    endSiege(war, siege);
    capturePlace(war, siege.place, siege.by);
    const garrison = inside.map((unit) => war.get(unit.id));
    if (terms === 'marchOut') withdraw(war, garrison, siege.place);
    for (const unit of garrison) {
      if (terms === 'disband') disarm(war, siege, unit);
      if (terms === 'changeSides') {
        changeAllegiance(war, unit.id, siege.by, cautions);
        war.chronicle('army', `${unit.name} goes over to ${polityName(war, siege.by)}.`, subjectsOf([unit]));
      }
    }
    war.caution(cautions, [polity, siege.by]);
    return `Accept the surrender of ${name}`;
  },
);

export const refuseSurrender = action(z.object({ siege: idOf('siege') }), (war, { siege: id }) => {
  const siege = war.get(id);
  const { name } = war.get(siege.place);
  if (!siege.offered) refuse(`${name} has not offered to surrender`);
  war.patch(id, { offered: false });
  tellBothSides(war, siege, `The surrender of ${name} is refused, and the siege goes on.`);
  return `Refuse the surrender of ${name}`;
});

/** Its commander is held for the same ransom as after a battle. */
function disarm(war: Draft, { by }: Siege, unit: Unit): void {
  if (unit.commander) {
    const { id, name, polity } = war.get(unit.commander);
    const ransom = unitFigures(war, unit).consumption.value;
    capture(war, id, by, ransom);
    war.chronicle('commanders', `${name} is taken captive, and held for ${bp(ransom)}.`, [id, polity, by], 'fate');
  }
  retireUnit(war, unit.id, 'disbanded');
  war.chronicle('army', `${unit.name} lays down its arms, and is disbanded.`, subjectsOf([unit]), 'desertion');
}
