import type { Proficiency } from '../troops/leader';
import { againstCasters, type Effects, inMelee, omAndAc, type Tactic } from './entry';
import type { FighterApi } from './fighter-api';

export const SCHOOL_PROFICIENCY: Record<Tactic['school'], Proficiency | null> = {
  common: null,
  defensive: 'defensive-tactics',
  offensive: 'offensive-tactics',
};

function trade(om: number, ac: number): Effects {
  return {
    modifiers: [
      { figure: 'om', amount: om },
      { figure: 'ac', amount: ac },
    ],
  };
}

export const STANDARD_TACTIC: Tactic = {
  id: 'standard-tactic',
  name: 'Standard',
  school: 'common',
  summary: 'No modifiers.',
  effects: {},
};

export const WITHDRAW: Tactic = {
  id: 'withdraw',
  name: 'Withdraw',
  school: 'common',
  retreats: true,
  summary:
    '−2 OM and −2 AC. In the Melee phase it makes a Morale check for each unit attacking it. If all pass it leaves as the phase ends; if some do, it and they can only shoot at each other; if none do, it stays. Switching to it takes no check.',
  effects: { ...trade(-2, -2), traits: ['withdrawing'] },
};

const FALSE_RETREAT: Tactic = {
  id: 'false-retreat',
  name: 'False Retreat',
  school: 'defensive',
  oncePerBattle: true,
  summary:
    'Once a battle. It makes no attack this round, then has +6 OM and +6 AC against the enemy that it lured for all of the next. After that its tactic is Standard.',
  effects: {
    modifiers: omAndAc(6, { when: trapIsSprung }),
    idles: (self) => (self.round === self.state.tacticSince ? FALSE_RETREAT.name : null),
    roundStart(self): void {
      if (self.round > self.state.tacticSince + 1) self.revert('tactic');
    },
  },
};

export function trapIsSprung(self: FighterApi, foe: FighterApi): boolean {
  return self.tactic === FALSE_RETREAT && self.round === self.state.tacticSince + 1 && foe.index === self.state.lured;
}

export const EXPERT_FLANKERS: Tactic = {
  id: 'expert-flankers',
  name: 'Expert Flankers',
  school: 'offensive',
  summary: '+2 OM and −2 AC.',
  effects: trade(2, -2),
};

const TAUNT = { kind: 'tactic', key: 'taunt' } as const;
const TAUNTS_IGNORED = 'taunts-ignored';

function isDeafToTaunts(unit: FighterApi): boolean {
  return unit.tally(TAUNTS_IGNORED) >= 2;
}

function canBeTaunted(unit: FighterApi): boolean {
  return unit.standing && !unit.is.mindless && !isDeafToTaunts(unit);
}

function hasEngines(unit: FighterApi): boolean {
  return unit.standing && unit.engines > 0;
}

export const TACTICS: readonly Tactic[] = [
  STANDARD_TACTIC,
  WITHDRAW,
  {
    id: 'cautious-combat',
    name: 'Cautious Combat',
    school: 'defensive',
    summary: '−2 OM, and +2 on every Morale check.',
    worth: () => 1,
    effects: {
      modifiers: [
        { figure: 'om', amount: -2 },
        { figure: 'check', amount: 2 },
      ],
    },
  },
  {
    id: 'defensive-wall',
    name: 'Defensive Wall',
    school: 'defensive',
    summary: '−2 OM and +2 AC.',
    effects: trade(-2, 2),
  },
  { id: 'full-defense', name: 'Full Defense', school: 'defensive', summary: '−4 OM and +4 AC.', effects: trade(-4, 4) },
  FALSE_RETREAT,
  {
    id: 'spellbreaker',
    name: 'Spellbreaker',
    school: 'defensive',
    summary: '+4 AC against every attack by a unit with Spellcasting.',
    effects: { modifiers: [{ figure: 'ac', amount: 4, when: againstCasters }] },
  },
  {
    id: 'taunt',
    name: 'Taunt',
    marked: 'Taunted',
    school: 'defensive',
    summary:
      'Its target checks Morale in each Ranged and Melee phase. On a failure the target has −2 OM and −2 AC against this unit for the phase. A target that has passed twice cannot be taunted again.',
    worth: () => 1.25,
    stale: (self) => !self.enemy.members.some(canBeTaunted),
    effects: {
      beforeAttacks(self): void {
        const { target } = self;
        if (!target?.standing || isDeafToTaunts(target)) return;
        if (target.resist(TAUNT.key, 'taunted by {other}', self)) {
          target.addTally(TAUNTS_IGNORED);
          return;
        }
        target.mark({ source: TAUNT, figure: 'om', amount: -2, against: self, lasts: 'phase' });
        target.mark({ source: TAUNT, figure: 'ac', amount: -2, against: self, lasts: 'phase' });
      },
    },
  },
  {
    id: 'cavalry-experts',
    name: 'Cavalry Experts',
    school: 'offensive',
    needs: { trait: 'mounted', remedy: 'Mounts or a Bonded Mount' },
    summary: '+2 OM against units on foot. The unit must be mounted.',
    effects: { modifiers: [{ figure: 'om', amount: 2, when: (_self, foe) => !foe.is.mounted }] },
  },
  {
    id: 'dirty-fighters',
    name: 'Dirty Fighters',
    school: 'offensive',
    summary: '+6 OM in the Melee phase of round 1, and nothing after.',
    stale: (self) => self.round > 1,
    effects: {
      modifiers: [
        { figure: 'om', amount: 6, when: (self, _foe, occasion) => self.round === 1 && occasion === 'melee' },
      ],
    },
  },
  EXPERT_FLANKERS,
  {
    id: 'relentless-brutality',
    name: 'Relentless Brutality',
    school: 'offensive',
    summary: '+4 OM and −4 AC.',
    effects: trade(4, -4),
  },
  {
    id: 'siegebreaker',
    name: 'Siegebreaker',
    school: 'offensive',
    summary:
      'After damaging a unit with siege engines it checks again at the same OM and AC. Beating the AC wrecks one engine for good.',
    worth: () => 0.5,
    stale: (self) => !self.enemy.members.some(hasEngines),
    effects: {
      onHit(self, victim, { om, ac }): void {
        if (victim.engines === 0 || !self.strike('siegebreaker', victim, om, ac)) return;
        victim.loseEngine();
        self.note('siegebreaker', 'wrecks a siege engine of {other}', victim);
      },
    },
  },
  {
    id: 'sniper-support',
    name: 'Sniper Support',
    school: 'offensive',
    needs: { trait: 'ranged', remedy: 'a ranged attack, such as Ranged Weapons' },
    summary: '+2 damage on a melee hit, added after any doubling. The unit must have a ranged attack.',
    effects: { modifiers: [{ figure: 'lateDamage', amount: 2, when: inMelee }] },
  },
];
