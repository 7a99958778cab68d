import { z } from 'zod';
import { MOST_ACROSS } from '../../1-core/hexes/grid';
import { hexField } from '../../1-core/hexes/hex';
import { action } from '../campaign/action';
import type { War } from '../campaign/war';
import { editGround } from '../map/chunks';
import { requireOnMap } from '../map/records';
import { requireInWar } from '../polity/standing';
import { type Ink, inkSchema, paint } from './ink';

const hexesField = z
  .array(hexField)
  .min(1)
  .max(2 * MOST_ACROSS ** 2);

export const paintActions = {
  'map.paint': action(z.object({ ink: inkSchema, hexes: hexesField }), (war, { ink, hexes }) => {
    requireOnMap(war, hexes);
    if (ink.layer === 'border') requireInWar(war, ink.polity, 'ink.polity');
    editGround(war, (ground) => paint(ground, ink, hexes));
    return strokeName(war, ink);
  }),
};

function strokeName(war: War, ink: Ink): string {
  if (ink.layer === 'terrain') return ink.terrain ? `Paint ${ink.terrain}` : 'Erase terrain';
  if (ink.layer === 'border') return ink.polity ? `Paint the land of ${war.get(ink.polity).name}` : 'Erase borders';
  return `${ink.laid ? 'Draw' : 'Erase'} a ${ink.layer}`;
}
