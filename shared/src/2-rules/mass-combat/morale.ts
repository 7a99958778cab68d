import { signed } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { CatalogueEntry, Effects } from '../model/entry';
import { isBloodied } from '../model/fighter-api';
import type { MoraleRules } from '../model/rule-set';
import type { Alignment } from '../model/troops';

export const MAX_MORALE = 20;

export const SUGGESTED_MORALE = [
  { name: 'Mob', morale: 9 },
  { name: 'Militia', morale: 10 },
  { name: 'Green', morale: 11 },
  { name: 'Regular', morale: 12 },
  { name: 'Elite', morale: 14 },
  { name: 'Henchmen', morale: 15 },
] as const;

const LOYALTY_ADJUSTMENTS = [-8, -7, -6, -5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 1, 3, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20];

export function loyaltyAdjustment(leadership: number): number {
  return LOYALTY_ADJUSTMENTS[leadership - 1] ?? 0;
}

export function alignmentEffects(alignment: Alignment): Effects {
  if (alignment.startsWith('Lawful')) return { modifiers: [{ figure: 'check', amount: 1, label: 'Lawful' }] };
  return alignment.startsWith('Chaotic') ? { modifiers: [{ figure: 'check', amount: -1, label: 'Chaotic' }] } : {};
}

function flat(id: EntryId, name: string, amount: number): CatalogueEntry {
  return {
    id,
    name,
    summary: `${signed(amount)} on Morale checks.`,
    effects: { modifiers: [{ figure: 'check', amount }] },
  };
}

function bySoldiersHd(hd: number): number {
  if (hd === 0) return -2;
  return [4, 9, 15].filter((least) => hd >= least).length;
}

/** Modifiers that count only where the GM ticks them. */
export const MORALE_MODIFIERS: readonly CatalogueEntry[] = [
  flat('abandoned-by-friends', 'Abandoned by friends', -6),
  flat('hated-enemy', 'Hated enemy', 4),
  flat('surprised', 'Surprised', -2),
  flat('enemy-uses-magic', 'Enemy uses magic', -2),
  flat('own-side-uses-magic', 'Own side uses magic', 2),
  flat('defending-home', 'Defending home', 3),
  flat('defensive-ground', 'Defensive ground', 1),
  flat('leader-of-another-alignment', 'Leader of another alignment', -1),
  flat('strongest-ally-fallen', 'Strongest ally fallen', -4),
  flat('well-treated', 'Well treated', 2),
  flat('badly-treated', 'Badly treated', -4),
  flat('no-enemy-slain', 'No enemy slain', -2),
  flat('outnumbered-3-1', 'Outnumbered 3:1', -4),
  flat('outnumbering-3-1', 'Outnumbering 3:1', 2),
  flat('cannot-harm-the-enemy', 'Cannot harm the enemy', -8),
  {
    id: 'further-checks-in-a-round',
    name: 'Further checks in a round',
    summary: '−1 for each Morale check that the unit has already made this round.',
    effects: { modifiers: [{ figure: 'check', amount: (self) => 0 - self.state.checksThisRound }] },
  },
  {
    id: 'soldiers-hd',
    name: 'Soldiers’ HD',
    summary: '−2 for soldiers of less than 1 HD, +1 from 4 HD, +2 from 9 HD and +3 from 15 HD.',
    effects: ({ troops }) => ({ modifiers: [{ figure: 'check', amount: bySoldiersHd(troops.hd ?? 0) }] }),
  },
];

const DICE = { '2d10': { count: 2, sides: 10 }, d20: { count: 1, sides: 20 } };

export const MORALE: MoraleRules = {
  spentAt: 0,
  least: 0,
  most: MAX_MORALE,
  arrears: (weeks) => 2 * weeks,
  dice: ({ moraleDice }) => DICE[moraleDice],
  dcOf: () => null,
  opposed: false,
  byWounds({ state: { hp }, maxHp }, trace): number {
    if (hp * 4 > maxHp * 3) return 0;
    const halved = hp * 2 <= maxHp;
    trace?.push(halved ? { label: 'At half hp or less', amount: -4 } : { label: 'At ¾ hp or less', amount: -2 });
    return halved ? -4 : -2;
  },
  woundLines: (maxHp) => ({ hurt: (maxHp * 3) / 4, breaking: maxHp / 2 }),
  whyBreaking: (self) => (isBloodied(self) ? 'hurt, and at half hp or less' : null),
  heedsShocks: ({ routChecks }) => routChecks === 'full',
};
