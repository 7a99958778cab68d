import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { isMarching } from '../forces/engagements';
import type { Unit } from '../forces/unit-records';
import { meetingAt } from '../marches/meetings';
import type { Siege } from '../realm/sieges';
import { unitsAt } from '../realm/whereabouts';
import { besiegersOf, polityName, sidesWithPlace, tellBothSides } from './parties';

export function laySiege(war: Draft, place: Id<'place'>, by: Id<'polity'> | null): Siege {
  const siege = war.add('siege', { place, by, since: war.day, eaten: 0, ruled: 0, offered: false });
  for (const unit of unitsAt(war, place)) if (sidesWithPlace(war, siege, unit)) shutIn(war, unit);
  tellBothSides(war, siege, `${war.get(place).name} is besieged by ${polityName(war, by)}.`);
  return siege;
}

/** Hunger ends with it. */
export function endSiege(war: Draft, { id, place }: Siege): void {
  war.remove(id);
  for (const unit of unitsAt(war, place)) if (unit.besieged) letOut(war, unit);
}

/** Ends every action and every day, so that a siege follows its units however they come and go. */
export function followSieges(war: Draft): void {
  if (war.all('siege').length === 0) return;
  const inside = new Set(war.all('siege').flatMap((siege) => follow(war, siege).map(({ id }) => id)));
  for (const unit of war.all('unit')) if (unit.besieged && !inside.has(unit.id)) letOut(war, unit);
}

/** Gives those who are inside. */
function follow(war: Draft, before: Siege): Unit[] {
  const place = war.find(before.place);
  const besiegers = place ? besiegersOf(war, before) : [];
  if (!place || !besiegers[0]) {
    if (place) tellBothSides(war, before, `The siege of ${place.name} is over.`);
    war.remove(before.id);
    return [];
  }
  const leads = besiegers.some(({ polity }) => polity === before.by);
  const siege = leads ? before : war.patch(before.id, { by: besiegers[0].polity });
  // A relief stays outside until its meeting is over.
  const gatesOpen = !meetingAt(war, place.id);
  return unitsAt(war, place.id)
    .filter((unit) => sidesWithPlace(war, siege, unit) && (unit.besieged || (gatesOpen && !isMarching(war, unit.id))))
    .map((unit) => (unit.besieged ? unit : shutIn(war, unit)));
}

function shutIn(war: Draft, { id }: Unit): Unit {
  return war.patch(id, { besieged: { hunger: 0 } });
}

function letOut(war: Draft, { besieged: _besieged, ...unit }: Unit): void {
  war.put(unit);
}
