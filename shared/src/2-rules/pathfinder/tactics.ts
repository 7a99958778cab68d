import { DEFENSIVE_TACTICS, OFFENSIVE_TACTICS, STANDARD_TACTIC, WITHDRAW } from '../entries/tactics';
import type { Tactic } from '../model/entry';
import { byName } from '../model/lookup';
import { worded } from '../model/words';
import { WORDS } from './words';

const DIRTY_TRICK = { kind: 'tactic', key: 'dirty-fighters' } as const;

const DIRTY_FIGHTERS: Tactic = {
  id: DIRTY_TRICK.key,
  name: 'Dirty Fighters',
  summary: '+6 OM in the first Melee phase in which the army holds this tactic, and nothing after.',
  worth: () => 6,
  stale: (self) => self.tally(DIRTY_TRICK.key) > 0,
  effects: {
    engages(self): void {
      if (self.phase !== 'melee' || self.tally(DIRTY_TRICK.key) > 0) return;
      self.addTally(DIRTY_TRICK.key);
      self.mark({ source: DIRTY_TRICK, figure: 'om', amount: 6, lasts: 'phase' });
    },
  },
};

/** Those that an army has to learn. */
export const LEARNED_TACTICS: readonly Tactic[] = byName(
  worded(WORDS, [...DEFENSIVE_TACTICS, ...OFFENSIVE_TACTICS, DIRTY_FIGHTERS]),
);

export const TACTICS: readonly Tactic[] = [
  STANDARD_TACTIC,
  {
    ...WITHDRAW,
    summary:
      '−2 OM and −2 DV. In the Melee phase it makes an opposed Morale check against each army attacking it. If it beats any of them, it leaves as the phase ends. Switching to it takes no check.',
  },
  ...LEARNED_TACTICS,
];
