import type { Guide } from '../../model/guide';

export const reminders: Guide['reminders'] = ({ routChecks, partingAttack }) => ({
  round: [
    [
      'Tactics',
      'Each army takes a tactic that it knows, and stands in the line or in reserve. The first tactic is free. A change needs a Morale check.',
    ],
    ['Ranged', 'In round 1 all who can shoot do so. Later only reserves shoot.'],
    ['Melee', 'Armies in the line set a strategy and attack. All damage in a phase lands together.'],
  ],
  attack: [
    ['Check', 'd20 + OM must beat the target’s DV. The damage is the margin, plus any bonus, and at least 1.'],
    ['Natural 20', 'It deals 1 if it falls short. It is never doubled.'],
    ['Natural 1', 'It can still hit, but the army loses its next attack.'],
  ],
  morale: [
    [
      'Check',
      'd20 + Morale + the commander’s Charisma modifier + a fifth of their ranks in Profession (soldier) must reach the DC.',
    ],
    ['DC', '15 to change tactic or avoid a rout, 20 to jump in strategy, and 10 + the enemy’s ACR against Fear.'],
    [
      'Rout check',
      `${routChecks === 'off' ? 'Only when the GM calls for one.' : 'Due when it is hurt and has no more hp than its ACR.'} An army that fails leaves the field and loses 1 Morale.`,
    ],
    ['Parting attack', partingAttack ? 'Every standing enemy attacks a routing army once more.' : 'There is none.'],
  ],
  sizes:
    'Size moves the soldiers’ CR by so many steps. OM is the ACR, DV is 10 + ACR, and hp are ACR × the hit die’s average.',
});
