import type { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Id } from '../../1-core/values/ids';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Unit } from '../forces/unit-records';
import { siteDefense } from '../government/land/plot';
import { groundOf } from '../map/chunks';
import { holderAt, terrainAt } from '../map/ground';
import type { Terrain } from '../map/terrain';
import type { Spot } from '../realm/records';
import { hexOfSpot, placeAt } from '../realm/spots';
import { areHostile } from '../realm/whereabouts';
import { bySide } from './naming';
import type { planInputSchema } from './planning';

export type Proposal = z.input<typeof planInputSchema>;

/** Two sides that could fight where they stand. The first attacks. */
export interface Clash {
  sides: [Unit[], Unit[]];
  /** The second side has the place's Defense. */
  behindWalls: boolean;
}

const HIGH_GROUND: readonly Terrain[] = ['hills', 'mountains'];

/** The clash as the input of `battle.plan`, with what the ground gives each side. */
export function proposalFor(war: War, spot: Spot, clash: Clash): Proposal {
  const { sides, behindWalls } = withoutRoutedAttackers(clash);
  const place = placeAt(war, spot);
  const [ground, hex] = [groundOf(war), hexOfSpot(war, spot)];
  const isHigh = ground && hex && HIGH_GROUND.includes(terrainAt(ground, hex));
  // A settlement is its holder's home, where no border says otherwise.
  const owner = (ground && hex && holderAt(ground, hex)) || place?.polity;
  // A Fort or a Watchtower in open country shelters its holder's friends.
  const isHome = owner && sides[1].some(({ polity }) => !areHostile(war, polity, owner));
  const fort = hex && isHome && !place?.polity ? siteDefense(war, hex) : 0;
  const defense = behindWalls ? ('settlement' as const) : fort > 0 ? { walls: 0, water: 0, other: fort } : null;
  const conditionsOf = (units: Unit[], defends: boolean): EntryId[] => [
    ...(defends && isHigh ? ['advantageous-terrain' as const] : []),
    ...(owner && units.some(({ polity }) => polity === owner) ? [ruleSetOf(war).battle.homeGround] : []),
  ];
  return {
    ...defined({ place: place?.id, hex: place ? undefined : (hex ?? undefined) }),
    sides: bySide((side) => ({
      units: sides[side].map(({ id }): Id<'unit'> => id),
      conditions: conditionsOf(sides[side], side === 1),
      defense: side === 1 ? defense : null,
    })),
  };
}

/** Routed units may only defend: they stay behind, or if there is nobody else it is they who are attacked. */
function withoutRoutedAttackers({ sides: [attackers, defenders], behindWalls }: Clash): Clash {
  const fit = (units: Unit[]): Unit[] => units.filter(({ status }) => status !== 'routed');
  if (attackers.length === 0 || fit(attackers).length > 0) return { sides: [fit(attackers), defenders], behindWalls };
  return { sides: [fit(defenders).length > 0 ? fit(defenders) : defenders, attackers], behindWalls: false };
}
