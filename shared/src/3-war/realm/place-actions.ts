import { z } from 'zod';
import { counted } from '../../1-core/text/format';
import { nameField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { battlesAt, isMarching, marchOf } from '../forces/engagements';
import { someOf } from '../forces/labels';
import { requireInWar } from '../polity/standing';

import type { Place, Spot } from './records';
import { columnOf, placeNamed, unitsAt } from './whereabouts';

export const holderField = idOf('polity').nullable();

export const placeActions = {
  'place.add': action(z.object({ name: nameField, polity: holderField.default(null) }), (war, { name, polity }) => ({
    label: `Add ${name}`,
    value: addPlace(war, name, polity).id,
  })),

  'place.remove': action(z.object({ place: idOf('place') }), (war, { place: id }) => {
    const place = war.get(id);
    const { name } = place;
    const present = unitsAt(war, id).filter((unit) => !isMarching(war, unit.id) || marchOf(war, unit.id)?.camp);
    if (present.length > 0) refuse(`Move ${someOf(war, present)} away from ${name} first`);
    if (war.all('march').some(({ to, arrived }) => to === id && !arrived)) refuse(`Halt the march to ${name} first`);
    const [battle] = battlesAt(war, id);
    if (battle) refuse(`Conclude or discard ${battle.name} first`);
    war.caution(removalCautions(war, place), [place.polity], 'loss');
    removePlace(war, place);
    return `Remove ${name}`;
  }),
};

export function addPlace(war: Draft, name: string, polity: Id<'polity'> | null): Place {
  requireFreePlaceName(war, name);
  requireInWar(war, polity, 'polity');
  return war.add('place', { name, polity, buildings: [] });
}

/** Makes a camp last, since the GM has a use for it. */
export function keepPlace(war: Draft, id: Id<'place'>): void {
  const { makeshift, ...place } = war.get(id);
  if (makeshift) war.put(place);
}

/** What named a place that was on the map goes on to name its hex. */
export function removePlace(war: Draft, { id, hex }: Place): void {
  const without = (spot: Spot | null): Spot | null => (spot === id ? (hex ?? null) : spot);
  for (const unit of war.all('unit')) if (unit.place === id) war.patch(unit.id, { place: null });
  for (const march of war.all('march')) {
    if (march.to === id) war.remove(march.id);
    else war.patch(march.id, { from: without(march.from) });
  }
  for (const meeting of war.all('meeting')) {
    const spot = without(meeting.spot);
    const entered = meeting.entered.map(({ units, from }) => ({ units, from: without(from) }));
    if (spot) war.patch(meeting.id, { spot, entered });
    else war.remove(meeting.id);
  }
  for (const { id: record, place } of [...war.all('settlement'), ...war.all('adjustment'), ...war.all('happening')])
    if (place === id) war.remove(record);
  for (const distance of war.all('distance')) if (distance.places.includes(id)) war.remove(distance.id);
  for (const { road, ...camp } of war.all('place')) if (road?.some(({ place }) => place === id)) war.put(camp);
  war.remove(id);
}

function removalCautions(war: Draft, { id, name, buildings, hex }: Place): string[] {
  const columns = war.all('march').filter(({ from, arrived }) => from === id && !arrived && !hex);
  const marchers = columns.flatMap((march) => columnOf(war, march));
  const standing = buildings.reduce((sum, { count }) => sum + count, 0);
  return [
    marchers.length > 0 && `${someOf(war, marchers)} set out from ${name}, and could not turn back.`,
    standing > 0 && `${name} has ${counted(standing, 'building')}, which would be lost with it.`,
  ].filter((caution) => caution !== false);
}

export function requireFreePlaceName(war: Draft, name: string): void {
  const namesake = placeNamed(war, name);
  if (namesake) refuse(`There is already a place named ${namesake.name}`, 'name');
}
