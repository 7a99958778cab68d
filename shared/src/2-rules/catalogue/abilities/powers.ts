import type { EntryId } from '../../../1-core/values/entry-ids';
import { type Ability, abilitySource, FIGHTING_PHASES, type Power, type Strategy, type Tactic } from '../entry';
import { type FighterApi, timesHd, wounds } from '../fighter-api';
import { AMPHIBIOUS, AQUATIC, CLIMB, FLIGHT } from './movement';
import { INFRAVISION } from './senses';

const COURAGE = 'inspire-courage';

/** Its mark is on a unit that has lent its courage, and on one that has been lent some. */
function inspiresItself(self: FighterApi): boolean {
  return !self.bears(COURAGE);
}

function isTimid(order: Tactic | Strategy | Power): boolean {
  if ('step' in order) return order.step < 0;
  return order.retreats === true || ('school' in order && order.school === 'defensive');
}

const OWN_SHAPE = { id: 'own-shape', name: 'Own shape' } as const;

function bestShape(self: FighterApi): EntryId | null {
  const { walls, water, other, members } = self.enemy;
  const gains: [Ability, number][] = [
    [INFRAVISION, self.is.inDarkness ? 4 : 0],
    [FLIGHT, walls],
    [AMPHIBIOUS, water],
    [CLIMB, Math.ceil((walls + other) / 4)],
    [AQUATIC, members[0]?.is.afloat ? 2 : 0],
  ];
  const [shape, gain] = gains.reduce((best, next) => (next[1] > best[1] ? next : best));
  return gain > 0 ? shape.id : null;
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
    id: 'companions',
    name: 'Companions',
    summary: 'Once a battle, +1 OM for itself or a friend until the battle ends.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        onAlly: true,
        declare(_self, _choice, ally): void {
          if (!ally.bears('companions'))
            ally.mark({ source: abilitySource('companions'), figure: 'om', amount: 1, lasts: 'battle' });
        },
        advise: () => '',
      },
    },
  },
  {
    id: 'healing',
    name: 'Healing',
    summary: 'Once a battle it heals itself half of its Unit HD, and still attacks.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        heal: (self) => timesHd(self, 1 / 2),
        advise: (self) => (wounds(self) >= timesHd(self, 1 / 2) ? '' : null),
      },
    },
  },
  {
    id: 'inspire-courage',
    name: 'Inspire Courage',
    aliases: ['Inspire Courage (Bard)'],
    summary:
      '+1 OM and +2 on Morale checks, for itself or, for the round, a friend named in the Tactics phase. Two do not add up.',
    effects: {
      modifiers: [
        { figure: 'om', amount: 1, when: inspiresItself, atRest: true },
        { figure: 'check', amount: 2, when: inspiresItself },
      ],
      power: {
        phases: ['tactics'],
        onAlly: true,
        declare(self, _choice, ally): void {
          if (ally === self) return;
          self.mark({ source: abilitySource(COURAGE), lasts: 'round' });
          if (ally.bears(COURAGE, 'om')) return;
          ally.mark({ source: abilitySource(COURAGE), figure: 'om', amount: 1, lasts: 'round' });
          ally.mark({ source: abilitySource(COURAGE), figure: 'check', amount: 2, lasts: 'round' });
        },
      },
    },
  },
  {
    id: 'lay-on-hands',
    name: 'Lay on Hands',
    aliases: ['Lay on Hands (Paladin)'],
    summary: 'In any Melee phase it can heal its Unit HD, at a cost to OM for the phase of half its Unit HD.',
    effects: {
      power: {
        phases: ['melee'],
        declare: (self) =>
          self.mark({
            source: abilitySource('lay-on-hands'),
            figure: 'om',
            amount: -timesHd(self, 1 / 2),
            lasts: 'phase',
          }),
        heal: (self) => timesHd(self, 1),
        advise: (self) => (wounds(self) >= timesHd(self, 3 / 4) ? '' : null),
      },
    },
  },
  {
    id: 'rage',
    name: 'Rage',
    aliases: ['Rage (Berserker)'],
    summary:
      'Once declared, +2 OM, −1 AC and +1 Morale until the battle ends. It then cannot withdraw, use a defensive tactic, or be Cautious or Defensive.',
    effects: {
      forbids: (self, order) =>
        isTimid(order) && self.bears('rage')
          ? 'Raging troops neither hold back nor withdraw until the battle ends'
          : null,
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        declare(self): void {
          self.mark({ source: abilitySource('rage'), figure: 'om', amount: 2, lasts: 'battle' });
          self.mark({ source: abilitySource('rage'), figure: 'ac', amount: -1, lasts: 'battle' });
          self.mark({ source: abilitySource('rage'), figure: 'morale', amount: 1, lasts: 'battle' });
          if (isTimid(self.tactic)) self.revert('tactic');
          if (isTimid(self.strategy)) self.revert('strategy');
        },
        advise: (self, losing) => (self.attacking && !losing && !isTimid(self.tactic) ? '' : null),
      },
    },
  },
  {
    id: 'shapeshifting',
    name: 'Shapeshifting',
    summary:
      'Once a battle it takes on Amphibious, Aquatic, Climb, Flight or Infravision. It can return to its own shape in a later phase.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        choices: [AMPHIBIOUS, AQUATIC, CLIMB, FLIGHT, INFRAVISION, OWN_SHAPE],
        fault(self, choice): string | null {
          if (choice === OWN_SHAPE.id) return self.state.shape ? null : 'It is already in its own shape';
          return self.tally('shapeshifting') > 0 ? 'It takes a new shape only once a battle' : null;
        },
        declare: (self, choice) => self.takeShape(choice === OWN_SHAPE.id ? null : choice),
        advise: (self) => (self.tally('shapeshifting') > 0 ? null : bestShape(self)),
      },
    },
  },
  {
    id: 'weapon-specialization',
    name: 'Weapon Specialization',
    aliases: ['Weapon Specialisation', 'Weapon Specialization (Warriors)'],
    summary: 'Once declared, +2 OM on either melee or ranged attacks until the battle ends.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        choices: [
          { id: 'melee', name: 'melee' },
          { id: 'ranged', name: 'ranged' },
        ],
        declare(self, choice): void {
          const occasion = choice === 'ranged' ? 'ranged' : 'melee';
          self.mark({
            source: abilitySource('weapon-specialization'),
            figure: 'om',
            amount: 2,
            occasion,
            lasts: 'battle',
          });
        },
        advise: (self) => (self.state.reserve && self.is.ranged ? 'ranged' : 'melee'),
      },
    },
  },
];
