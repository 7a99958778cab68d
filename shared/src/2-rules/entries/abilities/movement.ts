import type { EntryId } from '../../../1-core/values/entry-ids';
import type { DefensePart } from '../../model/defense';
import { DEFENSE_PARTS } from '../../model/defense';
import type { Ability, Edit, Effects, Modifier, Tag } from '../../model/entry';
import { FIGHTING_PHASES, omAndAc } from '../../model/entry';
import type { FighterApi } from '../../model/fighter-api';

export const MOBILITY_BONUS: Modifier = {
  figure: 'om',
  amount: 1,
  when: (_self, foe) => !foe.is.mobile,
  once: 'mobility',
};

export function ignores(...parts: Tag[]): Edit[] {
  return [{ tags: parts, verb: 'ignored by', change: () => 0 }];
}

const TUNNELS: Record<string, EntryId> = { walls: 'under-walls', water: 'under-water', other: 'under-other' };

function isUnderground({ is }: FighterApi): boolean {
  return is.digging || is.passesStone;
}

function hasTunnel(unit: FighterApi, part: Tag): boolean {
  return unit.tally(TUNNELS[part] ?? part) > 0;
}

/** It can dig under one of these parts of Defense. */
export function burrows(parts: readonly DefensePart[]): Effects {
  return {
    edits: [
      { tags: parts, verb: 'passed under by', change: (amount, self, part) => (hasTunnel(self, part) ? 0 : amount) },
    ],
    parts: (self, attacker, target) => self.is.digging && !(isUnderground(attacker) && isUnderground(target)),
    power: {
      phases: FIGHTING_PHASES,
      limit: 1,
      choices: parts.map((part) => ({ id: part, name: part })),
      declare: (self) => self.gain('digging'),
      finish: (self, part) => self.addTally(TUNNELS[part] ?? part),
      advise({ enemy, attacking }): EntryId | null {
        const most = parts.reduce((best, part) => (enemy[part] > enemy[best] ? part : best));
        return enemy[most] < (attacking ? 3 : 1) ? null : most;
      },
    },
  };
}

/** The walls and other Defense that still stand in this unit's way. */
function toClimb(self: FighterApi, foe: FighterApi): number {
  if (self.is.teleporting || self.is.passesStone) return 0;
  const walls = self.is.flying || hasTunnel(self, 'walls') ? 0 : foe.side.walls;
  return walls + (hasTunnel(self, 'other') ? 0 : foe.side.other);
}

function isAloft({ attacking, state }: FighterApi): boolean {
  return !attacking && !state.surprised && state.stalled === 0;
}

function staysAloft(unit: FighterApi): boolean {
  return unit.is.flying && unit.holding && unit.state.lastAttackRound < unit.round;
}

export const AMPHIBIOUS: Ability = {
  id: 'amphibious',
  name: 'Amphibious',
  summary: 'Crosses water freely, and ignores the water part of Defense.',
  effects: { traits: ['amphibious'], edits: ignores('water') },
};

export const AQUATIC: Ability = {
  id: 'aquatic',
  name: 'Aquatic',
  summary: '+1 OM and +1 {ac} against {a unit} in the water or on ships. −2 OM against one on land, unless Amphibious.',
  effects: {
    traits: ['aquatic'],
    modifiers: [
      ...omAndAc(1, { when: (_self, foe) => foe.is.afloat }),
      { figure: 'om', amount: -2, when: (self, foe) => !foe.is.afloat && !self.is.amphibious },
    ],
  },
};

export const CLIMB: Ability = {
  id: 'climb',
  name: 'Climb',
  summary: 'Faces three quarters of what is left of walls and other Defense, rounded down. Water counts in full.',
  effects: {
    modifiers: [
      {
        figure: 'foeAc',
        amount: (self, foe) => 0 - Math.ceil(toClimb(self, foe) / 4),
        when: (_self, foe, occasion) => foe.is.fortified && occasion !== 'ambush',
      },
    ],
  },
};

export const FLIGHT: Ability = {
  id: 'flight',
  name: 'Flight',
  summary:
    'Ignores the walls part of Defense. In a Melee phase in which it makes no attack, only flyers can reach it. A side that all holds aloft for a round, without shooting, has left the field.',
  effects: {
    traits: ['flying'],
    edits: ignores('walls'),
    parts: (self, attacker, target, occasion) =>
      self === target && occasion === 'melee' && isAloft(self) && !attacker.is.flying,
    phaseEnd(self): void {
      if (self.phase !== 'melee' || !staysAloft(self)) return;
      if (self.side.members.every((friend) => !friend.standing || staysAloft(friend))) self.withdraw('it stayed aloft');
    },
  },
};

export const MOBILITY: Ability = {
  id: 'mobility',
  name: 'Mobility',
  summary: '+1 OM against {units} that lack it. Exempt the {unit} from it on ground that does not suit it.',
  effects: { traits: ['mobile'], modifiers: [MOBILITY_BONUS] },
};

export const MOVEMENT: Ability[] = [
  AMPHIBIOUS,
  AQUATIC,
  {
    id: 'burrow',
    name: 'Burrow',
    summary:
      'It spends a phase digging, when only other diggers can fight it. From then on it ignores one part of the enemy’s Defense.',
    effects: burrows(DEFENSE_PARTS),
  },
  CLIMB,
  FLIGHT,
  {
    id: 'teleportation',
    name: 'Teleportation',
    summary: 'Ignores all Defense, always passes Withdraw checks, and reaches any place on the day that it sets out.',
    effects: { traits: ['teleporting'], eludes: () => true, edits: ignores(...DEFENSE_PARTS) },
  },
];
