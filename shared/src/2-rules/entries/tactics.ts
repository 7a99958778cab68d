import type { Effects, Tactic } from '../model/entry';
import { againstCasters, inMelee, omAndAc } from '../model/entry';
import type { FighterApi } from '../model/fighter-api';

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
  common: true,
  summary: 'No modifiers.',
  effects: {},
};

export const WITHDRAW: Omit<Tactic, 'summary'> = {
  id: 'withdraw',
  name: 'Withdraw',
  common: true,
  retreats: true,
  effects: { ...trade(-2, -2), traits: ['withdrawing'] },
};

const FALSE_RETREAT: Tactic = {
  id: 'false-retreat',
  name: 'False Retreat',
  oncePerBattle: true,
  summary:
    'Once a battle. It makes no attack this round, then has +6 OM and +6 {ac} against the enemy that it lured for all of the next. After that its tactic is Standard.',
  effects: {
    modifiers: omAndAc(6, { when: trapIsSprung }),
    idles: (self) => (self.round === self.state.tacticSince ? self.tactic.name : null),
    roundStart(self): void {
      if (self.round > self.state.tacticSince + 1) self.revert('tactic');
    },
  },
};

export function trapIsSprung(self: FighterApi, foe: FighterApi): boolean {
  return (
    self.tactic.id === FALSE_RETREAT.id && self.round === self.state.tacticSince + 1 && foe.index === self.state.lured
  );
}

export const EXPERT_FLANKERS: Tactic = {
  id: 'expert-flankers',
  name: 'Expert Flankers',
  summary: '+2 OM and −2 {ac}.',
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

export const DEFENSIVE_TACTICS: readonly Tactic[] = [
  {
    id: 'cautious-combat',
    name: 'Cautious Combat',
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
    summary: '−2 OM and +2 {ac}.',
    effects: trade(-2, 2),
  },
  { id: 'full-defense', name: 'Full Defense', summary: '−4 OM and +4 {ac}.', effects: trade(-4, 4) },
  FALSE_RETREAT,
  {
    id: 'spellbreaker',
    name: 'Spellbreaker',
    summary: '+4 {ac} against every attack by {a unit} with Spellcasting.',
    effects: { modifiers: [{ figure: 'ac', amount: 4, when: againstCasters }] },
  },
  {
    id: 'taunt',
    name: 'Taunt',
    marked: 'Taunted',
    summary:
      'Its target checks Morale in each Ranged and Melee phase. On a failure the target has −2 OM and −2 {ac} against this {unit} for the phase. A target that has passed twice cannot be taunted again.',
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
];

/** Dirty Fighters would be among these, but that each game times it in its own way. */
export const OFFENSIVE_TACTICS: readonly Tactic[] = [
  {
    id: 'cavalry-experts',
    name: 'Cavalry Experts',
    needs: { trait: 'mounted', remedy: 'Mounts, or an ability that mounts it' },
    summary: '+2 OM against {units} on foot. The {unit} must be mounted.',
    effects: { modifiers: [{ figure: 'om', amount: 2, when: (_self, foe) => !foe.is.mounted }] },
  },
  EXPERT_FLANKERS,
  {
    id: 'relentless-brutality',
    name: 'Relentless Brutality',
    summary: '+4 OM and −4 {ac}.',
    effects: trade(4, -4),
  },
  {
    id: 'siegebreaker',
    name: 'Siegebreaker',
    summary:
      'After damaging {a unit} with siege engines it checks again at the same OM and {ac}. Beating the {ac} wrecks one engine for good.',
    worth: () => 0.5,
    stale: (self) => !self.enemy.members.some(hasEngines),
    effects: {
      onHit(self, victim, { om, ac }): void {
        const knack = self.is.trapWise ? self.wholeRating >> 1 : 0;
        if (victim.engines === 0 || !self.strike('siegebreaker', victim, om + knack, ac)) return;
        victim.loseEngine();
        self.note('siegebreaker', 'wrecks a siege engine of {other}', victim);
      },
    },
  },
  {
    id: 'sniper-support',
    name: 'Sniper Support',
    needs: { trait: 'ranged', remedy: 'a ranged attack, such as Ranged Weapons' },
    summary: '+2 damage on a melee hit, which no natural 20 doubles. The {unit} must have a ranged attack.',
    effects: { modifiers: [{ figure: 'lateDamage', amount: 2, when: inMelee }] },
  },
];
