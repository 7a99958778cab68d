import type { EntryId } from '../../../1-core/values/entry-ids';
import { SIZES, type Size, stepSize, unitHdOf } from '../../troops/sizes';
import { type Ability, abilitySource, type Effects, FIGHTING_PHASES } from '../entry';
import { type FighterApi, timesHd } from '../fighter-api';

function festers(source: EntryId): Effects {
  return {
    onHit(self, victim, { occasion }): void {
      if (occasion === 'melee') victim.harmLater(6, source, self);
    },
  };
}

function stiffens(source: EntryId): Effects {
  return {
    onHit(_self, victim): void {
      victim.mark({ source: abilitySource(source), figure: 'ac', amount: -1, lasts: 'from the next phase' });
      if (victim.standing) victim.note(source, 'loses 1 AC for the battle');
    },
  };
}

/** The size of the spawn that it would raise, if they would be viable. */
function spawnSize({ troops }: FighterApi): Size | undefined {
  const size = stepSize(troops.size, -2);
  return size && unitHdOf({ size, hd: troops.hd }) > 0 ? size : undefined;
}

export const DISEASE: Ability = {
  id: 'disease',
  name: 'Disease',
  summary:
    'A unit that it damages falls sick: from the next day, −1 OM and −1 AC more each day, until a Stability check at Upkeep cures it. The penalty then fades by 1 a day.',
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
  summary: 'A unit that it damages has −1 OM and −1 AC for a day. More hits renew this, and do not add to it.',
  effects: { onHit: (_self, victim) => drain(victim) },
};

function drain(victim: FighterApi): void {
  const source = ENERGY_DRAIN.id;
  if (victim.tally(source) > 0) return;
  victim.addTally(source);
  if (victim.troops.drained) return;
  victim.mark({ source: abilitySource(source), figure: 'om', amount: -1, lasts: 'battle' });
  victim.mark({ source: abilitySource(source), figure: 'ac', amount: -1, lasts: 'battle' });
  victim.note(source, 'loses 1 OM and 1 AC for a day');
}

export const AFFLICTIONS: Ability[] = [
  {
    id: 'ability-damage-drain',
    name: 'Ability Damage/Drain',
    aliases: ['Ability Damage', 'Ability Drain'],
    summary: 'Each damaging melee attack deals 1d6 more as the next phase begins. It works on the Undead.',
    effects: festers('ability-damage-drain'),
  },
  {
    id: 'create-spawn',
    name: 'Create Spawn',
    summary:
      'When it fells a living unit of its own size or larger, and survives, it raises a bare unit of its kind two sizes smaller, which acts from the next round. If it declares so, or the spawn would not be viable, it heals twice Unit HD instead.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        choices: [{ id: 'heal-instead', name: 'Heal instead' }],
      },
      onKill(self, victim): boolean {
        if (victim.is.undead || SIZES.indexOf(victim.troops.size) < SIZES.indexOf(self.troops.size)) return false;
        const size = spawnSize(self);
        if (size && self.declared('create-spawn') === null) self.raise(size, 'create-spawn');
        else self.heal(timesHd(self, 2), 'create-spawn');
        return true;
      },
    },
  },
  DISEASE,
  ENERGY_DRAIN,
  {
    id: 'fear',
    name: 'Fear',
    summary:
      'A unit that it damages checks Morale, once a phase. On a failure that unit is afraid and cannot attack in its next phase; any check that it fails while afraid routs it.',
    effects: {
      onHit(_self, victim): void {
        if (!victim.standing || victim.bears('fear')) return;
        victim.mark({ source: abilitySource('fear'), lasts: 'phase' });
        if (!victim.resist('fear', 'struck by Fear') && victim.standing) victim.frighten('fear');
      },
    },
  },
  {
    id: 'paralysis',
    name: 'Paralysis',
    summary: 'Each damaging attack takes 1 from the target’s AC, from the next phase to the end of the battle.',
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
    effects: festers('poison'),
  },
];
