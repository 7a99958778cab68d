import type { Guide } from '../../model/guide';
import { chapters } from './chapters';
import { reminders } from './reminders';

export const GUIDE: Guide = {
  blurb: 'As in Ultimate Campaign. Armies have an ACR and a DV, and check Morale against a DC. Hexes are 12 miles.',
  source: 'Pathfinder’s Ultimate Campaign',
  chapters,
  reminders,
  houseRules: {
    routChecks: {
      name: 'Rout checks',
      options: [
        { value: 'full', label: 'On', meaning: 'An army checks when it is hurt and has no more hp than its ACR.' },
        {
          value: 'off',
          label: 'Off',
          meaning: 'Armies fight to the last. Fear still works, and you can still call a check.',
        },
      ],
    },
    partingAttack: {
      name: 'Parting attack',
      options: [
        { value: true, label: 'Yes', meaning: 'Every standing enemy strikes a routing army once more.' },
        { value: false, label: 'No', meaning: 'A routing army gets clean away.' },
      ],
    },
  },
  inForce: ({ routChecks, partingAttack }) =>
    [
      'Morale on a d20 against a DC',
      routChecks === 'off' ? 'no rout checks' : 'rout checks when hurt to no more hp than the ACR',
      partingAttack ? 'parting attacks' : 'no parting attacks',
    ].join(', '),
};
