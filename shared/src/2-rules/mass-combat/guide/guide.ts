import type { Guide } from '../../model/guide';
import { chapters } from './chapters';
import { reminders } from './reminders';

const HOUSE_RULES: Guide['houseRules'] = {
  moraleDice: {
    name: 'Morale dice',
    options: [
      { value: '2d10', label: '2d10', meaning: 'Middling rolls are common, so steady troops seldom break.' },
      { value: 'd20', label: 'd20', meaning: 'Every roll is as likely, so there are more surprises.' },
    ],
  },
  routChecks: {
    name: 'Rout checks',
    options: [
      {
        value: 'full',
        label: 'Full',
        meaning: 'Wounds, natural 20s, fallen friends, ambushes and a lost commander all call for one.',
      },
      { value: 'half', label: 'Half', meaning: 'Only a unit that is hurt while at half hp or less must check.' },
      {
        value: 'off',
        label: 'Off',
        meaning: 'Units fight to the last. Fear still works, and you can still call a check.',
      },
    ],
  },
  fumble: {
    name: 'A natural 1',
    options: [
      { value: 'full', label: 'Full', meaning: 'The attacker loses as many hp as its check fell short.' },
      { value: 'capped', label: 'Capped', meaning: 'The attacker loses no more than its Unit HD.' },
      { value: 'off', label: 'Off', meaning: 'It is only a miss.' },
    ],
  },
  resourceUpkeep: {
    name: 'Upkeep of gear',
    options: [
      { value: 'flat', label: 'Flat', meaning: 'Gear adds the same Consumption to a squad as to a legion.' },
      { value: 'scaled', label: 'Scaled', meaning: 'It grows with size as prices do, except for engines and potions.' },
    ],
  },
  partingAttack: {
    name: 'Parting attack',
    options: [
      { value: false, label: 'No', meaning: 'A routing unit gets clean away.' },
      { value: true, label: 'Yes', meaning: 'Each enemy that targeted a routing unit strikes it once more.' },
    ],
  },
};

export const GUIDE: Guide = {
  blurb:
    'For old-school games. Units have Hit Dice and an Armor Class, and roll under their Morale. Hexes are 6 miles.',
  source: 'the Ruins of Adventure wiki’s Mass Combat',
  chapters,
  reminders,
  houseRules: HOUSE_RULES,
  inForce: ({ moraleDice, routChecks, fumble, partingAttack }) =>
    [
      `Morale on ${moraleDice}`,
      routChecks !== 'full' && (routChecks === 'off' ? 'no rout checks' : 'rout checks only at half hp'),
      fumble !== 'full' && (fumble === 'off' ? 'no fumble damage' : 'fumbles capped at Unit HD'),
      partingAttack && 'parting attacks',
    ]
      .filter(Boolean)
      .join(', '),
};
