import { DEFENSIVE_TACTICS, OFFENSIVE_TACTICS, STANDARD_TACTIC, WITHDRAW } from '../entries/tactics';
import type { Tactic } from '../model/entry';
import { byName } from '../model/lookup';
import { worded } from '../model/words';
import type { Proficiency } from './leaders';
import { WORDS } from './words';

const DIRTY_FIGHTERS: Tactic = {
  id: 'dirty-fighters',
  name: 'Dirty Fighters',
  summary: '+6 OM in the Melee phase of round 1, and nothing after.',
  stale: (self) => self.round > 1,
  effects: {
    modifiers: [{ figure: 'om', amount: 6, when: (self, _foe, occasion) => self.round === 1 && occasion === 'melee' }],
  },
};

function taughtBy(proficiency: Proficiency, tactics: readonly Tactic[]): Tactic[] {
  return tactics.map((tactic) => ({ ...tactic, proficiency }));
}

export function isDefensive({ proficiency }: Tactic): boolean {
  return proficiency === 'defensive-tactics';
}

export const TACTICS: readonly Tactic[] = worded(WORDS, [
  STANDARD_TACTIC,
  {
    ...WITHDRAW,
    summary:
      '−2 OM and −2 AC. In the Melee phase it makes a Morale check for each unit attacking it. If all pass it leaves as the phase ends; if some do, it and they can only shoot at each other; if none do, it stays. Switching to it takes no check.',
  },
  ...taughtBy('defensive-tactics', DEFENSIVE_TACTICS),
  ...taughtBy('offensive-tactics', byName([...OFFENSIVE_TACTICS, DIRTY_FIGHTERS])),
]);
