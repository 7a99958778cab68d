import { type Hex, hexName } from '../../../1-core/hexes/hex';
import { listed } from '../../../1-core/text/format';
import { moveAgenda } from '../../agenda/follow';
import type { Draft } from '../../campaign/draft';
import type { PresentKind } from '../../campaign/records';
import { someOf } from '../../forces/labels';
import { isUnderArms } from '../../forces/unit';
import { hexesInWords } from '../../government/land/losing';
import { byDistance } from '../../marches/follow-map';
import { addPlace } from '../../realm/place-actions';
import type { Spot } from '../../realm/records';
import { isPlace, placeAt, standing } from '../../realm/spots';
import { columnOf, placeNamed, unitsAt } from '../../realm/whereabouts';
import { moveOrders } from '../../standing-orders/follow';
import { somePlaces } from '../consequences';
import { gatherAt } from '../gather';
import { moveKnown, moveSightings } from './move-knowledge';
import type { Resettlement } from './resettle';

/**
 * Gives its records their new hexes, and a sentence for whatever is lost. What can be moved out of harm's way goes by
 * `destination`. What is part of the land goes by `counterpart`, as the terrain does.
 */
type Mover = (war: Draft, destination: Resettlement, counterpart: Resettlement) => string[];

/** One for each kind of present record that names a hex, as a test checks. Places go last, since the others read their pins. */
export const MOVERS = {
  unit(war, destination) {
    for (const unit of war.all('unit')) if (unit.hex) war.put(standing(unit, destination(unit.hex)));
    return [];
  },

  march(war, destination) {
    const unrouted = war.all('march').flatMap(({ course, ...march }) => {
      const to = moved(march.to, destination);
      if (!to) {
        // Only the news of an arrival can have lost its goal.
        war.remove(march.id);
        return [];
      }
      const ends = { from: moved(march.from, destination), to };
      const hex = course && destination(course.hex);
      if (course && hex) {
        war.put({
          ...march,
          ...ends,
          course: { ...course, hex, via: course.via.flatMap((via) => destination(via) ?? []) },
        });
        const goal = placeAt(war, march.to)?.hex;
        return goal && !destination(goal) && !march.arrived ? columnOf(war, march) : [];
      }
      const camp = course && placeAt(war, course.hex)?.id;
      war.put({ ...byDistance(war, { ...march, course }), ...ends, ...(camp && { camp }) });
      return course && !march.arrived ? columnOf(war, march) : [];
    });
    return unrouted.length > 0 ? [`${someOf(war, unrouted)} would leave the route, and march on by distance.`] : [];
  },

  meeting(war, destination) {
    for (const { id, ...meeting } of war.all('meeting')) {
      const spot = moved(meeting.spot, destination);
      const entered = meeting.entered.map(({ units, from }) => ({ units, from: moved(from, destination) }));
      if (spot) war.patch(id, { spot, entered });
      else war.remove(id);
    }
    return [];
  },

  battle(war, destination) {
    for (const { hex: old, ...battle } of war.all('battle')) {
      const hex = old && destination(old);
      war.put({ ...battle, ...(hex && { hex }) });
    }
    return [];
  },

  site(war, _destination, counterpart) {
    const taken = new Set<Hex>();
    const lost = war.all('site').flatMap(({ id, hex: old }) => {
      const hex = counterpart(old);
      if (!hex || taken.has(hex)) {
        war.remove(id);
        return old;
      }
      taken.add(war.patch(id, { hex }).hex);
      return [];
    });
    return lost.length > 0 ? [`The map would lose the improvements and features of ${hexesInWords(lost)}.`] : [];
  },

  happening(war, _destination, counterpart) {
    for (const { hex: old, ...happening } of war.all('happening')) {
      const hex = old && counterpart(old);
      war.put({ ...happening, ...(hex && { hex }) });
    }
    return [];
  },

  severance(war, _destination, counterpart) {
    const carried = (hexes: Hex[]): Hex[] => [...new Set(hexes.flatMap((hex) => counterpart(hex) ?? []))];
    for (const { id, hexes, towns } of war.all('severance')) {
      if (carried(hexes).length > 0) war.patch(id, { hexes: carried(hexes), towns: carried(towns) });
      else war.remove(id);
    }
    return [];
  },

  agendaEntry: moveAgenda,
  standingOrder: moveOrders,
  sighting: moveSightings,
  knownPlace: (war, destination) => moveKnown(war, 'knownPlace', destination),
  knownSite: (war, _destination, counterpart) => moveKnown(war, 'knownSite', counterpart),

  place(war, destination) {
    for (const { hex: old, ...place } of war.all('place')) {
      const hex = old && destination(old);
      war.put({ ...place, ...(hex && { hex }) });
    }
    return [];
  },
} satisfies Partial<Record<PresentKind, Mover>>;

/** Moves all that names a hex, while the old map is still the campaign's. Routes must be found afresh afterwards. */
export function moveRecords(war: Draft, destination: Resettlement, counterpart: Resettlement): string[] {
  for (const { id, hex } of war.all('place')) if (hex) gatherAt(war, id, hex);
  // Before the camps are made, which the GM has never pinned.
  const unpinned = war.all('place').filter(({ hex }) => hex && !destination(hex));
  return [
    ...campsFor(war, (hex) => !destination(hex)),
    ...Object.values<Mover>(MOVERS).flatMap((move) => move(war, destination, counterpart)),
    ...(unpinned.length > 0 ? [`${somePlaces(unpinned)} would be unpinned, and stay in the list of places.`] : []),
  ];
}

/** Makes a place of each bare hex that is being lost with units in it or bound for it, so that they are still somewhere. */
function campsFor(war: Draft, isLost: (hex: Hex) => boolean): string[] {
  const spots = [
    ...war.all('unit').flatMap((unit) => (isUnderArms(unit) && unit.hex) || []),
    ...war.all('march').flatMap(({ to, arrived }) => (arrived ? [] : to)),
    ...war.all('meeting').map(({ spot }) => spot),
  ];
  const lost = [...new Set(spots)].filter((spot): spot is Hex => !isPlace(spot) && isLost(spot));
  const units = lost.flatMap((hex) => unitsAt(war, hex));
  const names = lost.flatMap((hex) => {
    const isOccupied = unitsAt(war, hex).length > 0;
    let name = `Hex ${hexName(hex)}`;
    for (let number = 2; placeNamed(war, name); number++) name = `Hex ${hexName(hex)} (${number})`;
    gatherAt(war, war.patch(addPlace(war, name, null).id, { hex }).id, hex);
    return isOccupied ? name : [];
  });
  if (units.length === 0) return [];
  const where = names.length > 3 ? 'new places named after their hexes' : listed(names);
  return [`${someOf(war, units)} would stay off the map, at ${where}.`];
}

function moved(spot: Spot | null, destination: Resettlement): Spot | null {
  return spot === null || isPlace(spot) ? spot : destination(spot);
}
