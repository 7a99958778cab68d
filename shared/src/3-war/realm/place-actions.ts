import { z } from 'zod';
import { counted } from '../../1-core/text/format';
import { sameName } from '../../1-core/text/names';
import { nameField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { battlesAt } from '../forces/engagements';
import { someOf } from '../forces/labels';
import { requireInWar } from '../polity/standing';

import type { Place } from './records';
import { columnOf, placeNamed, unitsAt } from './whereabouts';

const holderField = idOf('polity').nullable();

export const placeActions = {
  'place.add': action(z.object({ name: nameField, polity: holderField.default(null) }), (war, { name, polity }) => ({
    label: `Add ${name}`,
    value: addPlace(war, name, polity).id,
  })),

  'place.edit': action(
    z.object({ place: idOf('place'), name: nameField.optional(), polity: holderField.optional() }),
    (war, { place: id, ...fields }) => {
      const before = war.get(id);
      if (fields.name && !sameName(fields.name, before.name)) requireFreeName(war, fields.name);
      if (fields.polity && fields.polity !== before.polity) requireInWar(war, fields.polity, 'polity');
      const { name, polity } = war.patch(id, fields);
      if (polity !== before.polity) {
        const news = polity ? `passes to ${war.get(polity).name}` : 'is no longer held by any polity';
        war.chronicle('realm', `${name} ${news}.`, [before.polity, polity]);
      }
      return `Edit ${name}`;
    },
  ),

  'place.remove': action(z.object({ place: idOf('place') }), (war, { place: id }) => {
    const place = war.get(id);
    const { name } = place;
    const present = unitsAt(war, id);
    if (present.length > 0) refuse(`Move ${someOf(war, present)} away from ${name} first`);
    if (war.all('march').some(({ to, arrived }) => to === id && !arrived)) refuse(`Halt the march to ${name} first`);
    const [battle] = battlesAt(war, id);
    if (battle) refuse(`Conclude or discard ${battle.name} first`);
    war.caution(removalCautions(war, place), [place.polity]);
    for (const unit of war.all('unit')) if (unit.place === id) war.patch(unit.id, { place: null });
    for (const march of war.all('march')) {
      if (march.to === id) war.remove(march.id);
      else if (march.from === id) war.patch(march.id, { from: null });
    }
    for (const { road, ...camp } of war.all('place')) if (road?.some(({ place }) => place === id)) war.put(camp);
    war.remove(id);
    return `Remove ${name}`;
  }),
};

export function addPlace(war: Draft, name: string, polity: Id<'polity'> | null): Place {
  requireFreeName(war, name);
  requireInWar(war, polity, 'polity');
  return war.add('place', { name, polity, buildings: [] });
}

function removalCautions(war: Draft, { id, name, buildings }: Place): string[] {
  const columns = war.all('march').filter(({ from, arrived }) => from === id && !arrived);
  const marchers = columns.flatMap((march) => columnOf(war, march));
  const standing = buildings.reduce((sum, { count }) => sum + count, 0);
  return [
    marchers.length > 0 && `${someOf(war, marchers)} set out from ${name}, and could not turn back.`,
    standing > 0 && `${name} has ${counted(standing, 'building')}, which would be lost with it.`,
  ].filter((caution) => caution !== false);
}

function requireFreeName(war: Draft, name: string): void {
  const namesake = placeNamed(war, name);
  if (namesake) refuse(`There is already a place named ${namesake.name}`, 'name');
}
