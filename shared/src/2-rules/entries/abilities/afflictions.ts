import type { EntryId } from '../../../1-core/values/entry-ids';
import type { Ability, Effects } from '../../model/entry';
import { abilitySource, FIGHTING_PHASES } from '../../model/entry';
import type { FighterApi } from '../../model/fighter-api';
import { timesRating } from '../../model/fighter-api';
import { resizedBy } from '../../model/sizes';

/** A melee hit deals a d6 more as the next phase begins. An immunity to `kin` stops it too. */
export function festers(source: EntryId, kin = source): Effects {
  return {
    onHit(self, victim, { occasion }): void {
      if (occasion === 'melee' && !victim.immuneTo(kin)) victim.harmLater(6, source, self);
    },
  };
}

export function stiffens(source: EntryId, works: (victim: FighterApi) => boolean = () => true): Effects {
  return {
    onHit(_self, victim): void {
      if (!works(victim)) return;
      victim.mark({ source: abilitySource(source), figure: 'ac', amount: -1, lasts: 'from the next phase' });
      if (victim.standing) victim.note(source, 'loses 1 {ac} for the battle');
    },
  };
}

/** Whatever causes the fear, a unit checks against it once a phase. */
export function frightens(source: EntryId, works: (victim: FighterApi) => boolean = () => true): Effects {
  return {
    onHit(self, victim): void {
      if (!victim.standing || victim.bears(FEAR_ID) || victim.immuneTo(FEAR_ID) || !works(victim)) return;
      victim.mark({ source: abilitySource(FEAR_ID), lasts: 'phase' });
      if (victim.resistFear(source, self)) return;
      // The failure that routs a unit also costs it the attack that it would stay for.
      if (victim.standing || victim.is.diesHard) victim.frighten(source);
    },
  };
}

const FEAR_ID = 'fear';

export const FEAR: Ability = {
  id: FEAR_ID,
  name: 'Fear',
  afflicts: true,
  summary:
    '{A unit} that it damages checks Morale, once a phase. On a failure that {unit} is afraid and cannot attack in its next phase; any check that it fails while afraid routs it.',
  effects: frightens(FEAR_ID),
};

export const DISEASE: Ability = {
  id: 'disease',
  name: 'Disease',
  summary:
    '{A unit} that it damages falls sick: from the next day, −1 OM and −1 {ac} more each day, until a Stability check at Upkeep cures it. The penalty then fades by 1 a day.',
  effects: {
    onHit(_self, victim): void {
      if (victim.tally(DISEASE.id) > 0) return;
      victim.addTally(DISEASE.id);
      victim.note(DISEASE.id, 'is infected');
    },
  },
};

export const ENERGY_DRAIN: Ability = {
  id: 'energy-drain',
  name: 'Energy Drain',
  summary: '{A unit} that it damages has −1 OM and −1 {ac} for a day. More hits renew this, and do not add to it.',
  effects: { onHit: (_self, victim) => drain(victim) },
};

function drain(victim: FighterApi): void {
  const source = ENERGY_DRAIN.id;
  if (victim.tally(source) > 0) return;
  victim.addTally(source);
  if (victim.troops.drained) return;
  victim.mark({ source: abilitySource(source), figure: 'om', amount: -1, lasts: 'battle' });
  victim.mark({ source: abilitySource(source), figure: 'ac', amount: -1, lasts: 'battle' });
  victim.note(source, 'loses 1 OM and 1 {ac} for a day');
}

/** The ability of which an immunity stops every lingering wound, in a game that has it. */
export const BLEED_ID = 'bleed';

export function afflictions(abilities: readonly Ability[]): Ability[] {
  return abilities.map((ability) => ({ ...ability, afflicts: true }));
}

export const AFFLICTIONS = afflictions([
  {
    id: 'ability-damage-drain',
    name: 'Ability Damage/Drain',
    aliases: ['Ability Damage', 'Ability Drain'],
    summary: 'Each damaging melee attack deals 1d6 more as the next phase begins. It works on the Undead.',
    effects: festers('ability-damage-drain', BLEED_ID),
  },
  {
    id: 'create-spawn',
    name: 'Create Spawn',
    summary:
      'When it fells a living {unit} of its own size or larger, and survives, it raises a bare {unit} of its kind two sizes smaller, which acts from the next round. If it declares so, or the spawn would not be viable, it heals twice {rating} instead.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        choices: [{ id: 'heal-instead', name: 'Heal instead' }],
      },
      onKill(self, victim): boolean {
        if (victim.is.lifeless || victim.men < self.men) return false;
        const spawn = resizedBy(self.ruleSet, self.troops, -2);
        if (spawn && self.declared('create-spawn') === null) self.raise(spawn.size, 'create-spawn');
        else self.heal(timesRating(self, 2), 'create-spawn');
        return true;
      },
    },
  },
  DISEASE,
  ENERGY_DRAIN,
  {
    id: 'paralysis',
    name: 'Paralysis',
    summary: 'Each damaging attack takes 1 from the target’s {ac}, from the next phase to the end of the battle.',
    effects: stiffens('paralysis'),
  },
  {
    id: 'petrification',
    name: 'Petrification',
    summary: 'As Paralysis, with which it adds up, but it works on the Undead.',
    effects: stiffens('petrification'),
  },
  {
    id: 'poison',
    name: 'Poison',
    summary: 'Each damaging melee attack deals 1d6 more as the next phase begins, never doubled or halved.',
    effects: festers('poison', BLEED_ID),
  },
]);
