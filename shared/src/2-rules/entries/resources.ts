import type { EntryId } from '../../1-core/values/entry-ids';
import type { Power, Resource } from '../model/entry';
import { FIGHTING_PHASES, omAndAc } from '../model/entry';
import type { FighterApi } from '../model/fighter-api';
import { timesRating, wounds } from '../model/fighter-api';

export const ARMOURERS: EntryId[] = ['foreign-quarter', 'military-academy', 'smithy'];

/** What one round of potions adds to the next Upkeep. */
export const POTION_BILL = 3;

function potionHealing(self: FighterApi): number {
  return timesRating(self, 2) + (self.is.medics ? timesRating(self, 1 / 2) : 0);
}

/** It gives up a phase's attack to drink, so many times in a battle. */
export function draught(limit: number): Power {
  return {
    phases: FIGHTING_PHASES,
    limit,
    forgoesAttack: true,
    heal: potionHealing,
    advise(self): EntryId | null {
      const worthAnAttack = self.rating >= 5 && wounds(self) >= potionHealing(self);
      return worthAnAttack || (!self.attacking && wounds(self) > self.rating) ? '' : null;
    },
  };
}

export const HEALING_POTIONS: Resource = {
  id: 'healing-potions',
  name: 'Healing Potions',
  aliases: ['Potions'],
  price: 10,
  consumption: 0,
  buildings: ['alchemist', 'casters-tower', 'cathedral', 'herbalist', 'magic-shop', 'magical-academy', 'temple'],
  madeBy: 'brewers',
  summary: `Twice a battle, give up a phase's attack to heal twice {rating}. Each use costs ${POTION_BILL} BP at the next Upkeep.`,
  unfit: (is) => (is.mindless ? 'mindless troops cannot be taught to drink them' : null),
  effects: { power: draught(2) },
};

export const SIEGE_ENGINES: Resource = {
  id: 'siege-engines',
  name: 'Siege Engines',
  aliases: ['Siege Engine'],
  price: 15,
  consumption: 3,
  counted: true,
  value: { label: 'Engines', least: 1, most: 99, usual: 1 },
  buildings: ['academy', 'foreign-quarter', 'military-academy', 'university'],
  summary:
    '+2 OM, however many there are. In each Melee phase every engine wears 1d4 off the enemy’s Defense: walls first, then other, never water.',
  unfit: (is) => (is.mindless ? 'mindless troops cannot work them' : null),
  effects: ({ value }) => ({
    engines: value,
    modifiers: [{ figure: 'om', amount: 2, when: (self) => self.engines > 0, atRest: true }],
    beforeAttacks(self): void {
      const { enemy } = self;
      if (self.phase !== 'melee' || self.state.surprised || self.engines === 0 || enemy.walls + enemy.other === 0)
        return;
      const wear = self.roll(self.engines, 4, 'siege-engines');
      const offWalls = Math.min(wear, enemy.walls);
      enemy.walls -= offWalls;
      enemy.other = Math.max(0, enemy.other - (wear - offWalls));
      self.noteBattering('siege-engines');
    },
  }),
};

export const RANGED_WEAPONS: Resource = {
  id: 'ranged-weapons',
  name: 'Ranged Weapons',
  price: 2,
  consumption: 1,
  buildings: [],
  summary: 'The {unit} can shoot: in round 1, and afterwards from the reserve.',
  effects: { traits: ['ranged'] },
};

export const IMPROVED_WEAPONS: Resource = {
  id: 'improved-weapons',
  name: 'Improved Weapons',
  price: 5,
  consumption: 1,
  tag: { label: 'Material', required: false },
  buildings: ARMOURERS,
  summary: '+1 OM. They can be made of a material, such as silver, that overcomes a Significant Defense.',
  effects: { modifiers: [{ figure: 'om', amount: 1 }] },
};

// Each game has its own terms for the rest.

export const IMPROVED_ARMOR: Omit<Resource, 'consumption'> = {
  id: 'improved-armor',
  name: 'Improved Armor',
  aliases: ['Improved Armour'],
  price: 3,
  buildings: ARMOURERS,
  summary: '+1 {ac}. It can be bought only once.',
  unfit: (is) => (is.bodiless ? 'incorporeal troops cannot wear it' : null),
  effects: { modifiers: [{ figure: 'ac', amount: 1, tag: 'armor' }] },
};

export const MAGIC_WEAPONS: Omit<Resource, 'price' | 'buildings'> = {
  id: 'magic-weapons',
  name: 'Magic Weapons',
  consumption: 2,
  replaces: 'improved-weapons',
  summary: '+2 OM, and its attacks are magical. They replace Improved Weapons, in OM and in Consumption.',
  effects: { traits: ['magical'], modifiers: [{ figure: 'om', amount: 2 }] },
};

export const MOUNTS: Omit<Resource, 'value' | 'summary'> = {
  id: 'mounts',
  name: 'Mounts',
  price: 1,
  consumption: 1,
  buildings: ['foreign-quarter', 'stable', 'stockyard'],
  unfit: (is) => (is.bodiless ? 'incorporeal troops cannot ride them' : null),
  effects: { traits: ['mounted'], modifiers: omAndAc(2) },
};
