import type { Guide, Reminder } from '../../model/guide';
import type { HouseRules } from '../../model/house-rules';

const FUMBLES: Record<HouseRules['fumble'], string> = {
  full: 'A miss, and the attacker takes AC − check.',
  capped: 'A miss, and the attacker takes AC − check, up to its own Unit HD.',
  off: 'A miss, and nothing worse.',
};

const BLOODIED = 'it is hurt while at half of its hp or less';
const ROUT_TRIGGERS: Record<HouseRules['routChecks'], string> = {
  full: `Due when ${BLOODIED}; it drops to three quarters; a natural 20 hits it; half of its side is gone; it was ambushed; or its commander falls.`,
  half: `Due when ${BLOODIED}.`,
  off: 'Only when the GM calls for one.',
};

const ROUND: Reminder[] = [
  [
    'Tactics',
    'Each unit takes a tactic, and stands in the line or in reserve. The first tactic is free. A change needs a Morale check, or d20 at or under Leadership − 3 with Battlefield Command.',
  ],
  ['Ranged', 'In round 1 all who can shoot do so. Later only reserves shoot, and their fumbles fall on a friend.'],
  ['Melee', 'Units in the line set a strategy and attack. All damage in a phase lands together.'],
];

const PARTING_ATTACK: Reminder = ['Parting attack', 'Each enemy that targeted a routing unit attacks it once more.'];

export const reminders: Guide['reminders'] = ({ fumble, moraleDice, routChecks, partingAttack }) => ({
  round: ROUND,
  attack: [
    ['Check', 'd20 + OM must beat the target’s AC. The damage is the margin, plus any bonus, and at least 1.'],
    ['Natural 20', 'Twice the damage, or 1 if it still falls short.'],
    ['Natural 1', FUMBLES[fumble]],
  ],
  morale: [
    [
      'Check',
      `${moraleDice} at or under Morale: −2 at three quarters of its hp or less, −4 at half or less, +1 if Lawful, −1 if Chaotic.`,
    ],
    ['Rout check', `${ROUT_TRIGGERS[routChecks]} A unit that fails leaves the field and loses 1 Morale.`],
    ...(partingAttack ? [PARTING_ATTACK] : []),
  ],
  sizes: 'Unit HD is also the OM. It gives 4 hp a point, and half of it is the weekly Consumption.',
});
