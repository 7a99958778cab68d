import { z } from 'zod';
import { type Hex, hexField, hexName } from '../../1-core/hexes/hex';
import { nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action, type Done } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { isMarching } from '../forces/engagements';
import { someOf } from '../forces/labels';
import { requireOnMap } from '../map/records';
import { followMap } from '../marches/follow-map';
import { oppositionAt } from '../marches/meetings';
import { addPlace } from '../realm/place-actions';
import type { Place } from '../realm/records';
import { placeAt } from '../realm/spots';
import { columnOf, unitsAt } from '../realm/whereabouts';
import { alterMap } from './consequences';
import { gatherAt } from './gather';
import { pinCampsOf } from './pin-camps';

export const pinActions = {
  /** Pins a place that is not on the map, or moves one that is. */
  'place.pin': action(z.object({ place: idOf('place'), hex: hexField }), (war, { place, hex }) =>
    pin(war, war.get(place), hex),
  ),

  'place.addAt': action(
    z.object({ name: nameField, polity: idOf('polity').nullable().default(null), hex: hexField }),
    (war, { name, polity, hex }) => pin(war, addPlace(war, name, polity), hex),
  ),

  'place.unpin': action(z.object({ place: idOf('place') }), (war, { place: id }) => {
    const { hex, ...place } = war.get(id);
    if (!hex) refuse(`${place.name} is not on the map`);
    return alterMap(war, `Unpin ${place.name}`, () => {
      const garrison = unitsAt(war, id).filter((unit) => !isMarching(war, unit.id));
      const routed = war.all('march').filter(({ to, course, arrived }) => to === id && course && !arrived);
      const bound = routed.flatMap((march) => columnOf(war, march));
      gatherAt(war, id, hex);
      war.put(place);
      return [
        ...(garrison.length > 0 ? [`${someOf(war, garrison)} would leave the map with ${place.name}.`] : []),
        ...(bound.length > 0
          ? [`${someOf(war, bound)} would leave the map, and march on to ${place.name} by distance.`]
          : []),
        ...followMap(war),
      ];
    });
  }),
};

function pin(war: Draft, place: Place, hex: Hex): Done<string[]> {
  const { id, name, hex: from } = place;
  requireOnMap(war, [hex], 'hex');
  const other = placeAt(war, hex);
  if (other?.id === id) refuse(`${name} is in hex ${hexName(hex)} already`, 'hex');
  if (other) refuse(`${other.name} is in hex ${hexName(hex)}, and a hex holds one place`, 'hex');
  return alterMap(war, from ? `Move ${name} to ${hexName(hex)}` : `Pin ${name} at ${hexName(hex)}`, () => {
    const foes = unitsAt(war, hex).filter((unit) => oppositionAt(war, [unit], id));
    if (from) {
      gatherAt(war, id, from);
      for (const { id: march, course } of war.all('march')) {
        if (course?.hex === from) war.patch(march, { course: { ...course, hex } });
      }
    }
    war.patch(id, { hex });
    gatherAt(war, id, hex);
    if (!from) pinCampsOf(war, id);
    const met =
      foes.length > 0 ? [`${someOf(war, foes)}, in hex ${hexName(hex)}, would be among foes at ${name}.`] : [];
    return [...met, ...followMap(war)];
  });
}
