import type { AftermathRules, ReorganisingRules, UpkeepRules } from '../model/campaign-rules';
import { ownTroopsSchema } from './troops';

export const AFTERMATH: AftermathRules = {
  regroups: true,
  levels: {
    // Soldiers of less than 1 HD count as a half.
    winsNeeded: ({ hd = 0 }) => Math.max(1, 2 * hd),
    next(troops) {
      const hd = (troops.hd ?? 0) + 1;
      return ownTroopsSchema.shape.hd.safeParse(hd).success ? { ...troops, hd } : undefined;
    },
  },
  tacticCap: null,
  xpFor: null,
};

export const UPKEEP: UpkeepRules = {
  rebels: ({ alignment }) => alignment.startsWith('Chaotic'),
  healingCheck: 'weekly',
  rallyCheck: 'weekly',
  leaderlessLoss: 0,
  quarters: [],
};

export const REORGANISING: ReorganisingRules = {
  by: 'head count',
  merge: 'Merge',
  mergerInWords:
    'The merged unit has their share of hp, the lowest Morale, all their arrears, rulings and siege engines, and the gear that they all have.',
  mergedMorale: (scores) => Math.min(...scores),
  storesOddGear: true,
  splitCost: 0,
  reformCost: null,
};
