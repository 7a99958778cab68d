import type { EntryId } from '../../../1-core/values/entry-ids';
import type { Ability, Effects, Occasion, Phase, Power, Reading, Strategy, Tactic } from '../../model/entry';
import { abilitySource, FIGHTING_PHASES } from '../../model/entry';
import type { FighterApi } from '../../model/fighter-api';
import { timesRating, wounds } from '../../model/fighter-api';
import { AMPHIBIOUS, AQUATIC, CLIMB, FLIGHT } from './movement';

const COURAGE = 'inspire-courage';

/** Its mark is on a unit that has lent its courage, and on one that has been lent some. */
function inspiresItself(self: FighterApi): boolean {
  return !self.bears(COURAGE);
}

/** Its +2 is on these kinds of Morale check, or on all of them. */
export function inspiresCourage(occasions?: readonly Occasion[]): Effects {
  const source = abilitySource(COURAGE);
  const helps: Reading<boolean> = (self, _foe, occasion) =>
    (!occasions || occasions.includes(occasion)) && inspiresItself(self);
  return {
    modifiers: [
      { figure: 'om', amount: 1, when: inspiresItself, atRest: true },
      { figure: 'check', amount: 2, when: helps },
    ],
    power: {
      phases: ['tactics'],
      onAlly: true,
      declare(self, _choice, ally): void {
        if (ally === self) return;
        self.mark({ source, lasts: 'round' });
        if (ally.bears(COURAGE, 'om')) return;
        ally.mark({ source, figure: 'om', amount: 1, lasts: 'round' });
        for (const occasion of occasions ?? [undefined]) {
          ally.mark({ source, figure: 'check', amount: 2, occasion, lasts: 'round' });
        }
      },
    },
  };
}

/** Once a battle, +1 OM for itself or a friend. */
export function lendsCompanions(id: EntryId): Effects {
  return {
    power: {
      phases: FIGHTING_PHASES,
      limit: 1,
      onAlly: true,
      declare(_self, _choice, ally): void {
        if (!ally.bears(id)) ally.mark({ source: abilitySource(id), figure: 'om', amount: 1, lasts: 'battle' });
      },
      advise: () => '',
    },
  };
}

export const HEALS_ONCE: Effects = {
  power: {
    phases: FIGHTING_PHASES,
    limit: 1,
    heal: (self) => timesRating(self, 1 / 2),
    advise: (self) => (wounds(self) >= timesRating(self, 1 / 2) ? '' : null),
  },
};

/** It heals its rating, at a cost to OM of half as much. */
export function healingTouch(id: EntryId, phases: readonly Phase[]): Power {
  return {
    phases,
    declare: (self) =>
      self.mark({ source: abilitySource(id), figure: 'om', amount: -timesRating(self, 1 / 2), lasts: 'phase' }),
    heal: (self) => timesRating(self, 1),
    advise: (self) => (wounds(self) >= timesRating(self, 3 / 4) ? '' : null),
  };
}

export function isRaging(self: FighterApi): boolean {
  return self.bears('rage');
}

/** No rage allows a retreat or a wary strategy. `bars` says which other tactics it rules out. */
export function rages(bars: (tactic: Tactic) => boolean, moraleBonus: number): Effects {
  const source = abilitySource('rage');
  function isTimid(order: Tactic | Strategy | Power): boolean {
    if ('step' in order) return order.step < 0;
    return order.retreats === true || (!('phases' in order) && bars(order));
  }
  return {
    forbids: (self, order) =>
      isRaging(self) && isTimid(order) ? 'Raging troops neither hold back nor withdraw until the battle ends' : null,
    power: {
      phases: FIGHTING_PHASES,
      limit: 1,
      declare(self): void {
        self.mark({ source, figure: 'om', amount: 2, lasts: 'battle' });
        self.mark({ source, figure: 'ac', amount: -1, lasts: 'battle' });
        if (moraleBonus > 0) self.mark({ source, figure: 'morale', amount: moraleBonus, lasts: 'battle' });
        if (isTimid(self.tactic)) self.revert('tactic');
        if (isTimid(self.strategy)) self.revert('strategy');
      },
      advise: (self, losing) => (self.attacking && !losing && !isTimid(self.tactic) ? '' : null),
    },
  };
}

const OWN_SHAPE = { id: 'own-shape', name: 'Own shape' } as const;

/** It can borrow a way of moving, or one of these senses, of which the first sees in the dark. */
export function shiftsShape(id: EntryId, senses: readonly [Ability, ...Ability[]]): Effects {
  return {
    power: {
      phases: FIGHTING_PHASES,
      choices: [AMPHIBIOUS, AQUATIC, CLIMB, FLIGHT, ...senses, OWN_SHAPE],
      fault(self, choice): string | null {
        if (choice === OWN_SHAPE.id) return self.state.shape ? null : 'It is already in its own shape';
        return self.tally(id) > 0 ? 'It takes a new shape only once a battle' : null;
      },
      declare: (self, choice) => self.takeShape(choice === OWN_SHAPE.id ? null : choice),
      advise: (self) => (self.tally(id) > 0 ? null : bestShape(self, senses[0])),
    },
  };
}

function bestShape(self: FighterApi, nightSight: Ability): EntryId | null {
  const { walls, water, other, members } = self.enemy;
  const gains: [Ability, number][] = [
    [nightSight, self.is.inDarkness ? 4 : 0],
    [FLIGHT, walls],
    [AMPHIBIOUS, water],
    [CLIMB, Math.ceil((walls + other) / 4)],
    [AQUATIC, members[0]?.is.afloat ? 2 : 0],
  ];
  const [shape, gain] = gains.reduce((best, next) => (next[1] > best[1] ? next : best));
  return gain > 0 ? shape.id : null;
}

/** Once a battle it chooses melee or ranged attacks, and adds this to their OM. */
export function specializes(id: EntryId, amount: number): Effects {
  return {
    power: {
      phases: FIGHTING_PHASES,
      limit: 1,
      choices: [
        { id: 'melee', name: 'melee' },
        { id: 'ranged', name: 'ranged' },
      ],
      declare(self, choice): void {
        const occasion = choice === 'ranged' ? 'ranged' : 'melee';
        self.mark({ source: abilitySource(id), figure: 'om', amount, occasion, lasts: 'battle' });
      },
      advise: (self) => (self.state.reserve && self.is.ranged ? 'ranged' : 'melee'),
    },
  };
}

export const POWERS: Ability[] = [
  {
    id: 'cannibalize',
    name: 'Cannibalize',
    aliases: ['Cannibalise'],
    summary: 'In a week in which it wins and is allowed to feed on the fallen, its Consumption is 1 less, down to 0.',
    effects: {
      traits: ['cannibal'],
      weekly: { consumption: (cost, week) => (week.fed ? Math.max(0, cost - 1) : cost) },
    },
  },
  {
    id: 'weapon-specialization',
    name: 'Weapon Specialization',
    aliases: ['Weapon Specialisation', 'Weapon Specialization (Warriors)'],
    summary: 'Once declared, +2 OM on either melee or ranged attacks until the battle ends.',
    effects: specializes('weapon-specialization', 2),
  },
];
