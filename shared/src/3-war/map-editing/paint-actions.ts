import { z } from 'zod';
import { MOST_ACROSS } from '../../1-core/hexes/grid';
import { hexField } from '../../1-core/hexes/hex';
import { action } from '../campaign/action';
import type { War } from '../campaign/war';
import { editGround } from '../map/chunks';
import { requireOnMap } from '../map/records';
import { followGround, followMap } from '../marches/follow-map';
import { requireInWar } from '../polity/standing';
import { firstClaimCautions } from './claims';
import { alterMap } from './consequences';
import { applyProposal } from './image/propose';
import { type Ink, inkSchema, paint, terrainField } from './ink';

const hexesField = z
  .array(hexField)
  .min(1)
  .max(MOST_ACROSS ** 2);

export const paintActions = {
  'map.paint': action(z.object({ ink: inkSchema, hexes: hexesField }), (war, { ink, hexes }) => {
    requireOnMap(war, hexes);
    if (ink.layer === 'border') requireInWar(war, ink.polity, 'ink.polity');
    return alterMap(war, strokeName(war, ink), () => {
      const claimed = ink.layer === 'border' ? firstClaimCautions(war, ink.polity) : [];
      editGround(war, (ground) => paint(ground, ink, hexes));
      return ink.layer === 'border' ? claimed : followGround(war, hexes);
    });
  }),

  'map.acceptTerrain': action(
    z.object({ proposal: z.array(z.object({ terrain: terrainField, hexes: hexesField })).min(1) }),
    (war, { proposal }) => {
      for (const { hexes } of proposal) requireOnMap(war, hexes);
      return alterMap(war, 'Accept the proposed terrain', () => {
        editGround(war, (ground) => applyProposal(ground, proposal));
        return followMap(war);
      });
    },
  ),
};

function strokeName(war: War, ink: Ink): string {
  if (ink.layer === 'terrain') return ink.terrain ? `Paint ${ink.terrain}` : 'Erase terrain';
  if (ink.layer === 'border') return ink.polity ? `Paint the land of ${war.get(ink.polity).name}` : 'Erase borders';
  return `${ink.laid ? 'Draw' : 'Erase'} a ${ink.layer}`;
}
