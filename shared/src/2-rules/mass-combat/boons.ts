import {
  bloodiedButUnbroken,
  byLeadership,
  COMMON_BOONS,
  CUTS_DOWN_THE_FLEEING,
  flexibleTactics,
  hitAndRun,
  liveOffTheLand,
} from '../entries/boons';
import { officeWith } from '../entries/offices';
import type { Boon, Office } from '../model/entry';
import { inRetreat } from '../model/entry';
import { byName } from '../model/lookup';
import { worded } from '../model/words';
import { isDefensive } from './tactics';
import { WORDS } from './words';

const OWN: Boon[] = [
  bloodiedButUnbroken(15),
  {
    id: 'defensive-expert',
    name: 'Defensive Expert',
    needs: 'defensive-tactics',
    summary: '+2 AC while the unit uses one of the six defensive tactics. It needs the Defensive Tactics proficiency.',
    effects: { modifiers: [{ figure: 'ac', amount: 2, when: (self) => isDefensive(self.tactic) }] },
  },
  flexibleTactics(17),
  hitAndRun(15),
  {
    id: 'hold-the-line',
    name: 'Hold the Line',
    summary: 'Every failed rout check is rolled once more.',
    effects: { steadies: () => true },
  },
  liveOffTheLand('Size VII'),
  {
    id: 'loyalty',
    name: 'Loyalty',
    summary: '+2 Morale; +4 with Leadership 17 or more. Morale stops at 20.',
    effects: (holding) => ({ modifiers: [{ figure: 'morale', amount: byLeadership(holding, 17, 2) }] }),
  },
  {
    id: 'merciless',
    name: 'Merciless',
    summary: '−1 on the Withdraw checks of the unit that it targets, and +1 OM against a withdrawing or routed unit.',
    effects: { modifiers: [{ figure: 'quarryCheck', amount: -1, when: inRetreat }, CUTS_DOWN_THE_FLEEING] },
  },
];

export const BOONS: readonly Boon[] = byName(worded(WORDS, [...COMMON_BOONS, ...OWN]));

const office = officeWith(BOONS);

export const OFFICES: readonly Office[] = [
  office('ruler', 'Ruler', 'bloodied-but-unbroken'),
  office('councilor', 'Councilor', 'loyalty'),
  office('general', 'General', 'sharpshooter'),
  office('grand-diplomat', 'Grand Diplomat', 'defensive-expert'),
  office('high-priest', 'High Priest', 'triage'),
  office('magister', 'Magister', 'flexible-tactics'),
  office('marshal', 'Marshal', 'live-off-the-land'),
  office('enforcer', 'Enforcer', 'merciless'),
  office('spymaster', 'Spymaster', 'hit-and-run'),
  office('treasurer', 'Treasurer', 'loyalty'),
  office('warden', 'Warden', 'hold-the-line'),
];
