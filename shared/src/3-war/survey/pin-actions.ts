import { z } from 'zod';
import { hexField, hexName } from '../../1-core/hexes/hex';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { requireOnMap } from '../map/records';

export const pinActions = {
  'place.pin': action(z.object({ place: idOf('place'), hex: hexField }), (war, { place, hex }) => {
    requireOnMap(war, [hex], 'hex');
    const other = war.all('place').find((each) => each.hex === hex && each.id !== place);
    if (other) refuse(`${other.name} is in hex ${hexName(hex)}, and a hex holds one place`, 'hex');
    for (const { hex: standing, ...unit } of war.all('unit')) if (standing === hex) war.put({ ...unit, place });
    return `Pin ${war.patch(place, { hex }).name} at ${hexName(hex)}`;
  }),
};
