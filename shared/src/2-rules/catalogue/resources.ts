import type { EntryId } from '../../1-core/values/entry-ids';
import type { HouseRules } from '../troops/house-rules';
import { SIZE_TABLE, type Size } from '../troops/sizes';
import type { ResourcePick } from '../troops/troops';
import { FIGHTING_PHASES, omAndAc, type Resource } from './entry';
import { type FighterApi, timesHd, wounds } from './fighter-api';

const ARMOURERS: EntryId[] = ['foreign-quarter', 'military-academy', 'smithy'];

/** What one round of potions adds to the next Upkeep. */
export const POTION_BILL = 3;

function potionHealing(self: FighterApi): number {
  return timesHd(self, 2) + (self.is.medics ? timesHd(self, 1 / 2) : 0);
}

export const HEALING_POTIONS: Resource = {
  id: 'healing-potions',
  name: 'Healing Potions',
  aliases: ['Potions'],
  price: 10,
  consumption: 0,
  buildings: ['alchemist', 'casters-tower', 'cathedral', 'herbalist', 'magic-shop', 'magical-academy', 'temple'],
  summary: `Twice a battle, give up a phase's attack to heal twice Unit HD. Each use costs ${POTION_BILL} BP at the next Upkeep.`,
  unfit: (is) => (is.mindless ? 'mindless troops cannot be taught to drink them' : null),
  effects: {
    power: {
      phases: FIGHTING_PHASES,
      limit: 2,
      forgoesAttack: true,
      heal: potionHealing,
      advise(self): EntryId | null {
        const worthAnAttack = self.unitHd >= 5 && wounds(self) >= potionHealing(self);
        return worthAnAttack || (!self.attacking && wounds(self) > self.unitHd) ? '' : null;
      },
    },
  },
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

export const RESOURCES: readonly Resource[] = [
  HEALING_POTIONS,
  {
    id: 'improved-armor',
    name: 'Improved Armor',
    aliases: ['Improved Armour'],
    price: 3,
    consumption: 0,
    buildings: ARMOURERS,
    summary: '+1 AC. It can be bought only once.',
    unfit: (is) => (is.bodiless ? 'incorporeal troops cannot wear it' : null),
    effects: { modifiers: [{ figure: 'ac', amount: 1 }] },
  },
  {
    id: 'improved-weapons',
    name: 'Improved Weapons',
    price: 5,
    consumption: 1,
    tag: { label: 'Material', required: false },
    buildings: ARMOURERS,
    summary: '+1 OM. They can be made of a material, such as silver, that overcomes a Significant Defense.',
    effects: { modifiers: [{ figure: 'om', amount: 1 }] },
  },
  {
    id: 'magic-weapons',
    name: 'Magic Weapons',
    price: 100,
    consumption: 2,
    replaces: 'improved-weapons',
    buildings: ['casters-tower', 'magic-shop'],
    summary: '+2 OM, and its attacks are magical. They replace Improved Weapons, in OM and in Consumption.',
    effects: { traits: ['magical'], modifiers: [{ figure: 'om', amount: 2 }] },
  },
  {
    id: 'mounts',
    name: 'Mounts',
    price: 1,
    consumption: 1,
    value: { label: 'Mounts’ HD', least: 1, most: 99 },
    buildings: ['foreign-quarter', 'stable', 'stockyard'],
    summary: '+2 OM and +2 AC, and the unit counts as mounted. The listed price is the mounts’ HD.',
    unfit: (is) => (is.bodiless ? 'incorporeal troops cannot ride them' : null),
    effects: { traits: ['mounted'], modifiers: omAndAc(2) },
  },
  {
    id: 'ranged-weapons',
    name: 'Ranged Weapons',
    price: 2,
    consumption: 1,
    buildings: [],
    summary: 'The unit can shoot: in round 1, and afterwards from the reserve.',
    effects: { traits: ['ranged'] },
  },
  SIEGE_ENGINES,
];

export function resourcePrice(resource: Resource, pick: Pick<ResourcePick, 'value'>, size: Size): number {
  const listed = resource.price * (resource.value ? (pick.value ?? 1) : 1);
  return resource.counted ? listed : scaled(listed, size);
}

export function resourceConsumption(
  resource: Resource,
  pick: Pick<ResourcePick, 'value'>,
  size: Size,
  upkeep: HouseRules['resourceUpkeep'],
): number {
  if (resource.counted) return resource.consumption * (pick.value ?? 1);
  return upkeep === 'scaled' && resource.consumption > 0 ? scaled(resource.consumption, size) : resource.consumption;
}

function scaled(amount: number, size: Size): number {
  return Math.max(1, Math.floor(amount * SIZE_TABLE[size].multiplier));
}
